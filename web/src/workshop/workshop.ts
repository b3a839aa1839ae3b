import { computed, effectScope, type InjectionKey, inject, shallowRef } from "vue";
import { backend } from "../backend";
import type { DraftReport, WorkshopStart } from "../backend/wire";
import { useLoading } from "../ui/loading";
import { notify } from "../ui/notices";
import { useAnswer } from "./answers";
import { type Draft, openDraft } from "./draft";
import { indexFindings } from "./findings";
import { Models, type Schema } from "./form/models";
import type { FormWords } from "./form/words";
import { lengthFault, sizeFault } from "./limits";
import { isSameStep, type Path, type Values, withValue } from "./values";

/** What a game tells the workshop about its packs. */
export interface WorkshopGame<Pack, Start extends WorkshopStart> {
  name: "demonweb" | "skirmish";
  title: string;
  /** The draft, with the parts that it leaves out filled in. */
  whole(draft: Values, start: Start): Pack;
  words(pack: () => Pack, start: Start): FormWords;
  /** The names or ids of what the user made, for a report to point out. */
  ownNames(pack: Pack, start: Start): string[];
}

function makeWorkshop<Pack extends object, Start extends WorkshopStart>(
  game: WorkshopGame<Pack, Start>,
  start: Start,
  draft: Draft,
) {
  const ask = <Reply>(task: string, request: object) =>
    backend.runTool<Reply>(`${game.name}-workshop`, { task, ...request });
  const models = new Models(start.schema as Schema);
  const pack = computed(() => game.whole(draft.values.value, start));
  const check = useAnswer(
    () => draft.values.value,
    (values) => ask<DraftReport>("check", { draft: values }),
  );

  /** Makes several changes as one step of undo. A part that the draft left out is copied in first. */
  function editAll(changes: [Path, unknown][], typedIn?: string): void {
    let values = draft.values.value;
    for (const [path, value] of changes) {
      const [part] = path;
      if (path.length > 1) values = { ...values, [part]: values[part] ?? (pack.value as Values)[part] };
      values = withValue(values, path, value);
    }
    const refusal =
      changes.map(([path]) => lengthFault(models, values, path)).find(Boolean) ??
      (typedIn ? undefined : sizeFault(draft.values.value, values, start.maxBytes));
    if (refusal) notify(refusal);
    else draft.change(values, typedIn);
  }

  /** The step of the shown path that follows `path`, if it begins that way. */
  function shownAfter(...path: Path) {
    const shown = draft.shown.value;
    return path.every((step, at) => isSameStep(shown[at], step)) ? shown[path.length] : undefined;
  }

  return {
    game: { name: game.name, title: game.title },
    start,
    draft,
    pack,
    check,
    findings: computed(() => indexFindings(check.answer.value ?? { faults: [], warnings: [] })),
    models,
    words: game.words(() => pack.value, start),
    ownNames: () => game.ownNames(pack.value, start),
    ask,
    editAll,
    edit: (path: Path, value: unknown, typedIn?: string) => editAll([[path, value]], typedIn),
    show(...path: Path) {
      draft.shown.value = path;
    },
    shownAfter,
    /** Which entry of the list at `path` is shown. It is the first if none is, and the last if that one has gone. */
    shownIndex: (path: Path, length: number) =>
      Math.max(0, Math.min(Number(shownAfter(...path)) || 0, length - 1)),
  };
}

export type Workshop<Pack extends object = object, Start extends WorkshopStart = WorkshopStart> = ReturnType<
  typeof makeWorkshop<Pack, Start>
>;

export const WORKSHOP: InjectionKey<Workshop> = Symbol("workshop");

export const useWorkshop = <Pack extends object, Start extends WorkshopStart = WorkshopStart>() =>
  inject(WORKSHOP) as unknown as Workshop<Pack, Start>;

// A workshop outlives its page, so that undo still works after a trial game.
const opened = new Map<string, Workshop>();

export function useWorkshopLoading<Pack extends object, Start extends WorkshopStart>(
  game: WorkshopGame<Pack, Start>,
) {
  const workshop = shallowRef(opened.get(game.name) as Workshop<Pack, Start> | undefined);
  const loading = useLoading(async () => {
    if (workshop.value) return;
    const start = await backend.runTool<Start>(`${game.name}-workshop`, { task: "start" });
    const draft = await openDraft(game.name);
    workshop.value = effectScope(true).run(() => makeWorkshop(game, start, draft));
    opened.set(game.name, workshop.value as unknown as Workshop);
  });
  return { workshop, ...loading };
}
