<!-- The pack as a whole: its name, and what can be done with it. -->
<script setup lang="ts">
import { useRouter } from "vue-router";
import type { packsOf } from "../hall/packs/packs";
import { useRequest } from "../ui/request";
import FindingNotes from "./FindingNotes.vue";
import ObjectFields from "./form/ObjectFields.vue";
import { packBase64, packFile } from "./packFiles";
import { useWorkshop } from "./workshop";

const { packs, query } = defineProps<{
  /** The keys of the pack that no other tab edits. */
  keys: string[];
  packs: Pick<ReturnType<typeof packsOf>, "adopt">;
  /** The choices that the set-up page starts with. */
  query?: () => Record<string, string>;
}>();
const workshop = useWorkshop();
const { draft, findings, game } = workshop;
const { busy, run } = useRequest();
const router = useRouter();

async function useInSetup(): Promise<void> {
  await packs.adopt({ name: packFile(workshop).name, base64: await packBase64(workshop) });
  await router.push({ path: `/new/${game.name}`, query: query?.() });
}
</script>

<template>
  <div class="sheet">
    <section class="stack narrow">
      <h2>The pack</h2>
      <FindingNotes :findings="findings.at([])" />
      <ObjectFields model="Pack" :path="[]" :value="draft.values.value" :only="keys" @change="draft.change" />
      <p class="quiet">
        Play it picks a game that shows what you made. To choose the players and everything else yourself,
        take the pack to the set-up page. It is then this browser’s pack for {{ game.title }}, until you
        choose Use ours there.
      </p>
      <div class="buttons">
        <button type="button" class="button" :disabled="busy || findings.faults > 0" @click="run(useInSetup)">
          Set up a game with it
        </button>
        <slot />
      </div>
      <p v-if="findings.faults" class="finding fault">Mend the pack’s faults first.</p>
    </section>
  </div>
</template>
