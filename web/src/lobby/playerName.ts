import { ref, watch } from "vue";
import { backend } from "../backend";
import { me, myId } from "../player/me";
import { Stored } from "../ui/storage";

const stored = new Stored("name", "");

/** A character that can be seen, as a regular expression's source. The server has the same rule. */
export const VISIBLE_CHARACTER = String.raw`[^\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800]`;

function trimName(name: string): string {
  return new RegExp(VISIBLE_CHARACTER, "u").test(name) ? name.trim() : "";
}

/** The player's name at tables with other people. Forms edit it in place. */
export const myName = ref(trimName(stored.read()));

/** Trims and stores the player's name, and returns it. */
export function rememberName(name = myName.value): string {
  myName.value = trimName(name);
  stored.write(myName.value);
  sendName();
  return myName.value;
}

/** A failure is not shown, since each table gets the name anyway. */
function sendName(): void {
  const name = trimName(stored.read());
  if (me.value && name && name !== me.value.name) backend.renameMe(name).catch(() => {});
}

// The name may have been changed on another device. A player who has none takes this browser's.
watch(
  [myId, () => me.value?.name],
  ([, name]) => {
    if (!name) return sendName();
    myName.value = name;
    stored.write(name);
  },
  { immediate: true },
);
