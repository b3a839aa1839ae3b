import { adoptItems } from "./earlierStorage";
import { refreshMe } from "./me";
import { adoptTokens } from "./seatTokens";

let seats: Promise<void> | undefined;
let items: Promise<void> | undefined;

/** Resolves once the player and their seats are known. After a failure, the next call tries again. */
export function loadPlayer(): Promise<void> {
  seats ??= refreshMe()
    .then(adoptTokens)
    .catch((error) => {
      seats = undefined;
      throw error;
    });
  return seats;
}

/** Also waits for the player's items. */
export async function loadPlayerWithItems(): Promise<void> {
  await loadPlayer();
  items ??= adoptItems();
  await items;
}
