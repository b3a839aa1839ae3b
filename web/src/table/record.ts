import { requestAsSeated } from "../hall/tables";

export async function downloadRecord(id: string, game: string): Promise<void> {
  const link = document.createElement("a");
  // Kept as bytes, because parsing it here could round its numbers.
  link.href = URL.createObjectURL(await (await requestAsSeated(id, "/record")).blob());
  link.download = `${game}-${id}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
