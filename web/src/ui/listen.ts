import { onScopeDispose } from "vue";

/** Listens on the window for as long as the calling component lives. */
export function onWindow<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
  options?: AddEventListenerOptions,
): void {
  window.addEventListener(type, listener, options);
  onScopeDispose(() => window.removeEventListener(type, listener, options));
}

/** Tells the calling component each time that the page goes out of sight or comes back. */
export function onVisibility(listener: (visible: boolean) => void): void {
  const tell = () => listener(!document.hidden);
  document.addEventListener("visibilitychange", tell);
  onScopeDispose(() => document.removeEventListener("visibilitychange", tell));
}

/** Tells a reply that comes late whether the calling component has gone. */
export function useGone(): () => boolean {
  let gone = false;
  onScopeDispose(() => {
    gone = true;
  });
  return () => gone;
}

/** Calls back at that interval for as long as the calling component lives. */
export function every(ms: number, listener: () => unknown): void {
  const timer = setInterval(listener, ms);
  onScopeDispose(() => clearInterval(timer));
}
