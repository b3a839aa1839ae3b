import type { DemonwebView } from "../../../backend/wire";
import { count, list } from "../../../ui/words";
import { COLOURS } from "../houses";
import type { Game } from "../play/game";

export function controlOf(
  { players }: DemonwebView,
  at: string,
): { seat: number; total: boolean } | undefined {
  const seat = players.findIndex(({ controls }) => controls.includes(at));
  return seat < 0 ? undefined : { seat, total: players[seat].totalControl.includes(at) };
}

/** Who is at a location, and who holds it. */
export function standingAt({ view, display }: Game, at: string) {
  const troops = Object.entries(view.value.troops[at]);
  const control = controlOf(view.value, at);
  return {
    troops,
    spies: COLOURS.filter((_, seat) => view.value.players[seat]?.spiesAt.includes(at)),
    free: troops.reduce((left, [, number]) => left - number, display.locations[at].size),
    held:
      control && `${display.houses[control.seat].name} has ${control.total ? "total control" : "control"}.`,
  };
}

/** What a glance at a location would tell, for a screen reader. */
export function inWords(game: Game, at: string): string {
  const { troops, spies, free, held } = standingAt(game, at);
  const there = [
    ...troops.map(([colour, number]) => count(number, `${colour} troop`)),
    ...spies.map((colour) => `a ${colour} spy`),
    ...(game.view.value.gems.includes(at) ? ["a gem"] : []),
    count(free, "free space"),
  ];
  return [`${list(there)}.`, held, ...game.display.locations[at].facts].filter(Boolean).join(" ");
}
