import { z } from "zod";
import { packValidator } from "../../../../../shared/games/horror/content/pack.ts";
import { type Part, partNamedBy } from "../../../../../shared/games/horror/content/references.ts";
import { MAX_CARDS, partySize } from "../../../../../shared/games/horror/content/values.ts";
import { getOwn, isRecord, isSameJson, mapValues, must } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";

type Schema = z.core.JSONSchema.JSONSchema;

interface Bounds {
  readonly min: number;
  readonly max: number;
}

type Kind =
  | ({ readonly kind: "number"; readonly isWhole: boolean } & Bounds)
  | { readonly kind: "text"; readonly max: number }
  | { readonly kind: "colour" }
  /** A flag is true or absent. An id is an entry's own, and so refers to nothing. */
  | { readonly kind: "flag" }
  | { readonly kind: "boolean" }
  | { readonly kind: "id" }
  | { readonly kind: "reference"; readonly part: Part }
  /** A list of references, in which a card's copies are counted. */
  | ({ readonly kind: "tally"; readonly part: Part; readonly isDeck: boolean } & Bounds)
  /** One of some words, or else a value of another kind. */
  | { readonly kind: "choice"; readonly words: readonly string[]; readonly other?: Spec }
  /** A number for each size of party. A scaled one may be one number for all, and rates may leave sizes out. */
  | { readonly kind: "scaled"; readonly each: SpecOf<"number"> }
  | { readonly kind: "rates"; readonly each: SpecOf<"number"> }
  | { readonly kind: "object"; readonly fields: Readonly<Record<string, Spec>> }
  /** Objects that are told apart by their `type`. */
  | { readonly kind: "variants"; readonly variants: Readonly<Record<string, SpecOf<"object">>> }
  | ({ readonly kind: "list"; readonly item: Spec } & Bounds)
  | { readonly kind: "entries"; readonly entry: Spec };

/** What a place in a pack can hold, in terms of the control that edits it. */
export type Spec = Kind & {
  /** The names of the fields that lead to it, by which its label is found. */
  readonly trail: readonly string[];
  readonly isOptional?: boolean;
};

export type SpecOf<K extends Spec["kind"]> = Extract<Spec, { kind: K }>;

const PACK_SCHEMA: Schema = z.toJSONSchema(packValidator);

/** By the field that holds them. All other variants are effects. */
const FAMILIES: Readonly<Record<string, string>> = {
  objectives: "objective",
  on: "cause",
  talents: "talent",
};

const subschema = (schema: unknown) => (isRecord(schema) ? (schema as Schema) : undefined);

function wordsIn(schema: Schema | undefined): string[] {
  return (schema?.enum ?? (schema?.const === undefined ? [] : [schema.const])).map(String);
}

function numberSpec({ type, minimum = 0, maximum = 0 }: Schema, trail: Spec["trail"]): SpecOf<"number"> {
  return { kind: "number", trail, isWhole: type === "integer", min: minimum, max: maximum };
}

function stringSpec(schema: Schema, trail: Spec["trail"]): Spec {
  const words = wordsIn(schema);
  if (words.length > 0) return { kind: "choice", trail, words };
  if (schema.pattern?.startsWith("^#")) return { kind: "colour", trail };
  if (schema.maxLength !== undefined || !schema.pattern)
    return { kind: "text", trail, max: schema.maxLength ?? 0 };
  const field = trail.at(-1) ?? "";
  const part = field === "decks" ? "items" : partNamedBy(field);
  return part ? { kind: "reference", trail, part } : { kind: "id", trail };
}

function arraySpec(schema: Schema, trail: Spec["trail"]): Spec {
  const { prefixItems, minItems: min = prefixItems?.length ?? 0, maxItems: max = min } = schema;
  // The numbers of a tuple are edited as a list, within the widest of their bounds.
  const tuple = prefixItems && {
    ...subschema(prefixItems.at(-1)),
    minimum: subschema(prefixItems[0])?.minimum,
  };
  const item = specOf(must(tuple ?? subschema(schema.items), "items of a list"), trail);
  if (item.kind !== "reference") return { kind: "list", trail, item, min, max };
  return { kind: "tally", trail, part: item.part, isDeck: min > 0 && max === MAX_CARDS, min, max };
}

function objectSpec({ properties = {}, required = [] }: Schema, trail: Spec["trail"]): SpecOf<"object"> {
  const fields = Object.entries(properties).map(([name, schema]) => {
    const spec = specOf(must(subschema(schema), name), [...trail, name]);
    return [name, { ...spec, isOptional: !required.includes(name) }];
  });
  return { kind: "object", trail, fields: Object.fromEntries(fields) };
}

function recordSpec(schema: Schema, trail: Spec["trail"]): Spec {
  const value = must(subschema(schema.additionalProperties), "values of a record");
  // Only a patch of the rules takes any value. It is edited as the rules are.
  if (Object.keys(value).length === 0)
    return { ...specOf(must(subschema(PACK_SCHEMA.properties?.rules), "rules"), ["rules"]), trail };
  const keys = wordsIn(subschema(schema.propertyNames));
  if (keys.length === 0) return { kind: "entries", trail, entry: specOf(value, trail) };
  if (isSameJson(keys, partySize.options)) return { kind: "rates", trail, each: numberSpec(value, trail) };
  return objectSpec({ properties: Object.fromEntries(keys.map((key) => [key, value])) }, trail);
}

function unionSpec(options: readonly Schema[], trail: Spec["trail"]): Spec {
  const words = options.flatMap(wordsIn);
  const other = must(
    options.find((option) => wordsIn(option).length === 0),
    "option that is no word",
  );
  if (words.length === 0) return { kind: "scaled", trail, each: numberSpec(other, trail) };
  return { kind: "choice", trail, words, other: specOf(other, trail) };
}

function variantsSpec(options: readonly Schema[], trail: Spec["trail"]): Spec {
  const family = getOwn(FAMILIES, trail.at(-1) ?? "") ?? "effect";
  const byType = Object.fromEntries(
    options.map(({ properties: { type, ...properties } = {}, required }) => [
      String(subschema(type)?.const),
      { properties, required },
    ]),
  );
  const variants = mapValues(byType, (schema, type) => objectSpec(schema, [family, type]));
  return { kind: "variants", trail: [family], variants };
}

function specOf(schema: Schema, trail: Spec["trail"]): Spec {
  if (schema.oneOf) return variantsSpec(schema.oneOf, trail);
  if (schema.anyOf) return unionSpec(schema.anyOf, trail);
  switch (schema.type) {
    case "integer":
    case "number":
      return numberSpec(schema, trail);
    case "boolean":
      return schema.const ? { kind: "flag", trail } : { kind: "boolean", trail };
    case "string":
      return stringSpec(schema, trail);
    case "array":
      return arraySpec(schema, trail);
    case "object":
      return schema.properties ? objectSpec(schema, trail) : recordSpec(schema, trail);
    default:
      throw new Error(`No control can edit ${trail.join(".")}`);
  }
}

export const PACK_SPEC = objectSpec(PACK_SCHEMA, []);

/** The fields of an object, or of the variant or the choice that `value` is. */
export function fieldsOf(spec: Spec, value: unknown): Readonly<Record<string, Spec>> {
  if (spec.kind === "object") return spec.fields;
  if (spec.kind === "variants") return getOwn(spec.variants, String(valueAt(value, ["type"])))?.fields ?? {};
  return spec.kind === "choice" && spec.other ? fieldsOf(spec.other, value) : {};
}

function memberSpec(spec: Spec, value: unknown, key: PropertyKey): Spec | undefined {
  if (spec.kind === "list") return spec.item;
  if (spec.kind === "entries") return spec.entry;
  return getOwn(fieldsOf(spec, value), String(key));
}

/** `read` gives the values on the way, as the fields of a variant depend on its type. */
export function specAt(path: Path, read: (path: Path) => unknown): Spec {
  return path.reduce<Spec>(
    (spec, key, depth) => must(memberSpec(spec, read(path.slice(0, depth)), key), `field ${String(key)}`),
    PACK_SPEC,
  );
}
