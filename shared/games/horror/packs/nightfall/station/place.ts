import type { Place } from "../places.ts";
import { EVENTS, ROOM_RULES, SITES } from "./cards.ts";
import { nightfall } from "./nightfall.ts";

export const STATION: Place = {
  events: EVENTS,
  sites: SITES,
  tiles: ROOM_RULES,
  missions: { nightfall },
};
