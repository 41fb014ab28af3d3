import backpack from "~icons/game-icons/backpack";
import bandage from "~icons/game-icons/bandage-roll";
import knife from "~icons/game-icons/bowie-knife";
import bullets from "~icons/game-icons/bullets";
import eggs from "~icons/game-icons/egg-clutch";
import door from "~icons/game-icons/exit-door";
import axe from "~icons/game-icons/fire-axe";
import kit from "~icons/game-icons/first-aid-kit";
import flame from "~icons/game-icons/flame";
import flamethrower from "~icons/game-icons/flamethrower";
import folder from "~icons/game-icons/full-folder";
import furnace from "~icons/game-icons/furnace";
import gasMask from "~icons/game-icons/gas-mask";
import bars from "~icons/game-icons/imprisoned";
import keyCard from "~icons/game-icons/key-card";
import lever from "~icons/game-icons/lever";
import bulb from "~icons/game-icons/light-bulb";
import coolBox from "~icons/game-icons/medical-pack-alt";
import speaker from "~icons/game-icons/megaphone";
import moon from "~icons/game-icons/moon";
import submachineGun from "~icons/game-icons/mp5";
import papers from "~icons/game-icons/papers";
import pistol from "~icons/game-icons/pistol-gun";
import plug from "~icons/game-icons/plug";
import generator from "~icons/game-icons/power-generator";
import mast from "~icons/game-icons/radio-tower";
import bell from "~icons/game-icons/ringing-bell";
import shotgun from "~icons/game-icons/sawed-off-shotgun";
import eye from "~icons/game-icons/semi-closed-eye";
import silence from "~icons/game-icons/sound-off";
import train from "~icons/game-icons/subway-train";
import sunrise from "~icons/game-icons/sunrise";
import van from "~icons/game-icons/surfer-van";
import syringe from "~icons/game-icons/syringe";
import valve from "~icons/game-icons/valve";
import rifle from "~icons/game-icons/winchester-rifle";
import type { MonsterProfile, Profile } from "../../../../shared/games/horror/content/cards.ts";
import type { Content } from "../../../../shared/games/horror/content/content.ts";
import type { Icon, ModelLook } from "../../../../shared/games/horror/content/looks.ts";
import { isMonsterId, kindIn } from "../../../../shared/games/horror/state/ids.ts";
import { getOwn, must } from "../../../../shared/util/collections.ts";

export const STEEL = "#7b8796";

/** How a model is told from the others, on the board and in the HUD. */
export interface Appearance {
  readonly look: ModelLook;
  readonly isMonster: boolean;
  readonly colour: string;
  /** The front edges of its base. */
  readonly bright: string;
  /** The top of its base. */
  readonly face: string;
  readonly isSilhouette?: boolean;
}

/** A survivor's base is coloured with a white front, and a monster's is black with a red one, so they differ by more than hue. */
export function survivorAppearance({ look }: Pick<Profile, "look">): Appearance {
  return { look, isMonster: false, colour: look.colour, bright: "#ffffff", face: look.colour };
}

export function monsterAppearance({ look }: Pick<Profile, "look">): Appearance {
  return { look, isMonster: true, colour: look.colour, bright: "#e5382f", face: "#1c0d10" };
}

const ICONS: Record<Icon, string> = {
  pistol,
  shotgun,
  submachineGun,
  rifle,
  knife,
  axe,
  kit,
  bandage,
  syringe,
  backpack,
  keyCard,
  bullets,
  bell,
  lever,
  door,
  sunrise,
  van,
  moon,
  bulb,
  plug,
  generator,
  mast,
  bars,
  folder,
  papers,
  eggs,
  furnace,
  train,
  flamethrower,
  valve,
  flame,
  eye,
  coolBox,
  silence,
  speaker,
  gasMask,
};

export const HORDE_APPEARANCE = monsterAppearance({
  look: { body: "average", pose: "shambling", colour: "#ff6b57" },
});

/** A stalker, or any other monster that is one of a kind. It overhangs its square, and has the deepest voice. */
export function isBoss({ stalks, isUnique }: MonsterProfile): boolean {
  return Boolean(stalks || isUnique);
}

/** Works for the dead too. */
export function appearanceOf({ survivors, monsters }: Content, id: string): Appearance {
  return isMonsterId(id)
    ? monsterAppearance(must(getOwn(monsters, kindIn(id)), `monster ${id}`))
    : survivorAppearance(must(getOwn(survivors, id), `survivor ${id}`));
}

/** The SVG of an item's, a site's or a mission's card. */
export function iconOf({ look }: { readonly look: { readonly icon: Icon } }): string {
  return ICONS[look.icon];
}

/** Rule 49: a known monster on a dark square. */
export function silhouetteOf(appearance: Appearance): Appearance {
  return { ...appearance, colour: "#3a414d", bright: "#8f4640", face: "#7d88a0", isSilhouette: true };
}
