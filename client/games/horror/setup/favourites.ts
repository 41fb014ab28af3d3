import type { Favourite } from "../../../board/game-view.ts";

export const FAVOURITES: readonly Favourite[] = [
  {
    name: "Heroes",
    blurb: "Survivors have 7 AP and 6 wounds.",
    houseRules: { "survivors.ap": 7, "survivors.wounds": 6 },
  },
  {
    name: "Light on your feet",
    blurb: "Backing off costs no extra.",
    houseRules: { "costs.rearStep": 1, "costs.breakAway": 0 },
  },
  { name: "Action film", blurb: "Guns never run dry.", houseRules: { limitedShots: 0 } },
  { name: "Lights on", blurb: "Nothing is dark, and nothing hides.", houseRules: { darkness: 0, shapes: 0 } },
  { name: "Silencers", blurb: "A shot adds no Dread.", houseRules: { "dread.perShot": 0 } },
  {
    name: "No second chances",
    blurb: "The fallen die, and nobody comes.",
    houseRules: { down: 0, replacements: 0 },
  },
  {
    name: "All at once",
    blurb: "Act together, and pass each other.",
    houseRules: { actTogether: 1, changePlaces: 1 },
  },
  { name: "Lights out", blurb: "Play by torchlight.", houseRules: { darkness: 1 } },
];
