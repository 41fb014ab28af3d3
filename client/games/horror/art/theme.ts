import backpack from "~icons/game-icons/backpack";
import bandage from "~icons/game-icons/bandage-roll";
import knife from "~icons/game-icons/bowie-knife";
import brute from "~icons/game-icons/brute";
import cook from "~icons/game-icons/chef-toque";
import cyclist from "~icons/game-icons/cycling";
import exitDoor from "~icons/game-icons/exit-door";
import fireAxe from "~icons/game-icons/fire-axe";
import firstAidKit from "~icons/game-icons/first-aid-kit";
import handcuffs from "~icons/game-icons/handcuffs";
import keyCard from "~icons/game-icons/key-card";
import wrench from "~icons/game-icons/monkey-wrench";
import submachineGun from "~icons/game-icons/mp5";
import nurse from "~icons/game-icons/nurse-female";
import pine from "~icons/game-icons/pine-tree";
import handgun from "~icons/game-icons/pistol-gun";
import risingHand from "~icons/game-icons/raise-zombie";
import runner from "~icons/game-icons/run";
import shotgun from "~icons/game-icons/sawed-off-shotgun";
import zombie from "~icons/game-icons/shambling-zombie";
import sunrise from "~icons/game-icons/sunrise";
import van from "~icons/game-icons/surfer-van";
import adrenaline from "~icons/game-icons/syringe";
import rifle from "~icons/game-icons/winchester-rifle";
import wolf from "~icons/game-icons/wolf-head";
import type { ScenarioId } from "../../../../shared/games/horror/content/scenarios.ts";
import type { ItemKind, MonsterKind } from "../../../../shared/games/horror/content/types.ts";
import type { SURVIVORS } from "../../../../shared/games/horror/packs/nightfall/survivors.ts";
import type { Model } from "../../../../shared/games/horror/state/table.ts";
import { getOwn } from "../../../../shared/util/collections.ts";
import { NIGHT } from "../../../board/canvas/palette.ts";

export const BLOOD = "#8e1420";
export const STEEL = "#7b8796";
export const DARK_STEEL = "#39424f";
export const WOOD = "#76543a";
export const DARK_WOOD = "#4a3324";
export const PAPER = "#c9c4b4";

/** How a model is told from the others, on the board and in the HUD. */
export interface Appearance {
  readonly emblem: string;
  readonly colour: string;
  /** The front edges of its base. */
  readonly bright: string;
  /** The top of its base, and the emblem on it. */
  readonly face: string;
  readonly ink: string;
}

/** Survivors are dark on light and monsters light on dark, so the sides differ by more than hue. */
function survivor(emblem: string, colour: string): Appearance {
  return { emblem, colour, bright: "#ffffff", face: colour, ink: NIGHT };
}

function monster(emblem: string, colour: string): Appearance {
  return { emblem, colour, bright: colour, face: "#1c0d10", ink: colour };
}

/** They differ in lightness as well as hue, to stay apart for the colour-blind. */
const SURVIVOR_APPEARANCES: Record<keyof typeof SURVIVORS, Appearance> = {
  mara: survivor(handcuffs, "#3b92f7"),
  ines: survivor(nurse, "#c9879b"),
  teo: survivor(cook, "#ff7a1f"),
  juno: survivor(cyclist, "#fbe93a"),
  walt: survivor(wrench, "#d8c9ff"),
  sasha: survivor(pine, "#bafadc"),
};

const MONSTER_APPEARANCES: Record<MonsterKind, Appearance> = {
  zombie: monster(zombie, "#a9d65c"),
  fastZombie: monster(runner, "#b9ecff"),
  hound: monster(wolf, "#ff6b57"),
  bioWeapon: monster(brute, "#ee6bff"),
};

export const HORDE_APPEARANCE = monster(risingHand, "#ff6b57");

export function survivorAppearance(id: string): Appearance {
  return getOwn(SURVIVOR_APPEARANCES, id) ?? SURVIVOR_APPEARANCES.mara;
}

export function appearanceOf({ id, kind }: Pick<Model, "id" | "kind">): Appearance {
  return kind === "survivor" ? survivorAppearance(id) : MONSTER_APPEARANCES[kind];
}

export const SCENARIO_ICONS: Record<ScenarioId, string> = {
  escape: exitDoor,
  holdOut: sunrise,
  lastSeats: van,
};

export const ITEM_ICONS: Record<ItemKind, string> = {
  handgun,
  shotgun,
  submachineGun,
  rifle,
  knife,
  fireAxe,
  firstAidKit,
  bandage,
  adrenaline,
  backpack,
  keyCard,
};
