import { onScopeDispose } from "vue";

/** Returns a function that says whether the calling component has been unmounted, for replies that come late. */
export function useUnmounted(): () => boolean {
  let unmounted = false;
  onScopeDispose(() => {
    unmounted = true;
  });
  return () => unmounted;
}
