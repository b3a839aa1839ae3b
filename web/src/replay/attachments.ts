const BRACE = 0x7b;
const QUERY = 0x3f;

/** Decodes the ASCII characters of UTF-8, 16 or 32. Ids and base 64 need no others. */
function asciiOf(bytes: Uint8Array): string {
  // The character after the opening brace is ASCII too, so the gap between them is a code unit's width.
  const first = bytes.indexOf(BRACE);
  const width = 1 + bytes.subarray(first + 1).findIndex((byte) => byte !== 0);
  if (width === 1) return new TextDecoder().decode(bytes.subarray(first));
  const low = first % width;
  const text = new Uint8Array(Math.ceil((bytes.length - first) / width));
  for (let at = 0, unit = first - low; at < text.length; at++, unit += width) {
    let sum = 0;
    for (let byte = 0; byte < width; byte++) sum += bytes[unit + byte];
    text[at] = sum === bytes[unit + low] && sum < 0x80 ? sum : QUERY;
  }
  return new TextDecoder().decode(text);
}

/** The files inside a record that the server has accepted, by id. */
export function attachmentsOf(record: ArrayBuffer): [string, Blob][] {
  const { attachments = {} } = JSON.parse(asciiOf(new Uint8Array(record)));
  return Object.entries<string>(attachments).map(([id, base64]) => {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
    // With this type, a browser never opens the file as a page.
    return [id, new Blob([bytes], { type: "application/octet-stream" })];
  });
}
