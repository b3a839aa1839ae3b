import { download } from "../ui/download";
import { requestAsSeated } from "./requests";

export async function downloadRecord(id: string, game: string): Promise<void> {
  // Kept as bytes, because parsing it here could round its numbers.
  download(`${game}-${id}.json`, await (await requestAsSeated(id, "/record")).blob());
}
