import type { Field } from "./models";
import type { Place } from "./words";

/** What every kind of field is given. `value` is the default if the draft has none. */
export interface FieldProps<F extends Field = Field, Value = unknown> {
  field: F;
  place: Place;
  label: string;
  value?: Value;
  invalid?: boolean;
}

/** `typedIn` names the field if the change was typed, so that undo can take back the whole word. */
export type FieldEvents<Value = unknown> = { change: [value: Value | undefined, typedIn?: string] };
