import { type RouteLocationNormalized, type Router, START_LOCATION } from "vue-router";
import { report } from "./common/notices";
import { reloadIfServed } from "./common/reload";

/**
 * A page's code is fetched when it is first needed, which fails if the server is down or has been upgraded.
 * A style sheet that failed is never asked for again, so from then on only loading afresh gives a whole page.
 */
export function recoverFromMissingCode(router: Router): void {
  let incomplete = false;

  const loadAfresh = (to: RouteLocationNormalized) => reloadIfServed(router.resolve(to).href);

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
