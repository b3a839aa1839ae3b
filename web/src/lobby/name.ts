import { ref } from "vue";
import { Stored } from "../ui/storage";

const stored = new Stored("name", "");

/** A character that can be seen, as a regular expression's source. The server has the same rule. */
export const VISIBLE = String.raw`[^\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800]`;

function tidied(name: string): string {
  return new RegExp(VISIBLE, "u").test(name) ? name.trim() : "";
}

/** What this browser's player is called at tables with other people. Forms edit it in place. */
export const myName = ref(tidied(stored.read()));

export function rememberName(name = myName.value): string {
  myName.value = tidied(name);
  stored.write(myName.value);
  return myName.value;
}
