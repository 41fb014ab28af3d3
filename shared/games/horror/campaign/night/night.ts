import { ENDINGS } from "./endings.ts";
import { ROADS } from "./roads.ts";
import { STOPS } from "./stops.ts";
import { STRANGERS } from "./strangers.ts";
import { ADVANCES, SCARS } from "./traits.ts";
import { type Night, nightValidator } from "./validators.ts";

/** Stored campaigns hold the ids of its roads, advances and scars, so none may be renamed or removed. */
export const NIGHT = nightValidator.parse({
  name: "The Long Night",
  legs: [
    { hour: "Ten at night", effect: "The night is young.", twist: {} },
    {
      hour: "Midnight",
      effect: "The dead grow bold: every monster has +1 in hand-to-hand.",
      twist: { monsterModifier: 1 },
    },
    {
      hour: "Two in the morning",
      effect: "The dead do not tire: every monster has +1 in hand-to-hand.",
      twist: { monsterModifier: 1 },
    },
    {
      hour: "Four in the morning",
      effect: "The streets are full: 30% more Shapes come, and every monster has +1 in hand-to-hand.",
      twist: { shapes: 30, monsterModifier: 1 },
    },
    {
      hour: "First light",
      effect: "The whole town is up: 60% more Shapes come, and every monster has +1 in hand-to-hand.",
      twist: { shapes: 60, monsterModifier: 1 },
    },
  ],
  roads: ROADS,
  stops: STOPS,
  advances: ADVANCES,
  scars: SCARS,
  endings: ENDINGS,
  strangers: STRANGERS,
} satisfies Night);
