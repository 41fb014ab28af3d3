import type { SurvivorProfile } from "../../content/cards.ts";

/** What every survivor has, before its edge. */
export const ANY_SURVIVOR: Omit<SurvivorProfile, "name" | "look" | "job" | "edge"> = {
  ap: 6,
  wounds: 4,
  dice: 2,
  modifier: 0,
  startsWith: ["handgun"],
  unjamsOn: 5,
  extraRange: 0,
  extraHealing: 0,
};

export const SURVIVORS = {
  mara: {
    ...ANY_SURVIVOR,
    name: "Mara Quill",
    look: { figure: "officer", colour: "#3b92f7" },
    job: "Patrol officer",
    edge: "Snap Fire costs her 1 AP, not 2.",
    costs: { snapFire: 1 },
  },
  ines: {
    ...ANY_SURVIVOR,
    name: "Ines Okafor",
    look: { figure: "medic", colour: "#c9879b" },
    job: "Paramedic",
    edge: "Bandages and first aid kits give her 1 more wound back.",
    extraHealing: 1,
  },
  teo: {
    ...ANY_SURVIVOR,
    name: "Teo Brandt",
    look: { figure: "cook", colour: "#ff7a1f" },
    job: "Line cook",
    edge: "He starts with a knife as well, but his guns reach 2 squares less.",
    startsWith: ["handgun", "knife"],
    extraRange: -2,
  },
  juno: {
    ...ANY_SURVIVOR,
    name: "Juno Park",
    look: { figure: "courier", colour: "#fbe93a" },
    job: "Bike courier",
    edge: "Breaking away from hand-to-hand costs her nothing extra.",
    costs: { breakAway: 0 },
  },
  walt: {
    ...ANY_SURVIVOR,
    name: "Walt Hargrove",
    look: { figure: "caretaker", colour: "#d8c9ff" },
    job: "Caretaker",
    edge: "Blocking a door costs him 1 AP, not 2.",
    costs: { block: 1 },
  },
  sasha: {
    ...ANY_SURVIVOR,
    name: "Sasha Reyes",
    look: { figure: "ranger", colour: "#bafadc" },
    job: "Park ranger",
    edge: "Every gun reaches 2 squares further in Sasha's hands.",
    extraRange: 2,
  },
} satisfies Record<string, SurvivorProfile>;
