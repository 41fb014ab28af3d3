import { z } from "zod";
import { DECALS, FURNITURE, PROPS } from "./props.ts";
import { PLAN_SIZE } from "./values.ts";

/** What the art can draw. A card picks from these, so that no art depends on a card's id. */
const BODIES = [
  "slight",
  "average",
  "heavy",
  "bloated",
  "hulk",
  "hound",
  "spider",
  "sac",
  "nest",
  "shadow",
] as const;

const POSES = [
  "standing",
  "ready",
  "braced",
  "advancing",
  "sidelong",
  "wary",
  "running",
  "guarding",
  "cowering",
  "shambling",
  "dragging",
  "reaching",
  "lunging",
  "screaming",
  "sleeping",
] as const;

const HAIR = [
  "balding",
  "cropped",
  "short",
  "bob",
  "long",
  "ponytail",
  "bun",
  "braids",
  "curls",
  "wild",
] as const;

const BEARDS = ["stubble", "moustache", "goatee", "full"] as const;

const HEADGEAR = [
  "peakedCap",
  "flatCap",
  "beanie",
  "beret",
  "toque",
  "brimmedHat",
  "fedora",
  "cycleHelmet",
  "fireHelmet",
  "goggles",
  "bandages",
] as const;

const OUTFITS = [
  "jacket",
  "uniform",
  "hiVis",
  "apron",
  "overalls",
  "vest",
  "coat",
  "gown",
  "stripes",
  "rags",
  "bare",
] as const;

const GEAR = [
  "glasses",
  "scarf",
  "towel",
  "radio",
  "camera",
  "boxingGloves",
  "medicalBag",
  "parcel",
  "bedroll",
  "airTank",
  "guitar",
  "broom",
  "wrench",
  "lantern",
  "dripStand",
  "ballAndChain",
  "steeringWheel",
  "busBadge",
  "trainBadge",
  "signalFlag",
  "flask",
  "magnifier",
] as const;

const MARKS = ["blood", "ribs", "claws", "growths", "spines"] as const;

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

const BUILDINGS = ["office", "clinic", "underground"] as const;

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

/** What a place sounds like: rain on its roof, the hum of its machines, or water dripping underground. */
const AMBIENCES = ["rain", "hum", "drips"] as const;

export type Icon = (typeof ICONS)[number];
export type Ambience = (typeof AMBIENCES)[number];
export type Building = (typeof BUILDINGS)[number];
export type Floor = (typeof FLOORS)[number];

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'A colour is written like "#3b92f7"');

/**
 * The parts of a model's figure and portrait. Only the first four bodies are human: the others have
 * `skin` and `marks`, a hulk has `clothes` too, and they ignore the rest.
 */
export const modelLook = z.strictObject({
  body: z.enum(BODIES),
  /** Of its base, and of its name wherever that is shown. */
  colour,
  pose: z.enum(POSES).optional(),
  skin: colour.optional(),
  /** Without it the head is bald. */
  hair: z.enum(HAIR).optional(),
  hairColour: colour.optional(),
  beard: z.enum(BEARDS).optional(),
  headgear: z.enum(HEADGEAR).optional(),
  /** If that is not the outfit's. */
  headgearColour: colour.optional(),
  outfit: z.enum(OUTFITS).optional(),
  /** The outfit's colour, if that is not `colour`. */
  clothes: colour.optional(),
  /** Worn or carried for show. The weapon in hand comes from the model's items. */
  gear: z.array(z.enum(GEAR)).max(3).readonly().optional(),
  marks: z.array(z.enum(MARKS)).max(MARKS.length).readonly().optional(),
});

export type ModelLook = z.infer<typeof modelLook>;

export const iconLook = z.strictObject({ icon: z.enum(ICONS) });
export const missionLook = iconLook.extend({ ambience: z.enum(AMBIENCES).optional() });

/** Along the side of a plan. */
const SQUARES = (PLAN_SIZE - 1) / 2;
const offset = z
  .int()
  .min(0)
  .max(SQUARES - 1);
const extent = z.int().min(1).max(SQUARES);

export const MAX_DECALS = 8;

export const tileLook = z.strictObject({
  floor: z.enum(FLOORS),
  colour,
  /** Its walls and its wear. An office's, if it is absent. */
  building: z.enum(BUILDINGS).optional(),
  /** What each kind of furniture in the plan is drawn as. Its squares take these in reading order, round and round. */
  props: z
    .partialRecord(
      z.enum(Object.values(FURNITURE)),
      z
        .array(z.enum(PROPS))
        .min(1)
        .max(SQUARES ** 2),
    )
    .optional(),
  /** What lies flat on the floor, from the bottom up. */
  decals: z
    .array(
      z.strictObject({
        decal: z.enum(DECALS),
        /** The column, row, width and height of its squares in the plan. */
        area: z
          .tuple([offset, offset, extent, extent])
          .refine(
            ([x, y, width, height]) => Math.max(x + width, y + height) <= SQUARES,
            "A decal lies within its tile",
          ),
        /** Quarter turns clockwise. */
        turns: z.int().min(0).max(3).optional(),
      }),
    )
    .max(MAX_DECALS)
    .optional(),
});

const cardsWith = (look: z.ZodType) => z.record(z.string(), z.object({ look }));

/** Every look in a match's content. Art puts their colours into SVG and CSS as they are. */
export const contentLooks = z.object({
  survivors: cardsWith(modelLook),
  monsters: cardsWith(modelLook),
  items: cardsWith(iconLook),
  sites: cardsWith(iconLook),
  tiles: cardsWith(tileLook),
  mission: z.object({ look: missionLook }),
});
