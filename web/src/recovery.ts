import { type RouteLocationNormalized, type Router, START_LOCATION } from "vue-router";
import { request } from "./common/api";
import { notify, report } from "./common/notices";
import { causeOf, sentence } from "./common/words";

/**
 * A page's code is fetched when it is first needed, which fails if the server is down or has been upgraded.
 * A style sheet that failed is never asked for again, so from then on only loading afresh gives a whole page.
 */
export function recoverFromMissingCode(router: Router): void {
  let incomplete = false;

  async function loadAfresh(to: RouteLocationNormalized): Promise<void> {
    try {
      // Reloading with no server would swap the table for the browser's error page.
      await request("/");
      history.pushState(null, "", router.resolve(to).href);
      location.reload();
    } catch (error) {
      notify(sentence(causeOf(error)));
    }
  }

  addEventListener("vite:preloadError", () => {
    incomplete = true;
  });
  router.onError((error, to, from) =>
    incomplete && from !== START_LOCATION ? loadAfresh(to) : report(error),
  );
  router.beforeEach((to, from) => {
    if (!incomplete || from === START_LOCATION) return true;
    loadAfresh(to);
    return false;
  });
}
