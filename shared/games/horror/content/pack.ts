import { z } from "zod";
import { Refused, refuse, unknownName } from "../../../engine/refusal.ts";
import { parse } from "../../../engine/validation.ts";
import { getOwn } from "../../../util/collections.ts";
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
import { danglingReferences, type Fault } from "./references.ts";
import { byDifficulty, DIFFICULTY_IDS, type DifficultyId, rules } from "./rules.ts";
import { deck, id, name } from "./values.ts";

const head = z.object({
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

const wholePack = z.strictObject({
  ...head.shape,
  id,
  name,
  ...cards.shape,
  rules,
  difficulties: byDifficulty,
  missions: z.record(id, mission),
});

export type Cards = z.infer<typeof cards>;
export type Pack = z.infer<typeof wholePack>;
/** A pack that builds on another, and holds only what differs. */
export type PackPatch = Patch<Pack> & Pick<Pack, "format" | "version" | "id" | "name"> & { base: string };

/** The rules of one mission at one difficulty. Only a pack that `readPack` gave is sure to have valid ones. */
export function rulesFor(pack: Pack, played: Mission, difficulty: DifficultyId) {
  const patches = [pack.difficulties[difficulty], played.rules, played.difficulties?.[difficulty]];
  return rules.safeParse(patches.reduce<unknown>(mergePatch, pack.rules));
}

function patchFaults(pack: Pack): Fault[] {
  return Object.entries(pack.missions).flatMap(([key, played]) =>
    DIFFICULTY_IDS.flatMap((difficulty) =>
      (rulesFor(pack, played, difficulty).error?.issues ?? []).map(({ path, message }) => ({
        path: ["missions", key, "difficulties", difficulty, ...path],
        message,
      })),
    ),
  );
}

/** Checks a document, merged into the one of `bases` that it builds on. Throws `Refused`, with the place and cause. */
export function readPack(document: unknown, bases: Readonly<Record<string, Pack>> = {}): Pack {
  const { base } = parse(head, document);
  const under = base === undefined ? {} : getOwn(bases, base);
  if (!under) throw unknownName("pack", String(base), Object.keys(bases));
  const pack = parse(wholePack, mergePatch(under, document));
  const [fault] = [...patchFaults(pack), ...danglingReferences(pack)];
  if (fault) throw new Refused(refuse("malformed", `${fault.message} in "${fault.path.join(".")}"`));
  return pack;
}
