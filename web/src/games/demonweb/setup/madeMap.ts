import { type Ref, ref, shallowRef, watch } from "vue";
import type { MapReply, MapRequest } from "../../../backend/wire";
import { notify } from "../../../ui/notices";
import { oneAtATime } from "../../../ui/oneAtATime";
import { errorSentence } from "../../../ui/text";
import { makeMap, type Pack } from "../packs";

/** Makes the map maker's map with the current pack. `failure` says why that failed. */
export function useMadeMap(wanted: () => MapRequest | undefined, pack: Readonly<Ref<Pack | undefined>>) {
  const mapReply = shallowRef<MapReply>();
  const failure = ref("");
  let lastDrawing: string | undefined;

  const remakeMap = oneAtATime(async () => {
    const [request, used] = [wanted(), pack.value];
    failure.value = "";
    if (!request || !used) return;
    const isCurrent = () => request === wanted() && used === pack.value;
    try {
      const reply = await makeMap(used, request);
      if (!isCurrent()) return;
      // Packs share tile ids, so the same request can give another map.
      if (lastDrawing && lastDrawing !== reply.svg)
        notify("This pack’s tiles differ, so your map has changed.");
      [mapReply.value, lastDrawing] = [reply, reply.svg];
    } catch (error) {
      if (isCurrent()) failure.value = errorSentence(error);
    }
  });

  watch(
    [wanted, pack],
    () => {
      mapReply.value = undefined;
      remakeMap();
    },
    { immediate: true },
  );

  return { mapReply, failure, remakeMap };
}
