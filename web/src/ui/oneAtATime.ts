import { showError } from "./notices";

/** Runs `job` one at a time. Calls made meanwhile become a single further run, so none floods the server. */
export function oneAtATime(job: () => Promise<void>): () => Promise<void> {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await job().catch(showError);
    }
    running = false;
  };
}
