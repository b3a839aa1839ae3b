import type { Router } from "vue-router";
import type { IconName } from "../ui/AppIcon.vue";
import { count, list } from "../ui/words";
import { cameFromInvitation, watchRoute } from "./address";
import { nameOf } from "./company";
import type { LiveTable } from "./live";

/** Something about the company that wants a player's attention, and what can be done about it. */
export interface Call {
  icon: IconName;
  text: string;
  /** Its answers stay in sight when it is folded away. */
  pinned?: boolean;
  answers: { title: string; primary?: boolean; give(): unknown }[];
}

/** The most pressing first. */
export function callsAt(table: LiveTable, router: Router): Call[] {
  if (table.players.value.length < 2) return [];
  if (!table.held.value.length) return [watching(table, router)];
  if (table.over.value) return rematch(table, router);
  return [...standIns(table), ...votes(table), ...waiting(table)];
}

function watching({ company, players, openSeats }: LiveTable, router: Router): Call {
  const next = company.value?.rematch;
  const names = list(players.value.filter(({ open }) => !open).map(nameOf));
  const wanted = openSeats.value.length ? `, with ${count(openSeats.value.length, "seat")} still open` : "";
  const answers: Call["answers"] = [];
  if (next) answers.push({ title: "Watch the rematch", give: () => router.push(watchRoute(next)) });
  else if (cameFromInvitation()) answers.push({ title: "Take a seat", give: () => router.back() });
  return { icon: "eye", text: `You are watching ${names}${wanted}.`, answers };
}

function rematch(table: LiveTable, router: Router): Call[] {
  if (!table.company.value?.rematch) return [];
  const give = async () => router.push(await table.rematch());
  return [
    {
      icon: "swap",
      text: "A rematch is waiting.",
      answers: [{ title: "Join the rematch", primary: true, give }],
    },
  ];
}

function votes(table: LiveTable): Call[] {
  const [players, held] = [table.players.value, table.held.value];
  const names = (seats: number[]) => list(seats.map((seat) => nameOf(players[seat])));
  const [asked, told]: Call[][] = [[], []];
  for (const [seat, { agreed, awaited, connected, proposed }] of players.entries()) {
    // Somebody who has come back cannot be voted out, so only they are told of it.
    const back = connected && !agreed.includes(seat);
    if (back ? !agreed.length || !held.includes(seat) : !awaited.length) continue;
    const refuse = () => table.refuseBot(seat);
    const whom = names([seat]);
    if (back) {
      const text = `${names(agreed)} asked for a bot to play for you while you were away.`;
      asked.push({ icon: "bot", text, answers: [{ title: "Keep my seat", primary: true, give: refuse }] });
    } else if (awaited.some((voter) => held.includes(voter))) {
      const text = agreed.includes(seat)
        ? `${whom} asks to be replaced by a bot.`
        : `${names(agreed)} would like a bot to play for ${whom}.`;
      const agree = {
        title: "Agree",
        primary: true,
        give: () => table.agreeToBot(seat, proposed ?? undefined),
      };
      const answers = [agree, { title: "Object", give: refuse }];
      asked.push({ icon: "bot", text: `${text} Its level would be ${proposed}.`, answers });
    } else if (agreed.some((voter) => held.includes(voter))) {
      const text = `A bot will play for ${whom} if ${names(awaited)} ${awaited.length > 1 ? "agree" : "agrees"}.`;
      told.push({ icon: "bot", text, answers: [{ title: "Withdraw", give: refuse }] });
    }
  }
  return [...asked, ...told];
}

function standIns(table: LiveTable): Call[] {
  const held = table.held.value;
  return held.flatMap((seat): Call[] => {
    const player = table.players.value[seat];
    if (player.resigned)
      return table.voters.value.length
        ? []
        : [{ icon: "flag", text: "You have resigned, and a bot plays on.", answers: [] }];
    if (!player.bot) return [];
    const text = `A bot is playing for ${held.length > 1 ? nameOf(player) : "you"}.`;
    return [
      {
        icon: "bot",
        text,
        pinned: true,
        answers: [{ title: "Take my seat back", primary: true, give: () => table.refuseBot(seat) }],
      },
    ];
  });
}

function waiting({ openSeats, peeking }: LiveTable): Call[] {
  if (!openSeats.value.length || !peeking.value) return [];
  const give = () => {
    peeking.value = false;
  };
  const text = `Waiting for ${count(openSeats.value.length, "player")}.`;
  return [{ icon: "people", text, answers: [{ title: "Back to the lobby", give }] }];
}
