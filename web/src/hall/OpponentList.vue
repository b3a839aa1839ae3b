<!-- The people whom the player has played, each with the score and a way to offer a new game. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from "vue";
import { useRouter } from "vue-router";
import type { GameInfo, Opponent } from "../backend/wire";
import { gameClients } from "../games/registry";
import { opponentName, scoreAgainst } from "../player/opponents";
import AppDialog from "../ui/AppDialog.vue";
import AppIcon from "../ui/AppIcon.vue";
import { useRequest } from "../ui/request";
import HallSection from "./HallSection.vue";
import { offerGame } from "./tables";

const FIRST_SHOWN = 4;

const { opponents, games } = defineProps<{ opponents: Opponent[]; games: GameInfo[] }>();

const router = useRouter();
const { busy, run } = useRequest();
const showsAll = ref(false);
const chosen = shallowRef<Opponent | null>(null);

/** Each game that has a shortcut for two friends, with that shortcut's options. */
const duels = computed(() =>
  games.flatMap(({ name, title }) => {
    const shortcut = gameClients.get(name)?.shortcuts.find(({ options }) => options.seats === "me,invite");
    const { seats, ...options } = shortcut?.options ?? {};
    return seats ? [{ name, title, options }] : [];
  }),
);

async function offer({ name, options }: (typeof duels.value)[number]): Promise<void> {
  if (chosen.value) await router.push(await offerGame(name, options, chosen.value));
}
</script>

<template>
  <HallSection title="Play again">
    <div class="buttons">
      <button
        v-for="opponent in showsAll ? opponents : opponents.slice(0, FIRST_SHOWN)"
        :key="opponent.id"
        type="button"
        class="button person"
        @click="chosen = opponent"
      >
        <AppIcon name="person" />
        <span>
          <bdi>{{ opponentName(opponent) }}</bdi>
          <span class="quiet">{{ scoreAgainst(opponent) || "No result yet" }}</span>
        </span>
      </button>
      <button
        v-if="!showsAll && opponents.length > FIRST_SHOWN"
        type="button"
        class="button bare"
        @click="showsAll = true"
      >
        {{ opponents.length - FIRST_SHOWN }} more
      </button>
    </div>
    <AppDialog v-if="chosen" :title="`Offer ${chosen.name ?? 'this guest'} a game`" @close="chosen = null">
      <div class="buttons duels">
        <button
          v-for="duel in duels"
          :key="duel.name"
          type="button"
          class="button primary"
          :disabled="busy"
          @click="run(() => offer(duel))"
        >
          {{ duel.title }}
        </button>
      </div>
      <p class="quiet">
        The offer appears in their hall. For other options, set up a game with a seat for a friend, and offer
        that seat in its lobby.
      </p>
    </AppDialog>
  </HallSection>
</template>

<style scoped>
.person {
  max-width: 100%;
  padding-block: 7px;
  text-align: start;
  white-space: normal;
  background: var(--panel);
}

.person > span {
  display: grid;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.person .quiet {
  font-size: 0.85rem;
  font-weight: 400;
}

.duels > * {
  flex: 1;
  min-height: 52px;
}
</style>
