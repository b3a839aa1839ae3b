import { type RouteLocationNormalized, type Router, START_LOCATION } from "vue-router";
import LoadFailedPage from "../ui/LoadFailedPage.vue";
import { showError } from "../ui/notices";
import { reloadIfServed } from "../ui/reload";

/**
 * Reloads the app at the next navigation once a page's code has failed to load, as it does when the server is
 * down or was upgraded. A browser never asks again for a style sheet that failed, so only a reload helps.
 */
export function recoverFromMissingCode(router: Router): void {
  let incomplete = false;

  const loadAfresh = (to: RouteLocationNormalized) => reloadIfServed(router.resolve(to).href);

  /** Shows the failure in place of the first page, and keeps the address for the reload. */
  function showUnloaded({ matched, params, query }: RouteLocationNormalized): void {
    router.addRoute({ name: "unloaded", path: matched[0].path, component: LoadFailedPage });
    router.replace({ name: "unloaded", params, query });
  }

  addEventListener("vite:preloadError", () => {
    incomplete = true;
  });
  router.onError((error, to, from) => {
    if (!incomplete) showError(error);
    else if (from === START_LOCATION) showUnloaded(to);
    else loadAfresh(to);
  });
  router.beforeEach((to, from) => {
    if (!incomplete || from === START_LOCATION) return true;
    loadAfresh(to);
    return false;
  });
}
