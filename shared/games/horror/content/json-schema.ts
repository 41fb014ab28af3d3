import { z } from "zod";
import { mapValues, must } from "../../../util/collections.ts";
import { effects } from "./effects.ts";
import { MAX_ENTRIES } from "./limits.ts";
import { iconLook, modelLook, tileLook } from "./looks.ts";
import { mission } from "./mission.ts";
import { packValidator } from "./pack.ts";
import { rules, rulesPatch } from "./rules.ts";
import { id, name, sentence } from "./values.ts";

type Schema = z.core.JSONSchema.BaseSchema;

/** These are written once, under `definitions`. */
const SHARED = { id, name, sentence, iconLook, modelLook, tileLook, effects, rules, rulesPatch, mission };

const REFERENCE = "#/definitions/";
const NULL: Schema = { type: "null" };

/** What a JSON Merge Patch of a value may be. It adds the patches of what it refers to, to `definitions`. */
function patchOf(schema: Schema, definitions: Record<string, Schema>): Schema {
  const { $ref, allOf, anyOf = schema.oneOf, properties, additionalProperties, propertyNames } = schema;
  if ($ref) {
    const name = $ref.slice(REFERENCE.length);
    const whole = must(definitions[name], `definition ${name}`);
    if (whole.type !== "object" || name.endsWith("Patch")) return schema;
    definitions[`${name}Patch`] ??= patchOf(whole, definitions);
    return { $ref: `${$ref}Patch` };
  }
  if (allOf) return { allOf: allOf.map((part) => patchOf(part, definitions)) };
  if (anyOf) return { anyOf: anyOf.map((form) => patchOf(form, definitions)) };
  if (schema.type !== "object") return schema;

  const member = (each: Schema | boolean | undefined): Schema =>
    typeof each === "object" ? { anyOf: [patchOf(each, definitions), NULL] } : NULL;
  return {
    type: "object",
    ...(properties && { properties: mapValues(properties, member) }),
    ...(propertyNames && { propertyNames }),
    additionalProperties: member(additionalProperties),
  };
}

/** The JSON Schema of a pack's file, in draft 7, which the most editors read. It knows a pack's shape, not its meaning. */
export function packJsonSchema(): Schema {
  const metadata = z.registry<{ id: string }>();
  for (const [name, validator] of Object.entries(SHARED)) metadata.add(validator, { id: name });
  const generated = z.toJSONSchema(packValidator, { target: "draft-7", io: "input", metadata });
  const { $schema, definitions: named, ...whole } = generated;

  // Zod knows a patch of the rules only as an object, so that is derived like the others.
  const { rulesPatch: _anyObject, ...definitions } = named as Record<string, Schema>;
  patchOf({ $ref: `${REFERENCE}rules` }, definitions);
  const patch = patchOf(whole, definitions);
  for (const [part, most] of Object.entries(MAX_ENTRIES))
    Object.assign(whole.properties?.[part] as Schema, { maxProperties: most });

  return {
    $schema,
    title: "A Holdout pack",
    description:
      "Cards, rules and missions for Survival Horror. With a base, it holds only what differs from that pack.",
    type: "object",
    if: { required: ["base"], properties: { base: true } },
    // biome-ignore lint/suspicious/noThenProperty: It is JSON Schema's keyword.
    then: { ...patch, required: ["format", "version", "id", "name"] },
    else: whole,
    definitions,
  };
}
