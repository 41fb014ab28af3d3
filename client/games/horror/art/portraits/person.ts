import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { BONE, GORE, paintsOf } from "../figures/paints.ts";
import {
  clipped,
  cord,
  fill,
  flat,
  hashOf,
  lumaOf,
  moved,
  pair,
  SHADOW,
  solid,
  stroke,
  symmetric,
} from "./brush.ts";
import {
  EXPRESSIONS,
  type Expression,
  eyesAndNose,
  type Features,
  FRECKLES,
  IN_PAIN,
  MODELLING,
  mouth,
  SENSELESS,
  WRINKLES,
} from "./face.ts";
import { BEARDS, HAIRSTYLES, LIP, strandColour } from "./hair.ts";
import { HEADGEAR } from "./headgear.ts";
import { marksOf } from "./marks.ts";
import { GEAR, type Gear, OUTFITS, SHOULDERS } from "./outfits.ts";

export type Condition = "well" | "hurt" | "down" | "dead";

interface Build {
  readonly head: string;
  /** The width of the shoulders and of the head, as a share of the average. */
  readonly shoulders: number;
  readonly width: number;
}

export const BUILDS = {
  slight: {
    head: symmetric("M0,19C12,19 19,27 19,40L19,50C18,60 12,68 6,72.5Q3,74.5 0,74.5"),
    shoulders: 0.86,
    width: 0.97,
  },
  average: {
    head: symmetric("M0,19C12,19 19,27 19,40L19,51C18.5,61 16,66 9,73Q5,75.5 0,75.5"),
    shoulders: 1,
    width: 1,
  },
  heavy: {
    head: symmetric("M0,19C12,19 19,27 19,40L19.5,54C20,64 18,69 11,74.5Q6,77 0,77"),
    shoulders: 1.2,
    width: 1.07,
  },
  bloated: {
    head: symmetric("M0,19C12,19 18,27 19,40C28,56 28,74 13,80Q6,82 0,82"),
    shoulders: 1.5,
    width: 1.12,
  },
} satisfies Record<string, Build>;

const FINE_HAIR: readonly ModelLook["hair"][] = ["bob", "long", "ponytail", "bun", "braids", "curls"];
const OPEN_HEADGEAR: readonly ModelLook["headgear"][] = [undefined, "goggles"];
const BELOW_A_HAT = symmetric("M0,29L20,29Q24,36 50,66L50,104L0,104");
const BESIDE_THE_NECK = symmetric("M0,0L50,0L50,104L13,104L11,66L0,66");
const EAR = "M18 46Q24 42 23 50Q22 57 18 57z";

const WOUND =
  fill("M-17 30L-7 32Q-9 38-12 40L-13 52Q-11 58-13.5 64Q-17 58-16 50L-19 46z", GORE) +
  fill("M3 68l3-1l.5 9h-2.5z", GORE);
const PLASTER = `<g stroke-linecap="square">${cord("M8 54l7 6", 3, BONE) + cord("M15 54l-7 6", 3, BONE)}</g>`;

/** A head and shoulders. */
export function person(look: ModelLook, build: Build, isUndead: boolean, condition: Condition): string {
  const { skin, clothes } = paintsOf(look);
  const gear = (look.gear ?? []).map((each) => GEAR[each]);
  const gearOn = (place: keyof Gear) => gear.map((each) => each[place] ?? "").join("");
  const marks = marksOf(look);
  const { back, front } = head(look, build, isUndead, condition, marks.face + gearOn("face"));

  const bust =
    solid(SHOULDERS, skin, fill("M-12 68H14V88Q0 86-12 76z", SHADOW)) +
    OUTFITS[look.outfit ?? "jacket"](clothes);
  const isLimp = condition === "down" || condition === "dead";
  const tilt = isLimp ? 24 : isUndead ? -9 : 2 * (hashOf(look.colour) % 4) - 3;
  const pose = `rotate(${tilt} 0 70) translate(0 ${isLimp ? -1 : -5}) scale(${1.08 * build.width} 1.08)`;
  return (
    marks.behind +
    gearOn("behind") +
    moved(`scale(${build.shoulders} 1)`, bust) +
    moved(pose, clipped(BESIDE_THE_NECK, back)) +
    marks.chest +
    gearOn("chest") +
    moved(pose, front) +
    gearOn("held")
  );
}

function head(look: ModelLook, build: Build, isUndead: boolean, condition: Condition, extras: string) {
  const { skin, hair: hairColour, headgear } = paintsOf(look);
  const features: Features = {
    expression: expressionOf(look, isUndead, condition),
    browColour: hairColour,
    isFine: !look.beard && FINE_HAIR.includes(look.hair),
    isUndead,
    variant: hashOf(skin + hairColour),
  };
  const hair = look.hair && HAIRSTYLES[look.hair];
  const hasHat = !OPEN_HEADGEAR.includes(look.headgear);
  const underHat = (markup: string) => (hasHat ? clipped(BELOW_A_HAT, markup) : markup);
  const strands = (path: string) => stroke(path, 0.8, strandColour(lumaOf(hairColour)));
  const beard = look.beard && BEARDS[look.beard];
  const isStubble = look.beard === "stubble";

  const onSkin = [
    MODELLING,
    hasHat && fill("M-30 20H30V45Q0 39-30 42z", SHADOW),
    hair && moved("translate(1 2.5)", fill(hair.front, SHADOW)),
    (isUndead || isGrey(hairColour)) && WRINKLES,
    isGinger(hairColour) && FRECKLES,
    beard && isStubble && fill(beard, `${hairColour}55`),
    condition !== "well" && WOUND,
  ];
  const front = [
    pair(flat(EAR, skin)) + fill(EAR, SHADOW),
    solid(build.head, skin, shown(onSkin)),
    beard &&
      !isStubble &&
      solid(beard, hairColour, strands("M-14 66l1 6M-8 73l1 6M0 74v7M8 73l-1 6M14 66l-1 6")),
    look.beard === "full" && fill(LIP, skin),
    // The features sit left of centre, which turns the head to the light.
    moved("translate(-1)", eyesAndNose(features) + mouth(features) + extras),
    hair && underHat(solid(hair.front, hairColour, strands(hair.strands))),
    look.headgear && HEADGEAR[look.headgear](headgear),
    condition === "hurt" && PLASTER,
  ];
  return { back: hair?.back ? underHat(solid(hair.back, hairColour)) : "", front: shown(front) };
}

function shown(layers: readonly (string | false | undefined)[]): string {
  return layers.filter(Boolean).join("");
}

function expressionOf({ pose }: ModelLook, isUndead: boolean, condition: Condition): Expression {
  if (condition === "well") return EXPRESSIONS[pose ?? (isUndead ? "shambling" : "standing")];
  return condition === "hurt" ? IN_PAIN : SENSELESS;
}

/** Red less blue, which is near 0 for grey. */
function warmthOf(colour: string): number {
  return Number.parseInt(colour.slice(1, 3), 16) - Number.parseInt(colour.slice(5), 16);
}

function isGrey(hair: string): boolean {
  return lumaOf(hair) > 50 && Math.abs(warmthOf(hair)) < 16;
}

function isGinger(hair: string): boolean {
  return warmthOf(hair) > 125;
}
