import type { PackPatch } from "../../content/pack.ts";
import { byParty, copies } from "../../content/values.ts";
import { HOSPITAL } from "./hospital/place.ts";
import { withPlaces } from "./places.ts";
import { shapeConcealing } from "./shorthand.ts";
import { STATION } from "./station/place.ts";
import { SURVIVORS, TALENTS } from "./survivors.ts";
import { TUNNELS } from "./tunnels/place.ts";

const EMPTY = { monsters: [] };
const SHAPE = { monsters: ["shape"] };
const SHAPE_AND_ZOMBIE = { monsters: ["shape", "zombie"] };

/** What every place shares. */
const COMMON: PackPatch = {
  format: "holdout-pack",
  version: 1,
  id: "nightfall",
  name: "Nightfall",
  base: "classic",
  survivors: SURVIVORS,
  talents: TALENTS,
  monsters: {
    zombie: { dice: 2 },
    hound: { ap: 5 },
    bioWeapon: { wounds: 5, modifier: 0, stalks: { risesAfter: 3, killedBy: [] } },
    shape: shapeConcealing({ rats: 2, zombie: 4, twoZombies: 3, fastZombie: 2, twoHounds: 1 }),
  },
  shapes: {
    rats: { name: "Rats", monsters: [] },
    zombie: { name: "A Zombie", monsters: ["zombie"] },
    twoZombies: { name: "Two Zombies", monsters: ["zombie", "zombie"], threat: 2 },
    fastZombie: { name: "A Fast Zombie", monsters: ["fastZombie"], threat: 2 },
    twoHounds: { name: "Two Hounds", monsters: ["hound", "hound"], threat: 5 },
  },
  items: {
    handgun: { gun: { hitsOn: 6, shots: 6 } },
    shotgun: { gun: { hitsOn: 4, shots: 3 } },
    submachineGun: { gun: { hitsOn: 5, shots: 8 } },
    rifle: { gun: { hitsOn: 5, shots: 4 } },
    fireAxe: { modifier: 1, wounds: 2 },
    ammunition: { name: "Ammunition", look: { icon: "bullets" }, reloads: true },
  },
  decks: {
    items: copies({
      ammunition: 6,
      shotgun: 2,
      submachineGun: 1,
      rifle: 1,
      knife: 3,
      fireAxe: 2,
      firstAidKit: 3,
      bandage: 5,
      adrenaline: 3,
      backpack: 1,
    }),
    armoury: copies({ ammunition: 4, shotgun: 2, submachineGun: 1, rifle: 1 }),
    medicine: copies({ firstAidKit: 3, bandage: 2, adrenaline: 1 }),
    tools: copies({ knife: 2, fireAxe: 2 }),
  },
  rules: {
    maxParty: 6,
    forcesOn: 6,
    encounters: [EMPTY, EMPTY, SHAPE, SHAPE, SHAPE_AND_ZOMBIE, "bioterror"],
    reinforcements: [],
    actTogether: true,
    changePlaces: true,
    darkness: { lightBonus: 1 },
    dread: {
      perRound: 2,
      risesEvery: 5,
      perShot: 3,
      perBurstDoor: 1,
      monster: "shape",
      arrivalEvery: byParty(30, 9, 6, 5, 4),
      events: copies({ lightsFail: 1, windowBreaks: 1, alarm: 1, doorJams: 1, radio: 1 }),
      eventEvery: byParty(30, 20, 20, 20, 20),
      overrunAt: byParty(140, 101, 90, 105, 103),
    },
    teeth: { margin: 4 },
    down: { lasts: 2, liftedAp: 3 },
    replacements: { after: 2 },
    threat: { perDread: 3, reach: 7, placeShape: 4, jamDoor: 2, cutLights: 2 },
  },
  difficulties: {
    easy: {
      encounters: [EMPTY, EMPTY, EMPTY, SHAPE, SHAPE, SHAPE],
      reinforcements: null,
      woundsPerLostAp: 4,
      teeth: { margin: 3 },
      dread: { arrivalEvery: byParty(30, 12, 8, 6, 5), overrunAt: byParty(150, 130, 120, 130, 140) },
    },
    hard: {
      encounters: [SHAPE, SHAPE, SHAPE_AND_ZOMBIE, SHAPE_AND_ZOMBIE, "bioterror", "bioterror"],
      reinforcements: null,
      dread: { overrunAt: byParty(105, 94, 82, 85, 95) },
    },
  },
  missions: { escape: null, holdOut: null, lastSeats: null },
};

/** Classic, with rules 46 to 56 switched on. */
export const NIGHTFALL = withPlaces(COMMON, [...STATION, HOSPITAL, ...TUNNELS]);
