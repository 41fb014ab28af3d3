import fc from "fast-check";
import { z } from "zod";
import { partNamedBy } from "../../../../../shared/games/horror/content/references.ts";
import { mapValues } from "../../../../../shared/util/collections.ts";

/* Arbitraries derived from the packs' own schema, so that new vocabulary is generated with no more code. */

/** Most lists are no longer than this. One in `FULL_LIST_ODDS` of those that hold plain values is full. */
const SHORT_LIST = 3;
const FULL_LIST_ODDS = 8;

const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** Often an end of the range, and often small enough that a match gets somewhere. */
function numberOf({ type, minimum: min, maximum: max }) {
  const within = (most) =>
    type === "integer" ? fc.integer({ min, max: most }) : fc.double({ min, max: most, noNaN: true });
  return weighted(
    [2, fc.constant(min)],
    [2, fc.constant(max)],
    [3, within(Math.min(max, min + 4))],
    [1, within(max)],
  );
}

function listOf({ items, minItems: minLength = 0, maxItems }, element) {
  const short = fc.array(element, { minLength, maxLength: Math.min(maxItems, minLength + SHORT_LIST) });
  if (items.type !== "string") return short;
  return weighted(
    [FULL_LIST_ODDS - 1, short],
    [1, fc.array(element, { minLength: maxItems, maxLength: maxItems })],
  );
}

function objectOf({ properties, required = [], propertyNames, additionalProperties }, of, field) {
  const members =
    properties ?? Object.fromEntries(propertyNames.enum.map((key) => [key, additionalProperties]));
  const entries = Object.entries(members).map(([key, member]) => [key, of(member, properties ? key : field)]);
  return fc.record(Object.fromEntries(entries), { requiredKeys: required, noNullPrototype: true });
}

/**
 * Values of the right shape. `ids` lists what each part of a pack holds, and `overrides` replaces the arbitrary of
 * any field with that name.
 */
export function arbitraryOf(validator, ids, overrides = {}, rootField = "") {
  const of = (schema, field) => {
    const forms = schema.anyOf ?? schema.oneOf;
    if (field in overrides) return overrides[field];
    if (forms) return fc.oneof(...forms.map((form) => of(form, field)));
    if ("const" in schema) return fc.constant(schema.const);
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (schema.type === "object") return objectOf(schema, of, field);
    if (schema.type === "array") return listOf(schema, of(schema.items, field));
    if (schema.type === "boolean") return fc.boolean();
    if (schema.type !== "string") return numberOf(schema);
    if (schema.maxLength) return fc.constantFrom("x", "<b>{all}$&", "Ω".repeat(schema.maxLength));
    if (schema.pattern.includes("#")) return fc.constantFrom("#000000", "#3b92f7", "#FFFFFF");
    return fc.constantFrom(...(ids[partNamedBy(field)] ?? ["one", "other"]));
  };
  return fc.noBias(of(z.toJSONSchema(validator, { io: "input" }), rootField));
}

/** Each field that a schema allows, as `wordsIn` names it. */
export function vocabularyOf(validator) {
  const visit = (schema) => {
    const { properties = {}, items } = schema;
    const own = wordsOf(mapValues(properties, (member) => member.const));
    const parts = [...(schema.anyOf ?? schema.oneOf ?? []), ...Object.values(properties), items ?? []];
    return [...own, ...parts.flat().flatMap(visit)];
  };
  return [...new Set(visit(z.toJSONSchema(validator, { io: "input" })))];
}

/** Such as "darkness", or "door.state" in what has a type. */
function wordsOf(record) {
  return Object.keys(record).map((key) => (record.type ? `${record.type}.${key}` : key));
}

export function wordsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [...(Array.isArray(value) ? [] : wordsOf(value)), ...Object.values(value).flatMap(wordsIn)];
}
