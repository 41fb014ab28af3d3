import { escapeStages } from "./difficulties.ts";
import { LANDMARKS } from "./landmarks.ts";
import { PASSAGES } from "./passages.ts";
import { ROOMS } from "./rooms.ts";
import { SCENARIOS } from "./scenarios.ts";
import { SURVIVORS } from "./survivors.ts";
import type { Content } from "./types.ts";

export const MIN_SURVIVORS = 2;
export const MAX_SURVIVORS = 4;
export const MIN_PACK_SIZE = 6;
export const MAX_PACK_SIZE = 18;

export const CONTENT: Content = {
  survivors: SURVIVORS,
  monsters: {
    zombie: { name: "Zombie", ap: 3, wounds: 1, dice: 1, modifier: 0, hunts: false },
    fastZombie: { name: "Fast Zombie", ap: 5, wounds: 1, dice: 2, modifier: 0, hunts: true },
    hound: { name: "Zombie Hound", ap: 6, wounds: 1, dice: 1, modifier: 1, hunts: false },
    bioWeapon: { name: "Bio Weapon", ap: 4, wounds: 6, dice: 3, modifier: 1, hunts: true },
  },
  items: {
    handgun: { name: "Handgun", gun: { range: 6, hitsOn: 8, wounds: 1 } },
    shotgun: { name: "Shotgun", gun: { range: 3, hitsOn: 6, wounds: 2 } },
    submachineGun: { name: "Submachine gun", gun: { range: 5, hitsOn: 6, wounds: 1 } },
    rifle: { name: "Rifle", gun: { range: 12, hitsOn: 7, wounds: 2 } },
    knife: { name: "Knife", modifier: 1 },
    fireAxe: { name: "Fire axe", modifier: 2 },
    firstAidKit: { name: "First aid kit", heals: 2 },
    bandage: { name: "Bandage", heals: 1 },
    adrenaline: { name: "Adrenaline", ap: 3 },
    backpack: { name: "Backpack", slots: 2 },
    keyCard: { name: "Key card" },
  },
  deck: {
    handgun: 1,
    shotgun: 3,
    submachineGun: 3,
    rifle: 2,
    knife: 3,
    fireAxe: 2,
    firstAidKit: 4,
    bandage: 6,
    adrenaline: 4,
    backpack: 2,
  },
  tiles: { ...LANDMARKS, ...PASSAGES, ...ROOMS },
  packSize: 12,
  woundsPerLostAp: 2,
  maxItems: 4,
  maxWeapons: 2,
  maxMonsters: 40,
  forcesOn: 5,
  routeCosts: { closed: 1, blocked: 3 },
  encounters: [
    { monsters: [] },
    { monsters: ["zombie", "zombie"] },
    { monsters: ["zombie", "zombie", "zombie"] },
    { monsters: ["fastZombie", "zombie"] },
    { monsters: ["fastZombie", "fastZombie", "zombie"] },
    "bioterror",
  ],
  bioWeaponOn: 6,
  hounds: [1, 1, 2, 2, 3, 3],
  reinforcements: escapeStages(0.4, 0.85, 1.15),
  reinforcementDistance: 4,
  scenario: SCENARIOS.escape,
};
