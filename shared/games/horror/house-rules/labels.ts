/* The name, rule and range of each number of a rule marked H. The ranges lie within those that a pack allows. */

import type { NumberSpec, Unit } from "../../../engine/house-rules.ts";

export const AP: Unit = ["AP", "AP"];
export const DREAD: Unit = ["Dread", "Dread"];
export const ROUNDS: Unit = ["round"];
export const SQUARES: Unit = ["square"];
export const WOUNDS: Unit = ["wound"];
export const COPIES: Unit = ["copy", "copies"];
const THREAT: Unit = ["Threat", "Threat"];

export function spec(rule: number, label: string, least: number, most: number, unit?: Unit): NumberSpec {
  return { rule, label, least, most, unit };
}

export type Specs = Readonly<Record<string, NumberSpec>>;

/** By key in the rules' `costs`. Turning and passing are the source's. */
export const COST_NUMBERS: Specs = {
  step: spec(12, "a step forwards or sideways", 1, 4, AP),
  rearStep: spec(12, "a step backwards", 1, 6, AP),
  door: spec(14, "opening, closing, unblocking or unlocking a door", 1, 4, AP),
  block: spec(14, "blocking a door", 0, 6, AP),
  shoot: spec(19, "a shot", 1, 6, AP),
  unjam: spec(21, "an attempt to unjam", 1, 6, AP),
  snapFire: spec(23, "setting Snap Fire", 0, 6, AP),
  attack: spec(25, "a survivor's attack", 1, 6, AP),
  breakAway: spec(29, "breaking away, on top of the step", 0, 6, AP),
  search: spec(33, "searching", 0, 6, AP),
  pickUp: spec(33, "picking up", 0, 6, AP),
  use: spec(33, "using an item", 0, 6, AP),
  swap: spec(47, "changing places", 1, 6, AP),
  reload: spec(51, "reloading", 0, 6, AP),
  lift: spec(53, "lifting a teammate", 0, 6, AP),
};

/** By dotted path in the rules. */
export const RULE_NUMBERS: Specs = {
  woundsPerLostAp: spec(2, "wounds that take 1 AP off a survivor", 1, 12),
  "bioterror.on": spec(40, "the least roll on which Bioterror brings its worst", 1, 6),
  reinforcementDistance: spec(42, "how far from the survivors monsters come in", 1, 12, ["step"]),
  maxMonsters: spec(42, "the most monsters on the board", 10, 60),
  "darkness.lightBonus": spec(48, "how much less a shot needs under lights or a flare", 0, 6),
  "dread.perRound": spec(50, "what a round adds", 1, 20, DREAD),
  "dread.risesEvery": spec(50, "rounds after which a round adds 1 more", 1, 50),
  "dread.perShot": spec(50, "what a shot adds", 0, 20, DREAD),
  "dread.perBurstDoor": spec(50, "what a door burst open adds", 0, 20, DREAD),
  "dread.arrivalEvery": spec(50, "the gap between Shapes", 2, 200, DREAD),
  "dread.eventEvery": spec(50, "the gap between events", 5, 200, DREAD),
  "dread.overrunAt": spec(50, "the step at which the survivors are overrun", 10, 500, DREAD),
  "teeth.margin": spec(52, "by how much a monster must lose its attack to be hurt", 1, 10),
  "down.lasts": spec(53, "how long a fallen survivor lives", 1, 10, ROUNDS),
  "down.liftedAp": spec(53, "what a lifted survivor has for that round", 0, 12, AP),
  "replacements.after": spec(53, "the wait for a new survivor", 1, 10, ROUNDS),
  "threat.perDread": spec(56, "what gives 1 Threat", 1, 20, DREAD),
  "threat.reach": spec(56, "how near a survivor Threat is spent", 1, 30, SQUARES),
  "threat.placeShape": spec(56, "marking a square for a Shape", 1, 20, THREAT),
  "threat.jamDoor": spec(56, "jamming a door", 1, 20, THREAT),
  "threat.cutLights": spec(56, "cutting the lights", 1, 20, THREAT),
};

/** This and the rest are by dotted path in a card, and each label follows the card's name. */
const MODEL_NUMBERS = {
  ap: spec(2, "AP", 1, 12),
  wounds: spec(2, "wounds", 1, 20),
  dice: spec(25, "dice", 1, 6),
  modifier: spec(25, "modifier", -3, 5),
} satisfies Specs;

export const SURVIVOR_NUMBERS = {
  ...MODEL_NUMBERS,
  extraRange: spec(19, "extra range", -5, 10, SQUARES),
  unjamsOn: spec(21, "roll to unjam", 3, 12),
  extraHealing: spec(33, "extra healing", 0, 5, WOUNDS),
} satisfies Specs;

export const BYSTANDER_NUMBERS: Specs = {
  ap: spec(57, "AP", 1, 12),
  "bystander.apAlone": spec(57, "AP when alone", 1, 12),
  wounds: spec(57, "wounds", 1, 20),
};

export const MONSTER_NUMBERS: Specs = {
  ...MODEL_NUMBERS,
  woundsPerSurvivor: spec(2, "extra wounds for each survivor", 1, 10),
  "stalks.risesAfter": spec(54, "time to rise again", 1, 20, ROUNDS),
  screams: spec(57, "scream", 1, 20, DREAD),
  "bursts.wounds": spec(57, "burst", 1, 10, WOUNDS),
  "sleeps.hears": spec(57, "hearing", 0, 15, SQUARES),
};

export const ITEM_NUMBERS: Specs = {
  "gun.range": spec(19, "range", 1, 20, SQUARES),
  "gun.hitsOn": spec(19, "roll to hit", 3, 12),
  "gun.wounds": spec(19, "wounds", 1, 10),
  modifier: spec(25, "modifier", 0, 5),
  heals: spec(33, "healing", 1, 10, WOUNDS),
  ap: spec(33, "extra AP", 1, 12),
  slots: spec(33, "extra slots", 1, 6),
  "gun.noise": spec(50, "noise", 0, 20, DREAD),
  "gun.shots": spec(51, "shots", 1, 30),
};

export const TALENT_NUMBERS: Specs = {
  ap: spec(55, "cost", 0, 6, AP),
  rest: spec(55, "rest", 1, 20, ROUNDS),
  range: spec(55, "range", 1, 20, SQUARES),
  radius: spec(55, "radius", 0, 6, SQUARES),
  rounds: spec(55, "duration", 1, 10, ROUNDS),
  squares: spec(55, "push", 1, 6, SQUARES),
  gainsAp: spec(55, "extra AP", 1, 12),
  bonus: spec(55, "bonus to hit", 0, 10),
  extraWounds: spec(55, "extra wounds", 0, 10),
  heals: spec(55, "healing", 1, 10, WOUNDS),
};

export const SHAPE_NUMBERS: Specs = { threat: spec(56, "price as a Shape card", 0, 20, THREAT) };

export const SITE_NUMBERS: Specs = {
  actions: spec(57, "actions needed", 1, 20),
  dreadPerRound: spec(50, "noise each round", 1, 20, DREAD),
};

const switchOf = (rule: number, label: string, help: string) => ({ rule, label, help });

/** The rules of Nightfall. Where one is a field of the rules, its key is that field's. */
export const SWITCHES = {
  actTogether: switchOf(46, "acting together", "All survivors act at once, and not one after another."),
  changePlaces: switchOf(47, "changing places", "A survivor can pass a teammate beside it."),
  darkness: switchOf(48, "darkness", "Only torches, lights and flares show what is there."),
  shapes: switchOf(49, "Shapes", "What comes in is unknown until lit. Without them, it comes as a monster."),
  dread: switchOf(
    50,
    "Dread",
    "Time and noise bring Shapes and events. Without it there is no Threat, and monsters come by rule 42.",
  ),
  limitedShots: switchOf(51, "limited shots", "Guns run dry, and Ammunition fills them."),
  teeth: switchOf(52, "teeth", "A monster that narrowly loses its own attack is only held off."),
  down: switchOf(53, "down, not out", "A survivor with no wounds left can still be lifted."),
  replacements: switchOf(53, "new survivors", "A player whose last survivor has died gets another."),
  stalker: switchOf(54, "the stalker", "It is heard before it comes, and rises again after it falls."),
  rooms: switchOf(55, "room rules", "Some rooms have a rule. Those that the mission needs always keep it."),
  talents: switchOf(55, "talents", "Each survivor has an action of its own."),
  threat: switchOf(56, "Threat", "The Horde's player buys Shapes, jammed doors and darkness."),
};
