import { type Ref, ref, shallowRef, watch } from "vue";
import { backend } from "../../../backend";
import type { DemonwebDisplay } from "../../../backend/wire";
import { base64Of, chooseFile } from "../../../hall/files";
import { notify } from "../../../ui/notices";
import { errorSentence } from "../../../ui/text";
import type { Pack } from "../packs";
import { type PositionFile, storedPosition } from "./choices";

// This is over the server's limit for a position, so the server explains the refusal.
const MOST_SENT = 2 ** 20 + 1;

/** The position that the player has loaded. It has `seats` once the server has dealt it with the current pack. */
export function usePosition(pack: Readonly<Ref<Pack | undefined>>) {
  const file = shallowRef<PositionFile>();
  const seats = ref<number>();
  const failure = ref("");

  watch([file, pack], async ([given, used], _, onStale) => {
    [seats.value, failure.value] = [undefined, ""];
    if (!given || !used) return;
    let isStale = false;
    onStale(() => {
      isStale = true;
    });
    try {
      const options = { position_file: given.base64, pack_file: used.file?.base64 };
      const { houses } = await backend.preview<DemonwebDisplay>({ game: "demonweb", options });
      if (!isStale) seats.value = houses.length;
    } catch (error) {
      if (!isStale) failure.value = errorSentence(error);
    }
  });

  async function keep(chosen: PositionFile): Promise<void> {
    file.value = chosen;
    await storedPosition.write(chosen).catch(async () => {
      await storedPosition.clear();
      notify(`This browser will not store “${chosen.name}”, so you must load it again after a reload.`);
    });
  }

  return {
    file,
    seats,
    failure,
    /** Resolves once the position of an earlier visit has been read. */
    restored: storedPosition.read().then((earlier) => {
      file.value = earlier;
    }),
    choose: () =>
      chooseFile(".json,.yaml,.yml,.txt", async (chosen) => {
        const base64 = await base64Of(chosen.slice(0, MOST_SENT));
        return () => keep({ name: chosen.name, base64 });
      }),
    discard(): void {
      file.value = undefined;
      storedPosition.clear();
    },
  };
}
