import { backend } from "../backend";
import { notify } from "./notices";
import { errorSentence } from "./text";

/** Reloads the page, or loads the one at `href`. If the server is down, it shows a notice and stays. */
export async function reloadIfServed(href?: string): Promise<void> {
  try {
    await backend.checkCanReload();
  } catch (error) {
    return notify(errorSentence(error));
  }
  if (href) history.pushState(null, "", href);
  location.reload();
}
