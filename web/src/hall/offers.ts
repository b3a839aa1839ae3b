import { backend } from "../backend";
import { BackendError } from "../backend/errors";

/** Answers the offer at a table, or withdraws it. The other player may have been quicker. */
export async function answerOffer(id: string, answer: "accept" | "decline" | "withdraw"): Promise<void> {
  try {
    await backend[`${answer}Offer`]({ id });
  } catch (error) {
    const isGone = error instanceof BackendError && [401, 404].includes(error.status);
    if (!isGone) throw error;
    if (answer === "accept") throw new Error("that offer has been withdrawn");
  }
}
