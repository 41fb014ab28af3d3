import type { Place } from "../places.ts";
import { BYSTANDERS, EVENTS, ITEMS, MONSTERS, SHAPES, SITES } from "./cards.ts";
import { LANDMARKS } from "./landmarks.ts";
import { quietWard } from "./quiet-ward.ts";
import { ROOMS } from "./rooms.ts";
import { serum } from "./serum.ts";
import { WARDS } from "./wards.ts";
import { witness } from "./witness.ts";

export const HOSPITAL: Place = {
  survivors: BYSTANDERS,
  monsters: MONSTERS,
  shapes: SHAPES,
  items: ITEMS,
  events: EVENTS,
  sites: SITES,
  tiles: { ...LANDMARKS, ...WARDS, ...ROOMS },
  missions: { witness, serum, quietWard },
};
