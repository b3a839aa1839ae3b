import { onScopeDispose, watch } from "vue";
import type { PlayerInfo } from "../backend/wire";
import { announce, news, notify } from "../ui/notices";
import { saveInvite } from "./invites";
import type { LiveTable } from "./liveTable";
import { nameOf } from "./players";

function describeChange(was: PlayerInfo, now: PlayerInfo, over: boolean): string | false {
  const name = nameOf(now);
  if (now.resigned) return !was.resigned && `${name} resigned.`;
  if (now.bot) return !was.bot && `The ${now.bot} bot now plays for ${name}.`;
  if (now.vacated) return !was.vacated && `${name} ${now.vacated}.`;
  if (now.offered) return false;
  if (was.offered) return !now.open && `${name} accepted.`;
  if (was.bot) return `${name} took over from the bot.`;
  if (was.open && !now.open) return `${name} joined.`;
  return !over && was.awaited.length > 0 && !now.agreed.length && `No bot will play for ${name}.`;
}

/** Announces when other players join, resign or are replaced, and when a bot fails. */
export function announcePlayerChanges({ id, players, localSeats, over }: LiveTable): void {
  onScopeDispose(() => news.clear());
  watch(players, (now, before) => {
    for (const [seat, player] of now.entries()) {
      // A claimed seat's invitation is forgotten. A local seat's is kept, since it hands the seat over.
      if (!player.open && !player.bot && !player.invited && !localSeats.value.includes(seat))
        saveInvite(id, seat, null);
      const told = before[seat] && describeChange(before[seat], player, over.value);
      const ownDoing =
        localSeats.value.includes(seat) && (player.bot || before[seat]?.bot || player.resigned);
      if (told && !ownDoing) announce(told);
    }
  });
  // This also runs on opening the table, since its player may have been away when the bot failed.
  watch(
    players,
    (now, before) => {
      for (const [seat, player] of now.entries()) {
        if (player.fallback && player.fallback !== before?.[seat]?.fallback && !over.value)
          notify(
            `The bot playing ${player.title} failed, so the ${player.fallback} bot made some of its moves.`,
          );
      }
    },
    { immediate: true },
  );
  watch(localSeats, (now, before) => {
    for (const seat of before.filter((seat) => !now.includes(seat)))
      announce(`${nameOf(players.value[seat])} is no longer played here.`);
  });
}
