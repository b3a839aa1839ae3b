<!-- Starts a game from a link, whose query holds the options and perhaps the seats. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import { useRoute, useRouter } from "vue-router";
import GatheringPage from "../lobby/GatheringPage.vue";
import NameField from "../lobby/NameField.vue";
import { myName } from "../lobby/name";
import { useGone } from "../ui/listen";
import MessagePage from "../ui/MessagePage.vue";
import { causeOf, list, sentence } from "../ui/words";
import { createTable } from "./tables";

const { game } = defineProps<{ game: string }>();
const router = useRouter();
const { query } = useRoute();
const { picture, ...withoutPicture } = query;
const trouble = ref("");

// Apps add more kinds of key to a link than the router knows of.
const unknown = computed(() =>
  Object.keys(query).filter((key) => trouble.value.includes(`${key}: there is no such key`)),
);
const knownOnly = computed(() =>
  Object.fromEntries(Object.entries(query).filter(([key]) => !unknown.value.includes(key))),
);

const gone = useGone();

const { seats: listed, ...options } = query;
const seats = listed ? String(listed).split(",") : undefined;
const needsName = ref(!!seats?.includes("invite") && !myName.value.trim());

async function start(): Promise<void> {
  needsName.value = false;
  try {
    const table = await createTable(game, options, seats);
    if (!gone()) await router.replace(table);
  } catch (error) {
    trouble.value = causeOf(error);
  }
}

if (!needsName.value) start();
</script>

<template>
  <MessagePage v-if="trouble" title="This link cannot start a game" :detail="sentence(trouble)">
    <RouterLink
      v-if="picture && trouble.includes('no picture')"
      class="button primary"
      replace
      :to="{ query: withoutPicture }"
    >
      Play it without the picture
    </RouterLink>
    <RouterLink v-else-if="unknown.length" class="button primary" replace :to="{ query: knownOnly }">
      Start it without {{ list(unknown) }}
    </RouterLink>
  </MessagePage>
  <GatheringPage
    v-else-if="needsName"
    :game="game"
    heading="Play with a friend"
    about="No accounts: a name and a link are enough."
  >
    <form class="box" @submit.prevent="needsName && start()">
      <NameField v-model="myName" />
      <button type="submit" class="button primary">Get a link to send</button>
    </form>
  </GatheringPage>
  <MessagePage v-else title="Setting the table…" waiting />
</template>
