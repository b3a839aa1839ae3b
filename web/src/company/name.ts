import { ref } from "vue";
import { Stored } from "../common/storage";

const stored = new Stored("name", "");

/** What this browser's player is called at tables with other people. Forms edit it in place. */
export const myName = ref(stored.read());

export function rememberName(name = myName.value): string {
  myName.value = name.trim();
  stored.write(myName.value);
  return myName.value;
}
