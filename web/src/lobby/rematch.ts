import type { Router } from "vue-router";
import { backend } from "../backend";
import { answerOffer } from "../hall/offers";
import { offerText } from "../hall/tableCaption";
import type { Alert } from "./alerts";
import type { LiveTable } from "./liveTable";

/** What a finished table says about its rematch, and the buttons that go with that. */
export function rematchChoices(table: LiveTable, router: Router): Pick<Alert, "text" | "buttons"> {
  const next = table.standing.value?.rematch;
  const start = async () => router.push(`/table/${(await backend.rematch({ id: table.id })).id}`);
  const main = (title: string, onClick: () => unknown = start) => ({ title, primary: true, onClick });
  if (!next) return { text: "", buttons: [main("Rematch")] };

  const { id, offer } = next;
  const text = offer ? `${offerText(next)}.` : "";
  const go = main("Go to the rematch", () => router.push(`/table/${id}`));
  const answer = (title: string, how: "decline" | "withdraw") => ({
    title,
    onClick: () => answerOffer(id, how).then(table.loadStanding),
  });
  if (offer === "received")
    return {
      text,
      buttons: [
        main("Accept", () => answerOffer(id, "accept").then(go.onClick)),
        answer("Decline", "decline"),
      ],
    };
  if (offer === "sent") return { text, buttons: [go, answer("Withdraw", "withdraw")] };
  if (offer && !next.others.length)
    return { text, buttons: [main("Offer it again", () => answerOffer(id, "withdraw").then(start))] };
  return { text, buttons: [go] };
}
