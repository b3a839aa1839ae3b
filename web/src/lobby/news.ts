import { onScopeDispose, watch } from "vue";
import type { PlayerInfo } from "../backend/wire";
import { announce, news, notify } from "../ui/notices";
import { nameOf } from "./company";
import { keepInvite } from "./invites";
import type { LiveTable } from "./live";

function newsOf(was: PlayerInfo, now: PlayerInfo, over: boolean): string | false {
  const name = nameOf(now);
  if (now.resigned) return !was.resigned && `${name} resigned.`;
  if (now.bot) return !was.bot && `A bot now plays for ${name}.`;
  if (was.bot) return `${name} took over from the bot.`;
  if (was.open && !now.open) return `${name} joined.`;
  return !over && was.awaited.length > 0 && !now.agreed.length && `No bot will play for ${name}.`;
}

/** Says when other people come, go or are replaced, and when a bot fails. */
export function useCompanyNews({ id, players, held, over }: LiveTable): void {
  onScopeDispose(() => news.clear());
  watch(players, (now, before) => {
    for (const [seat, player] of now.entries()) {
      // The code for a seat that this screen holds moves it to another device.
      if (!player.open && !player.bot && !held.value.includes(seat)) keepInvite(id, seat, null);
      const told = before[seat] && newsOf(before[seat], player, over.value);
      const ownDoing = held.value.includes(seat) && (player.bot || before[seat]?.bot || player.resigned);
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
  watch(held, (now, before) => {
    for (const seat of before.filter((seat) => !now.includes(seat)))
      announce(`${nameOf(players.value[seat])} now plays from another device.`);
  });
}
