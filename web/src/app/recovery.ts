import { type RouteLocationNormalized, type Router, START_LOCATION } from "vue-router";
import { report } from "../ui/notices";
import { reloadIfServed } from "../ui/reload";
import UnloadedPage from "../ui/UnloadedPage.vue";

/**
 * A page's code is fetched when it is first needed, which fails if the server is down or has been upgraded.
 * A style sheet that failed is never asked for again, so from then on only loading afresh gives a whole page.
 */
export function recoverFromMissingCode(router: Router): void {
  let incomplete = false;

  const loadAfresh = (to: RouteLocationNormalized) => reloadIfServed(router.resolve(to).href);

  /** The first page has none before it to stay on. The address is kept, for the reload. */
  function showUnloaded({ matched, params, query }: RouteLocationNormalized): void {
    router.addRoute({ name: "unloaded", path: matched[0].path, component: UnloadedPage });
    router.replace({ name: "unloaded", params, query });
  }

  addEventListener("vite:preloadError", () => {
    incomplete = true;
  });
  router.onError((error, to, from) => {
    if (!incomplete) report(error);
    else if (from === START_LOCATION) showUnloaded(to);
    else loadAfresh(to);
  });
  router.beforeEach((to, from) => {
    if (!incomplete || from === START_LOCATION) return true;
    loadAfresh(to);
    return false;
  });
}
