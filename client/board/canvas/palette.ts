/** A canvas cannot read CSS variables, so these repeat the page's colour tokens. */
export const INK = "#ece8df";
export const NIGHT = "#0b0e13";
export const ACCENT = "#f2b84b";
export const GOOD = "#7fd6a0";
export const BAD = "#ff8575";

/** Laid over another colour, for an edge that catches the light or one that is in shade. */
export const SHEEN = "#ffffff26";
export const SHADE = "#00000055";
