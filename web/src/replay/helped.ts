import { type InjectionKey, inject, provide } from "vue";

const HELPED: InjectionKey<boolean> = Symbol("helped");

/** Tells the table inside a replay whether its player was given a hint. */
export const provideReplayHelped = (helped: boolean) => provide(HELPED, helped);

export const replayWasHelped = () => inject(HELPED, false);
