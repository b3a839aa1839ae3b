import type { Field, Models } from "./form/models";
import { type Path, type Values, valueAt } from "./values";

// Typing is not weighed, so it is left this share of the limit.
const ROOM_FOR_TYPING = 0.02;

const bytesOf = (values: Values) => new Blob([JSON.stringify(values)]).size;

/** Why the change is refused, if it makes a pack too large to be opened again. */
export function sizeFault(before: Values, after: Values, maxBytes: number): string | undefined {
  const size = bytesOf(after);
  if (size <= maxBytes * (1 - ROOM_FOR_TYPING) || size <= bytesOf(before)) return undefined;
  return `The pack would be too large. Its limit is ${maxBytes / 2 ** 20} MB, and pictures take most room.`;
}

/** Why the change is refused, if a list on the way to the changed value has too many entries. */
export function lengthFault(models: Models, values: Values, path: Path): string | undefined {
  let field: Field | undefined = { control: "object", model: "Pack" };
  for (const [depth, step] of path.entries()) {
    if (field?.control === "object") field = models.fieldsOf(field.model).get(String(step));
    else if (field?.control !== "list" && field?.control !== "map") break;
    else if (Object.keys(valueAt(values, path.slice(0, depth)) as object).length <= field.most)
      field = field.entry;
    else return `There is no room for another. The limit is ${field.most}.`;
  }
  return undefined;
}
