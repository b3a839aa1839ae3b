import { expect, test } from "vitest";
import { withoutTracking } from "../src/app/trackingKeys";

const ROUTES = [
  "/",
  "/start/unscramble?picture=reef&size=2x3&position=1.2x3.14.aanaabaah4",
  "/table/ab12?token=x_y-z",
  "/join/ab12?invite=x_y-z",
  "/watch/ab12",
  "/replay/ab12",
  "/maps?static=2&seed=5",
];

test.each(["", "&fbclid=x", "?utm_source=x", "?utm_source=x&utm_medium=y&gclid=z", "&si=1?_gl=1*a", "?"])(
  "a link with %j added is the link that was sent",
  (added) => {
    for (const route of ROUTES) expect(withoutTracking(route + added)).toBe(route);
  },
);

test("a misspelt option is left for the server to name", () => {
  expect(withoutTracking("/start/unscramble?fbclid=x&sise=2x3")).toBe("/start/unscramble?sise=2x3");
});
