<!-- Starts a game from a link, whose query holds the options and perhaps the seats. -->
<script setup lang="ts">
import { onScopeDispose, ref } from "vue";
import { useRoute, useRouter } from "vue-router";
import MessagePage from "../common/MessagePage.vue";
import { causeOf, sentence } from "../common/words";
import { createTable } from "./tables";

const { game } = defineProps<{ game: string }>();
const router = useRouter();
const { query } = useRoute();
const { picture, ...withoutPicture } = query;
const trouble = ref("");

let left = false;
onScopeDispose(() => {
  left = true;
});

const { seats, ...options } = query;
createTable(game, options, seats ? String(seats).split(",") : undefined).then(
  (table) => (left ? undefined : router.replace(table)),
  (error) => {
    trouble.value = causeOf(error);
  },
);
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
  </MessagePage>
  <MessagePage v-else title="Setting the table…" waiting />
</template>
