import type { Night } from "./validators.ts";

export const STRANGERS: Night["strangers"] = {
  firstNames: ["Ada", "Bram", "Cleo", "Emeka", "Farah", "Gil", "Hana", "Ivo", "Orla", "Pia", "Ravi", "Yuki"],
  lastNames: [
    "Abara",
    "Cole",
    "Duarte",
    "Finch",
    "Ito",
    "Kowal",
    "Moss",
    "Nagy",
    "Rahimi",
    "Sato",
    "Tierney",
  ],
  trades: [
    {
      job: "Night porter",
      figure: "caretaker",
      edge: "Blocking a door costs 1 AP, not 2.",
      change: { costs: { block: -1 } },
    },
    {
      job: "Vet",
      figure: "medic",
      edge: "Starts with a first aid kit as well.",
      change: { startsWith: ["firstAidKit"] },
    },
    {
      job: "Butcher",
      figure: "cook",
      edge: "Starts with a knife as well.",
      change: { startsWith: ["knife"] },
    },
    {
      job: "Security guard",
      figure: "officer",
      edge: "Reloading costs nothing.",
      change: { costs: { reload: -1 } },
    },
    {
      job: "Gamekeeper",
      figure: "ranger",
      edge: "Every gun reaches 2 squares further.",
      change: { extraRange: 2 },
    },
    {
      job: "Bouncer",
      figure: "boxer",
      edge: "Takes 5 wounds, but guns reach 2 squares less.",
      change: { wounds: 1, extraRange: -2 },
    },
    {
      job: "Postal worker",
      figure: "courier",
      edge: "Starts with a backpack as well.",
      change: { startsWith: ["backpack"] },
    },
    {
      job: "Cab driver",
      figure: "driver",
      edge: "A step backwards costs 1 AP, not 2.",
      change: { costs: { rearStep: -1 } },
    },
  ],
};
