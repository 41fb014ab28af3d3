import { mapValues, times } from "../../../../../shared/util/collections.ts";
import { position } from "../../../../support/horror.ts";

const TALENTS = {
  mara: "steadyShot",
  ines: "patchUp",
  teo: "shove",
  juno: "sprint",
  walt: "barricade",
  sasha: "flare",
  dev: "noise",
};
const NEVER = 1000;

/** The numbers that these tests depend on, so that the pack can be tuned without them. Dread brings nothing. */
const NUMBERS = {
  content: {
    survivors: mapValues(TALENTS, (talent) => ({ talent, ap: 6, wounds: 4, dice: 2, modifier: 0 })),
    monsters: {
      zombie: { ap: 3, wounds: 1, dice: 2, modifier: 0 },
      fastZombie: { ap: 5, wounds: 1, dice: 2, modifier: 0 },
      hound: { ap: 5, wounds: 1, dice: 1, modifier: 1 },
      bioWeapon: { ap: 2, wounds: 1, dice: 2, modifier: 0, stalks: { risesAfter: 2, killedBy: [] } },
      shape: { ap: 4, conceals: ["zombie", "rats", "twoZombies", "twoHounds"] },
    },
    shapes: {
      rats: { name: "Rats", monsters: [], threat: null },
      zombie: { name: "A Zombie", monsters: ["zombie"], threat: null },
      twoZombies: { name: "Two Zombies", monsters: ["zombie", "zombie"], threat: 3 },
      twoHounds: { name: "Two Hounds", monsters: ["hound", "hound"], threat: 6 },
    },
    items: { handgun: { gun: { range: 6, hitsOn: 6, wounds: 1, shots: 6, noise: null } } },
    talents: {
      steadyShot: { ap: 1, rest: 3, bonus: 2, extraWounds: 2 },
      patchUp: { ap: 2, rest: null, heals: 1 },
      shove: { ap: 0, rest: 2, squares: 2 },
      sprint: { ap: 0, rest: 2, gainsAp: 3 },
      barricade: { ap: 0, rest: 2 },
      flare: { ap: 0, rest: 3, range: 4, radius: 1, rounds: 2 },
      noise: { ap: 1, rest: 4, range: 8, rounds: 2 },
    },
  },
  rules: {
    costs: { swap: 2, reload: 1, lift: 2 },
    woundsPerLostAp: 2,
    forcesOn: 6,
    encounters: times(6, () => ({ monsters: [] })),
    reinforcementDistance: 4,
    darkness: { lightBonus: 1 },
    dread: {
      perRound: 1,
      risesEvery: 4,
      perShot: 2,
      perBurstDoor: 1,
      arrivalEvery: NEVER,
      eventEvery: NEVER,
      overrunAt: NEVER,
    },
    teeth: { margin: 4 },
    down: { lasts: 2, liftedAp: 3 },
    replacements: { after: 2 },
    threat: { perDread: 3, reach: 7, placeShape: 4, jamDoor: 2, cutLights: 2 },
  },
  mission: { triggers: [], losing: { deaths: 3 } },
};

/** Options for Nightfall with those numbers. A null in `options` stays, to remove what it names from the content. */
export function nightOptions(options = {}) {
  const overlay = (base, over) =>
    base?.constructor === Object && over?.constructor === Object
      ? {
          ...base,
          ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, overlay(base[key], value)])),
        }
      : over;
  return overlay({ scenario: "nightfall", ...NUMBERS }, options);
}

/** A `position` in Nightfall. `dread` is where the track stands, and `top` names the next Shape cards. */
export function night(drawing, { dread = 0, top = [], ...options } = {}) {
  const match = position(drawing, nightOptions({ tops: { "shape:shape": top }, ...options }));
  return match.given({ type: "dreadChanged", by: dread, cause: "effect" });
}

export const SHOOT = { type: "shoot", item: "handgun", target: "zombie-1" };
export const HIT = [6, 6];
export const MISS = [1, 2];

/** Faces for attacks between models with two dice each. */
export const ATTACKER_WINS = [6, 6, 1, 1];
export const tied = (attacks) => times(4 * attacks, () => 3);

export const step = (way, model) => ({ type: "step", way, ...(model && { model }) });

export function walk(...ways) {
  return { type: "walk", path: ways.map((way) => step(way)) };
}

export function typesOf(events) {
  return events.map(({ type }) => type);
}
