import { type Ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { notify } from "../../../ui/notices";
import type { Pack } from "../packs";
import { type Choices, seatsFor } from "./choices";

/**
 * Makes the choices of `?halfDecks=a,b&layout=NAME` once the pack is known. The query is then removed, so that
 * a reload keeps what the player has changed since.
 */
export function applyQuery(
  choices: Choices,
  pack: Readonly<Ref<Pack | undefined>>,
  onApply: () => void,
): void {
  const [route, router] = [useRoute(), useRouter()];

  watch([pack, () => route.query], ([loaded, { halfDecks, layout, ...others }]) => {
    if (!loaded || !(halfDecks || layout)) return;
    const { report } = loaded;
    const missing: string[] = [];
    if (halfDecks) {
      const ids = report.halfDecks.map(({ id }) => id);
      const named = String(halfDecks).split(",");
      missing.push(...named.filter((id) => !ids.includes(id)).map((id) => `half-deck “${id}”`));
      const preferred = [...named, ...choices.halfDecks, ...ids].filter((id) => ids.includes(id));
      choices.halfDecks = [...new Set(preferred)].slice(0, 2);
    }
    const card = report.layouts.find(
      ({ name, players }) => name === layout && report.players.includes(players),
    );
    if (card) {
      const seats = seatsFor(card.players, choices.seats);
      Object.assign(choices, { layout: card.name, mapType: "demonweb", madeMap: undefined, seats });
    } else if (layout) missing.push(`playable layout “${layout}”`);
    if (missing.length) notify(`This pack has no ${missing.join(" and no ")}.`);
    onApply();
    router.replace({ query: others });
  });
}
