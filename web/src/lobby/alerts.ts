import type { Router } from "vue-router";
import type { IconName } from "../ui/AppIcon.vue";
import { count, list } from "../ui/text";
import type { LiveTable } from "./liveTable";
import { nameOf } from "./players";
import { rematchChoices } from "./rematch";
import { cameFromInvitation, watchRoute } from "./routes";

/** A message about the table's players that needs attention, with the buttons that answer it. */
export interface Alert {
  icon: IconName;
  text: string;
  /** Whether the buttons stay in sight when the alert is folded away. */
  pinned?: boolean;
  buttons: { title: string; primary?: boolean; onClick(): unknown }[];
}

/** The table's alerts for this screen, the most urgent first. */
export function alertsAt(table: LiveTable, router: Router): Alert[] {
  if (table.players.value.length < 2) return [];
  if (!table.localSeats.value.length) return [spectatorAlert(table, router)];
  if (table.over.value) return rematchAlerts(table, router);
  return [...standInAlerts(table), ...voteAlerts(table), ...openSeatAlerts(table)];
}

function spectatorAlert({ playerList, players, openSeats }: LiveTable, router: Router): Alert {
  const next = playerList.value?.rematch;
  const names = list(players.value.filter(({ open }) => !open).map(nameOf));
  const wanted = openSeats.value.length ? `, with ${count(openSeats.value.length, "seat")} still open` : "";
  const buttons: Alert["buttons"] = [];
  if (next) buttons.push({ title: "Watch the rematch", onClick: () => router.push(watchRoute(next)) });
  else if (cameFromInvitation()) buttons.push({ title: "Take a seat", onClick: () => router.back() });
  return { icon: "eye", text: `You are watching ${names}${wanted}.`, buttons };
}

function rematchAlerts(table: LiveTable, router: Router): Alert[] {
  const isOffered = table.standing.value?.rematch?.offer === "received";
  return isOffered ? [{ icon: "swap", ...rematchChoices(table, router) }] : [];
}

function voteAlerts(table: LiveTable): Alert[] {
  const [players, localSeats] = [table.players.value, table.localSeats.value];
  const names = (seats: number[]) => list(seats.map((seat) => nameOf(players[seat])));
  const [questions, notes]: Alert[][] = [[], []];
  for (const [seat, { agreed, awaited, connected, proposed }] of players.entries()) {
    // A player who has reconnected cannot be voted out, so only that player is told of the vote.
    const back = connected && !agreed.includes(seat);
    if (back ? !agreed.length || !localSeats.includes(seat) : !awaited.length) continue;
    const refuse = () => table.refuseBot(seat);
    const whom = names([seat]);
    if (back) {
      const text = `${names(agreed)} asked for a bot to play for you while you were away.`;
      questions.push({
        icon: "bot",
        text,
        buttons: [{ title: "Keep my seat", primary: true, onClick: refuse }],
      });
    } else if (awaited.some((voter) => localSeats.includes(voter))) {
      const text = agreed.includes(seat)
        ? `${whom} asks to be replaced by a bot.`
        : `${names(agreed)} would like a bot to play for ${whom}.`;
      const agree = {
        title: "Agree",
        primary: true,
        onClick: () => table.agreeToBot(seat, proposed ?? undefined),
      };
      const buttons = [agree, { title: "Object", onClick: refuse }];
      questions.push({ icon: "bot", text: `${text} Its level would be ${proposed}.`, buttons });
    } else if (agreed.some((voter) => localSeats.includes(voter))) {
      const text = `A bot will play for ${whom} if ${names(awaited)} ${awaited.length > 1 ? "agree" : "agrees"}.`;
      notes.push({ icon: "bot", text, buttons: [{ title: "Withdraw", onClick: refuse }] });
    }
  }
  return [...questions, ...notes];
}

function standInAlerts(table: LiveTable): Alert[] {
  const localSeats = table.localSeats.value;
  return localSeats.flatMap((seat): Alert[] => {
    const player = table.players.value[seat];
    if (player.resigned)
      return table.voters.value.length
        ? []
        : [{ icon: "flag", text: "You have resigned, and a bot plays on.", buttons: [] }];
    if (!player.bot) return [];
    const text = `The ${player.bot} bot is playing for ${localSeats.length > 1 ? nameOf(player) : "you"}.`;
    return [
      {
        icon: "bot",
        text,
        pinned: true,
        buttons: [{ title: "Take my seat back", primary: true, onClick: () => table.refuseBot(seat) }],
      },
    ];
  });
}

function openSeatAlerts({ openSeats, previewingTable }: LiveTable): Alert[] {
  if (!openSeats.value.length || !previewingTable.value) return [];
  const onClick = () => {
    previewingTable.value = false;
  };
  const text = `Waiting for ${count(openSeats.value.length, "player")}.`;
  return [{ icon: "people", text, buttons: [{ title: "Back to the lobby", onClick }] }];
}
