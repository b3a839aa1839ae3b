import { backend } from "../backend";
import { download } from "../ui/download";
import { withAnySeat } from "./seatRequests";

export async function downloadRecord(id: string, game: string): Promise<void> {
  download(`${game}-${id}.json`, await withAnySeat(id, (actor) => backend.record(actor)));
}
