import { request } from "../backend/api";
import { notify } from "./notices";
import { explained } from "./words";

/** Loads the page afresh, or the one at `href`. With no server, that would bring the browser's error page. */
export async function reloadIfServed(href?: string): Promise<void> {
  try {
    await request("/");
  } catch (error) {
    return notify(explained(error));
  }
  if (href) history.pushState(null, "", href);
  location.reload();
}
