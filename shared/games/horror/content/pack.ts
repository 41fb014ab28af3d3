import { z } from "zod";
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
import { type Mission, mission } from "./mission.ts";
import { byDifficulty, type DifficultyId, type Rules, rules } from "./rules.ts";
import { deck, id, name } from "./values.ts";

export const packHead = z.object({
  format: z.literal("holdout-pack"),
  version: z.literal(1),
  /** The pack that it builds on. The document is then a JSON Merge Patch of that one. */
  base: id.optional(),
});

const cards = z.strictObject({
  survivors: z.record(id, survivorValidator),
  talents: z.record(id, talentValidator),
  monsters: z.record(id, monsterValidator),
  shapes: z.record(id, shapeValidator),
  items: z.record(id, itemValidator),
  /** Of items. */
  decks: z.record(id, deck),
  events: z.record(id, eventValidator),
  sites: z.record(id, siteValidator),
  tiles: z.record(id, tileValidator),
});

export const packValidator = z.strictObject({
  ...packHead.shape,
  id,
  name,
  ...cards.shape,
  rules,
  difficulties: byDifficulty,
  missions: z.record(id, mission),
});

export type Cards = z.infer<typeof cards>;
export type Pack = z.infer<typeof packValidator>;
/** A pack that builds on another, and holds only what differs. */
export type PackPatch = Patch<Pack> & Pick<Pack, "format" | "version" | "id" | "name"> & { base: string };

/** The pack's rules with every patch for that mission and difficulty, not yet validated. */
export function patchedRules(pack: Pack, played: Mission, difficulty: DifficultyId): unknown {
  const patches = [pack.difficulties[difficulty], played.rules, played.difficulties?.[difficulty]];
  return patches.reduce<unknown>((whole, patch) => mergePatch(whole, patch), pack.rules);
}

/** Of a pack that `readPack` gave. */
export function rulesFor(pack: Pack, played: Mission, difficulty: DifficultyId): Rules {
  return rules.parse(patchedRules(pack, played, difficulty));
}
