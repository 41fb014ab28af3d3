import { expect, test } from "vitest";
import { z } from "zod";
import { horrorPacks } from "../../../../../shared/games/horror/pack-format.ts";
import { NIGHTFALL } from "../../../../../shared/games/horror/packs/nightfall/pack.ts";
import { without } from "../../../../../shared/util/collections.ts";
import { mergePatch } from "../../../../../shared/util/merge-patch.ts";
import { smallPack } from "../missions/small-mission.ts";

const { classic, nightfall } = horrorPacks.builtIn;
const schema = JSON.parse(JSON.stringify(horrorPacks.jsonSchema()));

// Zod reads no `if`, so each branch is compiled on its own.
const { $schema, definitions } = schema;
const [patch, whole] = [schema.then, schema.else].map((branch) =>
  z.fromJSONSchema({ ...branch, $schema, definitions }),
);
const fits = (document) =>
  (schema.if.required.every((key) => key in document) ? patch : whole).safeParse(document).success;

const changed = (change) => mergePatch(classic, change, () => true);

test.each([
  ["Classic's export", classic],
  ["Nightfall's export", nightfall],
  ["Nightfall as a patch of Classic", NIGHTFALL],
  ["a pack that names the schema", changed({ $schema: "pack.schema.json" })],
  ["a patch of one number", smallPack({}, { monsters: { hound: { wounds: 2 } } })],
  [
    "a patch that removes a field",
    smallPack({}, { survivors: { mara: { costs: null, look: { hair: null } } } }),
  ],
  ["a rule switched off", changed({ difficulties: { easy: { darkness: null } } })],
])("the JSON Schema and the reader both take %s", (_, document) => {
  expect(fits(document)).toBe(true);
  expect(horrorPacks.read(document)).not.toHaveProperty("$schema");
});

test.each([
  ["a missing field", changed({ monsters: { hound: { wounds: null } } })],
  ["a number out of range", changed({ monsters: { hound: { wounds: 99 } } })],
  ["a number out of range in a patch", smallPack({}, { monsters: { hound: { wounds: 99 } } })],
  ["an unknown field in a patch", smallPack({}, { monsters: { hound: { wings: 2 } } })],
  ["a patch with no name of its own", without(smallPack(), "name")],
  ["a bad id", smallPack({}, { decks: { "my deck": ["fuse"] } })],
  ["a bad rule in a mission", changed({ missions: { escape: { rules: { maxParty: 9 } } } })],
  ["part of a list's entry in a patch", smallPack({ objectives: [{ type: "last" }] })],
])("the JSON Schema and the reader both refuse %s", (_, document) => {
  expect(fits(document)).toBe(false);
  expect(() => horrorPacks.read(document)).toThrow();
});
