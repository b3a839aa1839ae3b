import { useMediaQuery } from "@vueuse/core";
import { computed } from "vue";

/** How the table is laid out. Only a `wide` screen has room for the tilted arena. */
export function useScreenShape() {
  const upright = useMediaQuery("(orientation: portrait)");
  const small = useMediaQuery("(max-height: 580px), (max-width: 899px)");
  return computed(() => (upright.value ? "upright" : small.value ? "short" : "wide"));
}
