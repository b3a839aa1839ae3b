import { expect, test } from "vitest";
import { attachmentsOf } from "../src/replay/attachments";

// The low bytes of these letters are a quote and a backslash.
const RECORD = JSON.stringify({ title: "Ģ Ŝ", attachments: { abc: btoa("picture") } });

function encoded(text: string, width: number, littleEndian: boolean): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(text.length * width));
  const write = width === 2 ? view.setUint16 : view.setUint32;
  for (let at = 0; at < text.length; at++) write.call(view, at * width, text.charCodeAt(at), littleEndian);
  return view.buffer;
}

test("a record's pictures are found in every encoding, with or without a mark", async () => {
  for (const text of [RECORD, `\ufeff${RECORD}`, `\n ${RECORD}`]) {
    const wide = [2, 4].flatMap((width) => [encoded(text, width, true), encoded(text, width, false)]);
    for (const bytes of [new TextEncoder().encode(text).buffer, ...wide]) {
      const [[id, picture]] = attachmentsOf(bytes);
      expect([id, await picture.text()]).toEqual(["abc", "picture"]);
    }
  }
});
