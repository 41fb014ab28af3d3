/** A canvas cannot read CSS variables, so the first five repeat the page's colour tokens. */
export const INK = "#ece8df";
export const NIGHT = "#0b0e13";
export const ACCENT = "#f2b84b";
export const GOOD = "#7fd6a0";
export const BAD = "#ff8575";

export const BLOOD = "#8e1420";
export const STEEL = "#7b8796";
export const DARK_STEEL = "#39424f";
export const WOOD = "#76543a";
export const DARK_WOOD = "#4a3324";
export const PAPER = "#c9c4b4";

/** Laid over another colour, for an edge that catches the light or one that is in shade. */
export const SHEEN = "#ffffff26";
export const SHADE = "#00000055";
