import type { DemonwebView } from "../../../backend/wire";
import { count, list } from "../../../ui/text";
import { COLOURS } from "../houses";
import type { DemonwebTable } from "../play/table";

/** The seat that controls a site, if any does, and whether its control is total. */
export function controlOf(
  { players }: DemonwebView,
  at: string,
): { seat: number; total: boolean } | undefined {
  const seat = players.findIndex(({ controls }) => controls.includes(at));
  return seat < 0 ? undefined : { seat, total: players[seat].totalControl.includes(at) };
}

/** The troops, spies and free spaces at a location, and a sentence on who controls it. */
export function occupantsAt({ view, display }: DemonwebTable, at: string) {
  const troops = Object.entries(view.value.troops[at]);
  const control = controlOf(view.value, at);
  return {
    troops,
    spies: COLOURS.filter((_, seat) => view.value.players[seat]?.spiesAt.includes(at)),
    free: troops.reduce((left, [, number]) => left - number, display.locations[at].size),
    controlText:
      control && `${display.houses[control.seat].name} has ${control.total ? "total control" : "control"}.`,
  };
}

/** A location's pieces and facts, for a screen reader. */
export function describeLocation(table: DemonwebTable, at: string): string {
  const { troops, spies, free, controlText } = occupantsAt(table, at);
  const there = [
    ...troops.map(([colour, number]) => count(number, `${colour} troop`)),
    ...spies.map((colour) => `a ${colour} spy`),
    ...(table.view.value.gems.includes(at) ? ["a gem"] : []),
    count(free, "free space"),
  ];
  return [`${list(there)}.`, controlText, ...table.display.locations[at].facts].filter(Boolean).join(" ");
}
