import type { Label, Labels } from "./label.ts";

const ROOM: Label = {
  name: "Where",
  words: {
    here: "This room",
    beside: "The rooms next door",
    near: "The nearest empty room",
    far: "The furthest empty room",
    any: "A random empty room",
    all: "Every room",
  },
  other: "A named room",
};

export const EFFECT_LABELS: Labels = {
  effects: { name: "What happens" },
  effect: { name: "Effect" },
  room: ROOM,
  tile: { name: "Room" },
  item: { name: "Item" },
  monster: { name: "Monster" },
  monsters: { name: "Monsters", entry: "monster" },

  "effect.say": { name: "Say a line", help: "Tell the players something." },
  "say.text": { name: "Line", start: "Something moves in the dark." },
  "effect.spawn": { name: "Spawn monsters", help: "Bring them onto the board." },
  "spawn.room": { ...ROOM, none: "Where reinforcements come" },
  "effect.door": { name: "Change doors", help: "Open, close, block, lock or seal them." },
  "effect.door.door": {
    name: "Which",
    words: { exit: "The way out", nearest: "The nearest door" },
    other: "The doors of a room",
  },
  state: { name: "Becomes", words: { closed: "Closed and unlocked" } },
  "effect.destroy": { name: "Destroy monsters", help: "Every monster in a room dies for good." },
  "effect.wake": { name: "Wake sleepers", help: "Every sleeper in a room wakes." },
  "effect.lights": { name: "Switch lights", help: "Light or darken a room." },
  "lights.on": { name: "Lights on", start: true },
  "effect.give": { name: "Give an item", help: "To a survivor, or onto the floor of a room." },
  "give.room": { ...ROOM, none: "To whoever set it off" },
  "effect.cache": { name: "Add a search mark", help: "It draws from a deck of your choice." },
  "cache.deck": { name: "Deck" },
  "effect.site": { name: "Place a site", help: "A square with a task on it, such as a switch." },
  "site.site": { name: "Site" },
  "effect.join": { name: "Add a bystander", help: "Someone joins the nearest survivor." },
  "join.survivor": { name: "Who" },
  "effect.dread": { name: "Change Dread", help: "Raise it or lower it." },
  by: { name: "By", help: "Below 0 it falls.", start: 5 },
  "effect.collapse": {
    name: "Collapse a room",
    help: "It caves in, unless that would cut off an objective.",
  },
  "effect.objective": { name: "Reveal an objective", help: "Bring in one that is hidden." },
  "effect.objective.objective": { name: "Objective" },
  "effect.oneOf": { name: "Draw lots", help: "One of several outcomes, by chance." },
  choices: { name: "Outcomes", entry: "outcome" },
};
