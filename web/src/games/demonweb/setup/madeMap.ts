import { type Ref, ref, shallowRef, watch } from "vue";
import type { MapReply, MapRequest } from "../../../backend/wire";
import { oneAtATime } from "../../../ui/latest";
import { notify } from "../../../ui/notices";
import { explained } from "../../../ui/words";
import { layMap, type Pack } from "../packs";

/** Lays a map from the map maker with the pack that will be dealt. `trouble` says why that failed. */
export function useMadeMap(wanted: () => MapRequest | undefined, pack: Readonly<Ref<Pack | undefined>>) {
  const laid = shallowRef<MapReply>();
  const trouble = ref("");
  let lastDrawing: string | undefined;

  const lay = oneAtATime(async () => {
    const [request, used] = [wanted(), pack.value];
    trouble.value = "";
    if (!request || !used) return;
    const isCurrent = () => request === wanted() && used === pack.value;
    try {
      const reply = await layMap(used, request);
      if (!isCurrent()) return;
      // Packs share tile ids, so the same request can give another map.
      if (lastDrawing && lastDrawing !== reply.svg)
        notify("This pack’s tiles differ, so your map has changed.");
      [laid.value, lastDrawing] = [reply, reply.svg];
    } catch (error) {
      if (isCurrent()) trouble.value = explained(error);
    }
  });

  watch(
    [wanted, pack],
    () => {
      laid.value = undefined;
      lay();
    },
    { immediate: true },
  );

  return { laid, trouble, lay };
}
