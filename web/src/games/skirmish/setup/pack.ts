import { computed, shallowRef } from "vue";
import { backend } from "../../../backend";
import type { SkirmishForm, SkirmishPackReport } from "../../../backend/wire";
import { type CheckedPack, packsOf } from "../../../hall/packs/packs";
import { useLoading } from "../../../ui/loading";
import { indexCatalogue } from "../catalogue";

export type Pack = CheckedPack<SkirmishPackReport>;

let form: SkirmishForm | undefined;

export async function loadForm(): Promise<SkirmishForm> {
  form ??= await backend.setupForm<SkirmishForm>("skirmish");
  return form;
}

export const packs = packsOf<SkirmishPackReport>("skirmish", async () => ({
  name: "",
  faults: [],
  warnings: [],
  catalogue: (await loadForm()).catalogue,
}));

/** The current pack, for a page that also takes a dropped or chosen one. */
export function usePack() {
  const pack = shallowRef<Pack>();
  const sides = shallowRef<string[]>([]);
  /** The pack whose faults or warnings are being shown. */
  const reported = shallowRef<Pack>();
  const catalogue = computed(() => {
    const all = pack.value?.report.catalogue;
    return all ? indexCatalogue(all) : undefined;
  });

  const { failure, load } = useLoading(async () => {
    sides.value = (await loadForm()).sides;
    pack.value = await packs.currentPack();
  });
  packs.acceptPackFiles(reported, load);

  return {
    pack,
    sides,
    catalogue,
    reported,
    failure,
    load,
    useOurs: () => packs.setCurrentPack().then(load),
  };
}
