import { backend } from "../backend";
import { download } from "../ui/download";

export async function downloadRecord(id: string, game: string): Promise<void> {
  download(`${game}-${id}.json`, await backend.record({ id }));
}
