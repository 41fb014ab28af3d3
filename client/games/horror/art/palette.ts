export const BLOOD = "#8e1420";
export const STEEL = "#7b8796";
export const DARK_STEEL = "#39424f";
export const WOOD = "#76543a";
export const DARK_WOOD = "#4a3324";
export const PAPER = "#c9c4b4";
