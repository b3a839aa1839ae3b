import { onScopeDispose, type Ref, ref } from "vue";

export function useMedia(query: string): Readonly<Ref<boolean>> {
  const media = matchMedia(query);
  const matches = ref(media.matches);
  media.onchange = () => {
    matches.value = media.matches;
  };
  onScopeDispose(() => {
    media.onchange = null;
  });
  return matches;
}
