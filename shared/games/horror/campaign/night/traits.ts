import type { Night } from "./validators.ts";

export const ADVANCES: Night["advances"] = {
  quickDraw: {
    name: "Quick draw",
    text: "Snap Fire and reloading each cost 1 AP less.",
    change: { costs: { snapFire: -1, reload: -1 } },
  },
  longShot: {
    name: "Long shot",
    text: "Guns reach 2 squares further. Starts each mission with Ammunition.",
    change: { extraRange: 2, startsWith: ["ammunition"] },
  },
  brawler: { name: "Brawler", text: "Rolls 1 more die in hand-to-hand.", change: { dice: 1 } },
  stubborn: { name: "Stubborn", text: "Takes 1 more wound before going down.", change: { wounds: 1 } },
  secondWind: { name: "Second wind", text: "Has 1 more AP each round.", change: { ap: 1 } },
  oldHand: { name: "Old hand", text: "The talent comes back 2 rounds sooner.", change: { rest: -2 } },
  fieldDressing: {
    name: "Field dressing",
    text: "Starts each mission with a bandage. Bandages and first aid kits give 1 more wound back.",
    change: { extraHealing: 1, startsWith: ["bandage"] },
  },
  magpie: {
    name: "Magpie",
    text: "Searching and picking up cost 1 AP less. Starts each mission with a backpack.",
    change: { costs: { search: -1, pickUp: -1 }, startsWith: ["backpack"] },
  },
  slippery: {
    name: "Slippery",
    text: "Breaking away, stepping backwards and changing places each cost 1 AP less.",
    change: { costs: { breakAway: -1, rearStep: -1, swap: -1 } },
  },
  guardian: {
    name: "Guardian",
    text: "Lifting a teammate costs 2 AP less. Blocking a door costs 1 AP less.",
    change: { costs: { lift: -2, block: -1 } },
  },
  woodcutter: {
    name: "Woodcutter",
    text: "Starts each mission with a fire axe.",
    change: { startsWith: ["fireAxe"] },
  },
  liveWire: {
    name: "Live wire",
    text: "Starts each mission with Adrenaline. Using an item costs 1 AP less.",
    change: { costs: { use: -1 }, startsWith: ["adrenaline"] },
  },
};

/** Each takes one thing and gives another. */
export const SCARS: Night["scars"] = {
  limp: {
    name: "Limp",
    text: "Has 1 AP less, but has learnt to stand and fight: +1 in hand-to-hand.",
    change: { ap: -1, modifier: 1 },
  },
  oneEye: {
    name: "One good eye",
    text: "Guns reach 2 squares less, but rolls 1 more die in hand-to-hand.",
    change: { extraRange: -2, dice: 1 },
  },
  fever: {
    name: "Fever",
    text: "Goes down 1 wound sooner, but burns with 1 more AP each round.",
    change: { wounds: -1, ap: 1 },
  },
  numb: {
    name: "Numb",
    text: "Searching and reloading cost 1 AP more, but takes 1 more wound before going down.",
    change: { costs: { search: 1, reload: 1 }, wounds: 1 },
  },
  jumpy: {
    name: "Jumpy",
    text: "The talent comes back 2 rounds later, but Snap Fire and breaking away cost 1 AP less.",
    change: { rest: 2, costs: { snapFire: -1, breakAway: -1 } },
  },
  grudge: {
    name: "Grudge",
    text: "Breaking away and stepping backwards cost 1 AP more, but has +1 in hand-to-hand.",
    change: { costs: { breakAway: 1, rearStep: 1 }, modifier: 1 },
  },
};
