import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";

export const BLACK = "#1b1b22";
export const WHITE = "#f4f1e8";
export const BONE = "#eadfc2";
export const GORE = "#a3151f";
export const MAW = "#2b070b";
export const METAL = "#b4bfcb";
export const GUNMETAL = "#4a525f";
export const GLASS = "#cfe9f5";
export const TIMBER = "#9a6236";
export const LEATHER = "#5a3b26";
export const BRASS = "#f0c040";
export const RED = "#d8322a";
export const EYE = "#fff0a8";
export const RED_EYE = "#ff5a3c";
export const SINEW = "#a8323c";
/** Laid over another colour. */
export const FOLD = "#00000048";
export const GLINT = "#ffffff55";

/** A look's colours, with those that it leaves out filled in. */
export function paintsOf(look: ModelLook) {
  const { skin = "#d2a17c", hairColour = "#33261e", clothes = look.colour, headgearColour = clothes } = look;
  return { skin, hair: hairColour, clothes, headgear: headgearColour };
}
