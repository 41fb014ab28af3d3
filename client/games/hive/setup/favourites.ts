import type { Favourite } from "../../../board/game-view.ts";

export const FAVOURITES: readonly Favourite[] = [
  { name: "Close quarters", blurb: "One location for every team.", houseRules: { locationsPerTeam: 1 } },
  { name: "Room to roam", blurb: "A ring of 13 or more.", houseRules: { minLocations: 13 } },
  {
    name: "Nowhere to hide",
    blurb: "One quiet day brings a quake of 2 Hits.",
    houseRules: { quietDaysToQuake: 1, quakeHits: 2 },
  },
  { name: "One prize", blurb: "A single Relic to fight over.", houseRules: { relicCount: 1 } },
];
