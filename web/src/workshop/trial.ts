import { useRouter } from "vue-router";
import type { Trial } from "../backend/wire";
import { createTable } from "../hall/tables";
import { announce } from "../ui/notices";
import { useRequest } from "../ui/request";
import { useUnmounted } from "../ui/unmounted";
import { packBase64 } from "./packFiles";
import { useWorkshop } from "./workshop";

/** Starts a game that has the draft's own parts. `onFaults` is called in its place if the draft has faults. */
export function useTrial(onFaults: () => void) {
  const workshop = useWorkshop();
  const { draft, check, findings } = workshop;
  const { busy, run } = useRequest();
  const router = useRouter();
  const unmounted = useUnmounted();

  async function play(opponent: "bot:easy" | "invite"): Promise<void> {
    await check.settled();
    if (findings.value.faults) return onFaults();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const request = { draft: draft.values.value, shown: draft.shown.value, seed };
    const [{ options, players, about }, pack] = await Promise.all([
      workshop.ask<Trial>("trial", request),
      packBase64(workshop),
    ]);
    const seats = ["me", opponent, ...Array(players - 2).fill("bot:easy")];
    const table = await createTable(workshop.game.name, { ...options, pack_file: pack }, seats);
    if (unmounted()) return;
    await router.push(table);
    announce(about);
  }

  return { busy, againstBot: () => run(() => play("bot:easy")), withFriend: () => run(() => play("invite")) };
}
