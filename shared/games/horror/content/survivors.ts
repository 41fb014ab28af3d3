import { COSTS, type SurvivorProfile } from "./types.ts";

/** What every survivor has, before its edge. */
export const ANY_SURVIVOR: Omit<SurvivorProfile, "name" | "job" | "edge"> = {
  ap: 6,
  wounds: 4,
  dice: 2,
  modifier: 0,
  startsWith: ["handgun"],
  costs: COSTS,
  unjamsOn: 5,
  extraRange: 0,
  extraHealing: 0,
};

export const SURVIVORS = {
  mara: {
    ...ANY_SURVIVOR,
    name: "Mara Quill",
    job: "Patrol officer",
    edge: "Snap Fire costs her 1 AP, not 2.",
    costs: { ...COSTS, snapFire: 1 },
  },
  ines: {
    ...ANY_SURVIVOR,
    name: "Ines Okafor",
    job: "Paramedic",
    edge: "Bandages and first aid kits give her 1 more wound back.",
    extraHealing: 1,
  },
  teo: {
    ...ANY_SURVIVOR,
    name: "Teo Brandt",
    job: "Line cook",
    edge: "He starts with a knife as well, but his guns reach 2 squares less.",
    startsWith: ["handgun", "knife"],
    extraRange: -2,
  },
  juno: {
    ...ANY_SURVIVOR,
    name: "Juno Park",
    job: "Bike courier",
    edge: "Breaking away from hand-to-hand costs her nothing extra.",
    costs: { ...COSTS, breakAway: 0 },
  },
  walt: {
    ...ANY_SURVIVOR,
    name: "Walt Hargrove",
    job: "Caretaker",
    edge: "Blocking a door costs him 1 AP, not 2.",
    costs: { ...COSTS, block: 1 },
  },
  sasha: {
    ...ANY_SURVIVOR,
    name: "Sasha Reyes",
    job: "Park ranger",
    edge: "Every gun reaches 2 squares further in Sasha's hands.",
    extraRange: 2,
  },
} satisfies Record<string, SurvivorProfile>;
