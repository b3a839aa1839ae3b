import { entryOf, type Values } from "../values";

/** The part of JSON Schema that pydantic writes for a pack. */
export interface Schema {
  $defs?: Record<string, Schema>;
  $ref?: string;
  type?: string;
  format?: string;
  description?: string;
  default?: unknown;
  const?: string;
  enum?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  discriminator?: { propertyName: string };
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  maxProperties?: number;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

type Control =
  | { control: "switch" | "picture" }
  | { control: "fixed"; word: string }
  | { control: "text"; longest?: number }
  | { control: "choice"; words: string[] }
  /** `word`, such as "all", may stand in for the number. */
  | { control: "number"; least?: number; most?: number; word?: string }
  | { control: "list"; entry: Field; fewest: number; most: number }
  | { control: "map"; entry: Field; most: number }
  | { control: "object"; model: string }
  /** One of several models, each of which has its own word under `key`. */
  | { control: "union"; key: string; models: Record<string, string> };

/** How one value is edited. An `optional` one may be none at all, and `fallback` is what leaving it out means. */
export type Field = Control & { about?: string; fallback?: unknown; optional?: boolean; required?: boolean };
export type FieldOf<Name extends Control["control"]> = Field & { control: Name };

const modelOf = (reference = "") => reference.slice(reference.lastIndexOf("/") + 1);

/** The models of a pack's schema, as fields for forms. The pack itself is the model `Pack`. */
export class Models {
  private readonly schemas: Record<string, Schema>;
  private readonly cache = new Map<string, Map<string, Field>>();

  constructor(root: Schema) {
    this.schemas = { ...root.$defs, Pack: root };
  }

  about(model: string): string | undefined {
    return this.schemas[model].description;
  }

  fieldsOf(model: string): Map<string, Field> {
    const { properties = {}, required = [] } = this.schemas[model];
    const describe = ([key, schema]: [string, Schema]) =>
      [key, { ...this.fieldOf(schema), required: required.includes(key) }] as const;
    const fields = this.cache.get(model) ?? new Map(Object.entries(properties).map(describe));
    this.cache.set(model, fields);
    return fields;
  }

  /** The most entries that a model's list can hold. */
  mostOf(model: string, key: string): number {
    return (this.fieldsOf(model).get(key) as FieldOf<"list">).most;
  }

  /** The simplest value for a field. `starters` has the first values of new objects, by model. */
  blank(field: Field, starters: Record<string, Values>): unknown {
    switch (field.control) {
      case "object": {
        const required = [...this.fieldsOf(field.model)].filter(([, inner]) => inner.required);
        const values = required.map(([key, inner]) => [key, this.blank(inner, starters)]);
        return { ...Object.fromEntries(values), ...entryOf(starters, field.model) };
      }
      case "union":
        return this.blank({ control: "object", model: Object.values(field.models)[0] }, starters);
      case "list":
        return Array.from({ length: field.fewest }, () => this.blank(field.entry, starters));
      case "map":
        return {};
      case "choice":
        return field.words[0];
      case "fixed":
        return field.word;
      case "number":
        return Math.max(field.least ?? 0, 0);
      default:
        return field.control === "switch" ? false : "";
    }
  }

  private fieldOf(schema: Schema): Field {
    const members = schema.anyOf ?? [schema];
    const [first, second] = members.filter(({ type }) => type !== "null");
    const control = this.controlOf(first);
    return {
      ...control,
      ...(control.control === "number" && { word: second?.const }),
      about: schema.description,
      fallback: schema.default ?? undefined,
      optional: members.some(({ type }) => type === "null"),
    };
  }

  private controlOf(schema: Schema): Control {
    if (schema.$ref) return { control: "object", model: modelOf(schema.$ref) };
    if (schema.const) return { control: "fixed", word: schema.const };
    if (schema.enum) return { control: "choice", words: schema.enum };
    if (schema.discriminator) {
      const key = schema.discriminator.propertyName;
      const models = (schema.oneOf ?? []).map(({ $ref }) => modelOf($ref));
      const wordOf = (model: string) => this.schemas[model].properties?.[key].const;
      return {
        control: "union",
        key,
        models: Object.fromEntries(models.map((model) => [wordOf(model), model])),
      };
    }
    if (schema.items) {
      const { minItems: fewest = 0, maxItems: most = Number.POSITIVE_INFINITY } = schema;
      return { control: "list", entry: this.fieldOf(schema.items), fewest, most };
    }
    if (schema.additionalProperties) {
      const most = schema.maxProperties ?? Number.POSITIVE_INFINITY;
      return { control: "map", entry: this.fieldOf(schema.additionalProperties), most };
    }
    if (schema.type === "boolean") return { control: "switch" };
    if (schema.type !== "string") return { control: "number", least: schema.minimum, most: schema.maximum };
    return schema.format === "data-url"
      ? { control: "picture" }
      : { control: "text", longest: schema.maxLength };
  }
}
