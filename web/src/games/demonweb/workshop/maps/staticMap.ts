import { computed } from "vue";
import type { StaticPreview } from "../../../../backend/wire";
import { useAnswer } from "../../../../workshop/answers";
import { type Location, type StaticMap, useDemonwebWorkshop } from "../pack";
import { withShortChanged } from "./graph";

export const SECTION_PATHS = [["centre"], ["wings", 0], ["wings", 1]];

export const sectionsOf = ({ centre, wings }: StaticMap) => [centre, ...wings];

/** The map with each section's locations replaced. */
export function withLocations(
  map: StaticMap,
  change: (locations: Location[], section: number) => Location[],
): StaticMap {
  const [centre, ...wings] = sectionsOf(map).map((section, at) => ({
    ...section,
    locations: change(section.locations, at),
  }));
  return { ...map, centre, wings };
}

/** The map once a location has a new short, or with `undefined`, once it is gone. */
export function mapWithShort(map: StaticMap, location: Location, to: string | undefined): StaticMap {
  const changed = withLocations(map, (all) =>
    all.flatMap((it) => (it !== location ? [it] : to ? [{ ...it, short: to }] : [])),
  );
  // An opened file may repeat a short, and the paths then stay with the other location.
  const isRepeated = sectionsOf(changed).some(({ locations }) =>
    locations.some(({ short }) => short === location.short),
  );
  return isRepeated ? changed : { ...changed, paths: withShortChanged(map.paths, location.short, to) };
}

/** The draft's static map, with the positions that Python chose for the locations that have none. */
export function usePlacedMap() {
  const { pack, ask } = useDemonwebWorkshop();
  const given = computed(() => pack.value.staticMap);
  const preview = useAnswer(
    () => given.value,
    (staticMap) => ask<StaticPreview>("static", { staticMap }),
  );

  const isUnplaced = computed(() =>
    sectionsOf(given.value).some(({ locations }) => locations.some(({ position }) => !position)),
  );

  const map = computed(() => {
    const placed = preview.answer.value?.staticMap as StaticMap | undefined;
    if (!placed || !isUnplaced.value) return given.value;
    return withLocations(given.value, (locations, section) =>
      locations.map((it, at) => ({ position: sectionsOf(placed)[section].locations[at]?.position, ...it })),
    );
  });

  return { map, preview, isPlacing: computed(() => isUnplaced.value && !preview.isCurrent.value) };
}
