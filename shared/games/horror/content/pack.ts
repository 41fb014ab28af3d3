import { z } from "zod";
import { MAX_CREDITS } from "../../../engine/packs.ts";
import { mergePatch, type Patch } from "../../../util/merge-patch.ts";
import {
  eventValidator,
  itemValidator,
  monsterValidator,
  shapeValidator,
  siteValidator,
  survivorValidator,
  talentValidator,
  tileValidator,
} from "./cards.ts";
import { MAX_ENTRIES } from "./limits.ts";
import { type Mission, mission } from "./mission.ts";
import { byDifficulty, type DifficultyId, type Rules, rules } from "./rules.ts";
import { deck, id, name, text } from "./values.ts";

export const packHead = z.object({
  /** Where a text editor finds the JSON Schema. It is never fetched, and is dropped as the pack is read. */
  $schema: z.string().optional(),
  format: z.literal("holdout-pack"),
  version: z.literal(1),
  /** The pack that it builds on. The document is then a JSON Merge Patch of that one. */
  base: id.optional(),
});

function byId<Entry extends z.ZodType>(part: keyof typeof MAX_ENTRIES, entry: Entry) {
  const most = MAX_ENTRIES[part];
  return z
    .record(id, entry)
    .refine((entries) => Object.keys(entries).length <= most, `A pack has at most ${most} ${part}`);
}

const cards = z.strictObject({
  survivors: byId("survivors", survivorValidator),
  talents: byId("talents", talentValidator),
  monsters: byId("monsters", monsterValidator),
  shapes: byId("shapes", shapeValidator),
  items: byId("items", itemValidator),
  /** Of items. */
  decks: byId("decks", deck),
  events: byId("events", eventValidator),
  sites: byId("sites", siteValidator),
  tiles: byId("tiles", tileValidator),
});

/** An author's name is a player's, of 24 characters that may each be a surrogate pair. */
const credit = z.strictObject({ id: name.optional(), name, author: text(48) });

export const packValidator = z.strictObject({
  ...packHead.shape,
  id,
  name,
  /** The published versions that it was copied from, the nearest first. */
  credits: z.array(credit).max(MAX_CREDITS).optional(),
  ...cards.shape,
  rules,
  difficulties: byDifficulty,
  missions: byId("missions", mission),
});

export type Cards = z.infer<typeof cards>;
export type Pack = z.infer<typeof packValidator>;
/** A pack that builds on another, and holds only what differs. */
export type PackPatch = Patch<Pack> & Pick<Pack, "format" | "version" | "id" | "name"> & { base: string };

/** There a null switches a rule off, so it has to outlast the merging of packs. */
function isRulesPatch(path: readonly string[]): boolean {
  return /^(missions\.\w+\.rules|(missions\.\w+\.)?difficulties\.\w+)\b/.test(path.join("."));
}

/** The whole of a pack that builds on another, not yet validated. It inherits all but its id and name. */
export function mergedInto(base: Pack, patch: object): unknown {
  return mergePatch(base, { id: null, name: null, ...patch, base: null }, isRulesPatch);
}

/** The pack's rules with every patch for that mission and difficulty, not yet validated. */
export function patchedRules(pack: Pack, played: Mission, difficulty: DifficultyId): unknown {
  const patches = [pack.difficulties[difficulty], played.rules, played.difficulties?.[difficulty]];
  return patches.reduce<unknown>((whole, patch) => mergePatch(whole, patch), pack.rules);
}

/** Of a pack that `readPack` gave. */
export function rulesFor(pack: Pack, played: Mission, difficulty: DifficultyId): Rules {
  return rules.parse(patchedRules(pack, played, difficulty));
}
