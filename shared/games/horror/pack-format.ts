import type { PackFormat } from "../../engine/packs.ts";
import { packJsonSchema } from "./content/json-schema.ts";
import type { Pack } from "./content/pack.ts";
import { PACKS } from "./packs/catalogue.ts";
import { missionsOf } from "./packs/covers.ts";
import { readPack } from "./validation/read-pack.ts";

export const horrorPacks: PackFormat<Pack> = {
  game: "horror",
  builtIn: PACKS,
  read: (document) => readPack(document, PACKS),
  missionsOf,
  jsonSchema: packJsonSchema,
};
