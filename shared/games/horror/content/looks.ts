import { z } from "zod";

/** What the art can draw. A card picks from these, so that no art depends on a card's id. */
const FIGURES = [
  "officer",
  "medic",
  "cook",
  "courier",
  "caretaker",
  "ranger",
  "busker",
  "firefighter",
  "driver",
  "mechanic",
  "boxer",
  "reporter",
  "shambler",
  "runner",
  "hound",
  "brute",
  "shadow",
  "prisoner",
  "detective",
  "bloater",
  "sac",
  "nest",
  "mother",
  "conductor",
  "screamer",
  "sleeper",
  "patient",
] as const;

const ICONS = [
  "pistol",
  "shotgun",
  "submachineGun",
  "rifle",
  "knife",
  "axe",
  "kit",
  "bandage",
  "syringe",
  "backpack",
  "keyCard",
  "bullets",
  "bell",
  "lever",
  "door",
  "sunrise",
  "van",
  "moon",
  "bulb",
  "plug",
  "generator",
  "mast",
  "bars",
  "folder",
  "papers",
  "eggs",
  "furnace",
  "train",
  "flamethrower",
  "valve",
  "flame",
  "eye",
  "coolBox",
  "silence",
  "speaker",
  "gasMask",
] as const;

const FLOORS = [
  "chequer",
  "ceramic",
  "boards",
  "carpet",
  "concrete",
  "treadPlate",
  "wetBrick",
  "ballast",
] as const;

export type Figure = (typeof FIGURES)[number];
export type Icon = (typeof ICONS)[number];
export type Floor = (typeof FLOORS)[number];

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'A colour is written like "#3b92f7"');

export const modelLook = z.strictObject({ figure: z.enum(FIGURES), colour });
export const iconLook = z.strictObject({ icon: z.enum(ICONS) });
export const tileLook = z.strictObject({ floor: z.enum(FLOORS), colour });
