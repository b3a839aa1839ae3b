import { capitalised } from "../../ui/text";
import { entryOf, type Path, type Values } from "../values";

/** A field's place: the model and key that define it, and the path to its value. */
export interface Place {
  model: string;
  key: string;
  path: Path;
}

export interface Choice {
  value: string;
  title: string;
}

/**
 * A game's words for its schema. A field is named as `Model.key`, or as `key` for every model. Anything that is
 * left out gets words that are made from its key, so a new field needs no entry here.
 */
export interface FormWords {
  /** By field. `Model.more` is the button that shows a model's rare fields. */
  labels: Record<string, string>;
  /** By `field.value` or by `value`. The value `unset` is a field that is left empty. */
  values: Record<string, string>;
  /** A line to show under a field, or by `field.value` under a word that is ticked. */
  notes: Record<string, string>;
  /** What an entry of a list is called, by field. */
  nouns: Record<string, string>;
  /** The menu of effects: for each heading, the title and explanation of each `do`. */
  menu: Record<string, Record<string, [title: string, about: string]>>;
  /** The fields that come first in a form, in this order. */
  first: string[];
  /** The fields that stay behind More until they have a value. */
  rare: string[];
  /** The text fields that take several lines. */
  long: string[];
  /** What a new object has besides its required keys, by model. */
  starters: Record<string, Values>;
  /** For a field that names another thing in the pack, the things that it can name. */
  choices(place: Place): Choice[] | undefined;
}

/** Turns `totalControl` or `bat-wings` into words. */
export const spaced = (key: string) =>
  capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("-", " "));

export function wordsFor<T>(table: Record<string, T>, { model, key }: Place, suffix = ""): T | undefined {
  return entryOf(table, `${model}.${key}${suffix}`) ?? entryOf(table, key + suffix);
}

export const isListed = (fields: string[], { model, key }: Place) =>
  fields.includes(key) || fields.includes(`${model}.${key}`);

export const titleOf = ({ values }: FormWords, place: Place, value: string) =>
  wordsFor(values, place, `.${value}`) ??
  entryOf(values, value) ??
  (value === "unset" ? "None" : spaced(value));

export const kindTitle = ({ menu }: FormWords, kind: string) =>
  Object.values(menu).find((kinds) => kind in kinds)?.[kind][0] ?? spaced(kind);
