import { createRouter, createWebHashHistory } from "vue-router";
import { tablePage } from "../games/registry";
import HallPage from "../hall/HallPage.vue";
import { loadPlayer, loadPlayerWithItems } from "../player/loading";
import { adoptTokens, keepTokens } from "../player/seatTokens";
import { showError } from "../ui/notices";
import { withoutTracking } from "./trackingKeys";

const exercisePage = () => import("../exercises/ExercisePage.vue");

// Routes are after the #, which browsers never send, so no token or invitation reaches a server's log.
export const router = createRouter({
  history: createWebHashHistory(),
  scrollBehavior: () => ({ top: 0 }),
  routes: [
    { path: "/", component: HallPage },
    { path: "/new/:game", component: () => import("../hall/SetupPage.vue"), props: true },
    { path: "/start/:game", component: () => import("../hall/StartPage.vue"), props: true },
    { name: "you", path: "/you", component: () => import("../player/PlayerPage.vue") },
    { path: "/device", component: () => import("../player/AddDevicePage.vue") },
    { path: "/unscramble/course", component: () => import("../games/unscramble/course/CoursePage.vue") },
    { path: "/unscramble/daily", component: () => import("../games/unscramble/daily/DailyPage.vue") },
    {
      path: "/learn/:game/:id?",
      component: exercisePage,
      props: ({ params }) => ({ ...params, kind: "lesson" }),
    },
    {
      path: "/:game/puzzles/:id",
      component: exercisePage,
      props: ({ params }) => ({ ...params, kind: "puzzle" }),
    },
    { path: "/skirmish/puzzles", component: () => import("../games/skirmish/PuzzlesPage.vue") },
    { path: "/maps", component: () => import("../games/demonweb/maps/MapsPage.vue") },
    { path: "/skirmish/decks", component: () => import("../games/skirmish/decks/DecksPage.vue") },
    {
      path: "/demonweb/workshop",
      component: () => import("../games/demonweb/workshop/DemonwebWorkshop.vue"),
    },
    {
      path: "/skirmish/workshop",
      component: () => import("../games/skirmish/workshop/SkirmishWorkshop.vue"),
    },
    { path: "/rules/:game", component: () => import("../hall/RulesPage.vue"), props: true },
    { name: "table", path: "/table/:id", component: tablePage, props: true },
    { path: "/watch/:id", component: tablePage, props: ({ params }) => ({ id: params.id, watching: true }) },
    { path: "/join/:id", component: () => import("../lobby/JoinPage.vue"), props: true },
    { path: "/replay", component: () => import("../replay/ReplayPage.vue") },
    { path: "/replay/:id", component: () => import("../replay/ReplayPage.vue"), props: true },
    { path: "/:unknown(.*)*", component: () => import("../ui/NotFoundPage.vue") },
  ],
});

router.beforeEach(({ fullPath }) => {
  const plain = withoutTracking(fullPath);
  if (plain === fullPath) return true;
  const { path, query } = router.resolve(plain);
  return { path, query, replace: true, force: true };
});

// The token in a seat's link goes to the player, and is removed from the address, which is then safe to copy.
router.beforeEach(async ({ name, path, params, query }) => {
  if (name !== "table" || typeof query.token !== "string") return true;
  keepTokens(String(params.id), query.token);
  await loadPlayer().then(adoptTokens).catch(showError);
  return { path, replace: true, force: true };
});

// Pages read the player's decks and bests as they open. Each reports for itself if the backend is down.
router.beforeResolve(async ({ path }) => {
  if (path !== "/") await loadPlayerWithItems().catch(() => {});
});
