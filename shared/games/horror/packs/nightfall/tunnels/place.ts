import type { Place } from "../places.ts";
import { EVENTS, MONSTERS, SHAPES } from "./cards.ts";
import { FURNACE } from "./furnace.ts";
import { LAST_TRAIN } from "./last-train.ts";
import { METRO } from "./metro.ts";
import { NEST } from "./nest.ts";
import { PASSAGES } from "./passages.ts";
import { SEWERS } from "./sewers.ts";

const SHARED: Place = {
  monsters: MONSTERS,
  shapes: SHAPES,
  events: EVENTS,
  tiles: { ...PASSAGES, ...SEWERS, ...METRO },
};

/** Each mission comes with the cards that only it uses. */
export const TUNNELS = [SHARED, NEST, FURNACE, LAST_TRAIN];
