import { z } from "zod";
import { effects } from "./effects.ts";
import { iconLook, modelLook, tileLook } from "./looks.ts";
import { costs } from "./rules.ts";
import { between, deck, flag, id, name, PLAN_SIZE, scaled, sentence, text } from "./values.ts";

const profile = z.strictObject({
  name,
  look: modelLook,
  /** With none it is a thing, which never moves: a nest to destroy, or a generator to protect. */
  ap: between(0, 12),
  /** It dies, falls or goes down on taking this many. */
  wounds: between(1, 40),
  dice: between(1, 6),
  modifier: between(-5, 5),
});

export const survivorValidator = profile.extend({
  job: name,
  /** The one way in which this survivor's numbers differ, in words. */
  edge: sentence,
  startsWith: z.array(id).max(6),
  /** Those that differ from the rules' own. */
  costs: costs.partial().optional(),
  unjamsOn: between(2, 12),
  extraRange: between(-10, 10),
  extraHealing: between(0, 10),
  talent: id.optional(),
  /** Rule 57: nobody can choose it, and it only moves. `apAlone` is its allowance with no survivor beside it. */
  bystander: z.strictObject({ apAlone: between(0, 12) }).optional(),
});

export const monsterValidator = profile.extend({
  /** Whether it chooses its prey and its way (rule 38), or must take the shortest route (rule 37). */
  hunts: z.boolean(),
  /** Added to its wounds for each survivor that began the match. */
  woundsPerSurvivor: between(1, 10).optional(),
  /** There is only one, which comes once in a match. */
  isUnique: flag,
  /** Rule 49: it is a Shape, and this is the deck of what it may turn out to be. */
  conceals: deck.optional(),
  /** Rule 57: the Dread of its scream, if it is lit as the survivors' part of a round ends. */
  screams: between(1, 20).optional(),
  /** Rule 57: it wakes as that monster at a noise within `hears` squares, or if a survivor ends up touching it. */
  sleeps: z.strictObject({ monster: id, hears: between(0, 30) }).optional(),
  /** Rule 54: it is heard before it comes, and rises again unless one of these weapons felled it. */
  stalks: z.strictObject({ risesAfter: between(1, 20), killedBy: z.array(id).max(20) }).optional(),
  /** Rule 57: as it dies of its wounds, it deals so many to every model that touches it. */
  bursts: z.strictObject({ wounds: between(1, 20) }).optional(),
});

/** Rule 49. The Horde's player can choose one that has a price in Threat (rule 56). */
export const shapeValidator = z.strictObject({
  name,
  monsters: z.array(id).max(6),
  threat: between(0, 50).optional(),
});

const gun = z.strictObject({
  range: between(1, 30),
  hitsOn: between(2, 12),
  wounds: between(1, 20),
  /** Rule 51: how many it holds. Without this it never runs dry. */
  shots: between(1, 50).optional(),
  /** The Dread of a shot, if that is not the rules' own. */
  noise: between(0, 20).optional(),
});

/** An item with `gun` or `modifier` is a weapon; one with `heals` or `ap` can be used, once. */
export const itemValidator = z.strictObject({
  name,
  look: iconLook,
  gun: gun.optional(),
  modifier: between(0, 5).optional(),
  /** The wounds that a blow with it deals, if more than one. */
  wounds: between(2, 20).optional(),
  heals: between(1, 20).optional(),
  ap: between(1, 12).optional(),
  /** Slots that it adds. It takes none itself. */
  slots: between(1, 10).optional(),
  /** Rule 51: it fills a gun. */
  reloads: flag,
  opensLocks: flag,
  /** Rule 57: its holder cannot shoot or attack. */
  takesBothHands: flag,
});

function talentOf<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  /** `rest` is the rounds until it can be used again. With none it is used once a match. */
  const common = { name, text: sentence, ap: between(0, 12), rest: between(1, 50).optional() };
  return z.strictObject({ type: z.literal(type), ...common, ...fields });
}

const thrown = { range: between(1, 30), rounds: between(1, 20) };

/** Rule 55. */
export const talentValidator = z.discriminatedUnion("type", [
  talentOf("flare", { ...thrown, radius: between(0, 10) }),
  talentOf("noise", thrown),
  talentOf("shove", { squares: between(1, 10) }),
  talentOf("sprint", { gainsAp: between(1, 12) }),
  talentOf("barricade", {}),
  talentOf("steadyShot", { bonus: between(0, 10), extraWounds: between(0, 10) }),
  talentOf("patchUp", { heals: between(1, 20) }),
]);

/** Rule 57: a square with something to do on it, such as a switch or an alarm. */
export const siteValidator = z.strictObject({
  name,
  look: iconLook,
  /** What a survivor does there, as a button says it: "Stop the alarm". */
  task: name,
  /** How many times that has to be done, and the AP of each. */
  actions: scaled(between(1, 50)),
  ap: between(1, 12),
  /** The survivor must hold this. The last action uses it up. */
  needs: id.optional(),
  /** The Dread of each action, and of each round that begins with the task undone. */
  noise: between(1, 20).optional(),
  dreadPerRound: between(1, 20).optional(),
  whenDone: effects.optional(),
});

/** Rule 50. */
export const eventValidator = z.strictObject({ name, text: sentence, effects });

export const tileValidator = z.strictObject({
  name,
  look: tileLook,
  /** Drawn as `parsePlan` reads it. */
  plan: z.array(z.string().length(PLAN_SIZE)).length(PLAN_SIZE),
  /** The item that lies on its spot, `*` in the plan. */
  holds: id.optional(),
  /** Rule 40: the monster of Bioterror waits here, unless it has come already. */
  isLair: flag,
  /** Rule 55: the room's own rule, in a sentence. The fields below carry it out. */
  text: text(80).optional(),
  /** That rule in two or three words, for a plate on its wall. */
  sign: text(18).optional(),
  /** What its search marks draw from, if not the item deck. */
  deck: id.optional(),
  whenLaid: effects.optional(),
  whenEntered: effects.optional(),
});

export type Profile = z.infer<typeof profile>;
export type SurvivorProfile = z.infer<typeof survivorValidator>;
export type MonsterProfile = z.infer<typeof monsterValidator>;
export type Gun = z.infer<typeof gun>;
export type ItemCard = z.infer<typeof itemValidator>;
export type TalentCard = z.infer<typeof talentValidator>;
export type SiteCard = z.infer<typeof siteValidator>;
export type TileCard = z.infer<typeof tileValidator>;
