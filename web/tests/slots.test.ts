import { expect, test } from "vitest";
import { assignSlots } from "../src/games/demonweb/board/slots";
import { offerOf } from "../src/games/demonweb/play/offers";

test("neutrals take the first spaces, as on the drawing", () => {
  expect(assignSlots({ red: 1, neutral: 2 }, 4)).toEqual(["neutral", "neutral", "red", null]);
});

test("troops keep their spaces when another is killed", () => {
  expect(assignSlots({ red: 1, blue: 1 }, 3, ["neutral", "red", "blue"])).toEqual([null, "red", "blue"]);
});

test("a supplanter takes the space that it emptied", () => {
  expect(assignSlots({ red: 1, blue: 1 }, 3, [null, "neutral", "blue"])).toEqual([null, "red", "blue"]);
});

test("a location whose id has a space is found from its action", () => {
  expect(offerOf("assassinate A1.deep%20well blue", "red")).toMatchObject({
    at: "A1.deep well",
    colour: "blue",
  });
});
