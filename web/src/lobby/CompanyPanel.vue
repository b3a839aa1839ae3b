<!-- The people at a table, its links, and the ways to leave it. One dialog, with a page for each step. -->
<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from "vue";
import type { TableState } from "../backend/wire";
import AppDialog from "../ui/AppDialog.vue";
import AppIcon from "../ui/AppIcon.vue";
import { useErrand } from "../ui/errand";
import { joinRoute, watchRoute } from "./address";
import ChimeSwitch from "./ChimeSwitch.vue";
import { nameOf } from "./company";
import { keepInvite, lookAtInvite, savedInvites } from "./invites";
import LinkCard from "./LinkCard.vue";
import LocalWarning from "./LocalWarning.vue";
import { useLiveTable } from "./live";
import NameField from "./NameField.vue";
import SeatControls, { type SeatStep } from "./SeatControls.vue";

defineProps<{ state: TableState }>();
const emit = defineEmits<{ close: [] }>();

const table = useLiveTable();
const { id, players, held, company, over, withOthers } = table;

const step = shallowRef<{ kind: SeatStep | "watch"; seat: number } | null>(null);
const content = useTemplateRef("content");
const name = ref("");
const invite = ref("");
const trouble = ref("");
const { busy, run } = useErrand((cause) => {
  trouble.value = cause;
});

const title = computed(() => {
  if (!step.value) return players.value.length > 1 ? "At this table" : "This table";
  const whose = held.value.length > 1 ? ` for ${nameOf(players.value[step.value.seat])}` : "";
  return {
    watch: "Spectator link",
    move: "Move to another device",
    rename: "Change name",
    resign: `Resign${whose}?`,
  }[step.value.kind];
});
const subject = computed(() => step.value?.seat ?? 0);

async function turnTo(next: typeof step.value): Promise<void> {
  [step.value, trouble.value] = [next, ""];
  // The button that was pressed has gone, and the keyboard's place with it.
  await nextTick();
  (content.value?.querySelector<HTMLElement>("form input") ?? content.value)?.focus({ preventScroll: true });
}

/** A fresh link would cancel one that has been sent, so that one is shown for as long as it works. */
async function inviteToMove(seat: number): Promise<string> {
  const kept = savedInvites(id).read()[seat];
  if (kept && (await lookAtInvite(id, kept))) return kept;
  const fresh = await table.invite(seat);
  keepInvite(id, seat, fresh);
  return fresh;
}

async function begin(kind: SeatStep, seat: number): Promise<void> {
  if (kind === "move") invite.value = await inviteToMove(seat);
  name.value = players.value[seat].name ?? "";
  await turnTo({ kind, seat });
}

async function rename(seat: number): Promise<void> {
  await table.rename(seat, name.value);
  await turnTo(null);
}

async function cancelMove(seat: number): Promise<void> {
  await table.cancelInvite(seat);
  keepInvite(id, seat, null);
  await turnTo(null);
}

/** What follows is shown at the table. */
async function finish(deed: () => Promise<unknown> | undefined): Promise<void> {
  await deed();
  emit("close");
}
</script>

<template>
  <AppDialog :title="title" @close="emit('close')">
    <div ref="content" class="content" tabindex="-1">
      <template v-if="!step">
        <ul aria-label="Players">
          <li v-for="(_, seat) in players" :key="seat">
            <SeatControls
              :seat="seat"
              :busy="busy"
              @step="(kind) => run(() => begin(kind, seat))"
              @deed="(deed) => run(() => finish(deed))"
            />
          </li>
        </ul>
        <p class="quiet watchers">
          <AppIcon name="eye" />
          {{ company?.spectators ? `${company.spectators} watching` : "Nobody is watching" }}
        </p>
        <div class="buttons links">
          <button type="button" class="button" @click="turnTo({ kind: 'watch', seat: 0 })">
            <AppIcon name="link" />Spectator link
          </button>
          <RouterLink class="button" :to="`/replay/${id}`">
            <AppIcon name="play" />{{ over ? "Replay" : "Replay so far" }}
          </RouterLink>
        </div>
        <ChimeSwitch v-if="withOthers && held.length && !over" />
      </template>

      <form v-else-if="step.kind === 'rename'" class="content" @submit.prevent="run(() => rename(subject))">
        <NameField
          v-model="name"
          :label="held.length > 1 ? `Name for ${players[step.seat].title}` : undefined"
        />
        <div class="buttons">
          <button type="submit" class="button primary" :disabled="busy">Save</button>
          <button type="button" class="button" @click="turnTo(null)">Cancel</button>
        </div>
      </form>

      <template v-else-if="step.kind === 'resign'">
        <p class="quiet">
          {{
            company?.endsOnResignation
              ? "The game ends at once, as a loss."
              : "The others play on. A bot takes the seat, and it can no longer win."
          }}
          This cannot be undone.
        </p>
        <div class="buttons">
          <button
            type="button"
            class="button danger"
            :disabled="busy"
            @click="run(() => finish(() => table.resign(subject)))"
          >
            <AppIcon name="flag" />Yes, resign
          </button>
          <button type="button" class="button" @click="turnTo(null)">Keep playing</button>
        </div>
      </template>

      <template v-else>
        <LinkCard
          v-if="step.kind === 'move'"
          :route="joinRoute(id, invite)"
          label="Link for your other device"
          about="Open this on your other device. It works once, and whoever uses it gets your seat."
        >
          <button type="button" class="link" :disabled="busy" @click="run(() => cancelMove(subject))">
            Cancel this link
          </button>
        </LinkCard>
        <LinkCard
          v-else
          :route="watchRoute(id)"
          label="Spectator link"
          :about="`Anyone with this link can watch${players.length > 1 ? '. They see no hidden cards' : ''}.`"
        />
        <LocalWarning />
        <button type="button" class="button back" @click="turnTo(null)"><AppIcon name="back" />Back</button>
      </template>
      <p v-if="trouble" class="trouble" role="alert">{{ trouble }}</p>
    </div>
  </AppDialog>
</template>

<style scoped>
.content,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  padding: 0;
  list-style: none;
  outline: none;
}

ul {
  gap: 0;
}

li {
  padding: 12px 0;
  border-bottom: 1px solid var(--line);
}

li:first-child {
  padding-top: 0;
}

.watchers {
  display: flex;
  gap: 10px;
}

.links {
  gap: 6px;
  font-size: 0.95rem;
}

.links > * {
  flex: auto;
  padding: 0 0.7em;
}

.back {
  justify-self: start;
  padding-left: 0.7em;
}

.trouble {
  color: var(--danger);
}
</style>
