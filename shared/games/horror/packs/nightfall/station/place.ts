import type { Place } from "../places.ts";
import { BLACKOUT } from "./blackout.ts";
import { EVENTS, ROOM_RULES, SITES } from "./cards.ts";
import { CASE_FILE } from "./case-file.ts";
import { LOCKDOWN } from "./lockdown.ts";
import { nightfall } from "./nightfall.ts";
import { RADIO_ROOM } from "./radio-room.ts";

/** What its missions share, and then each with the cards of its own. */
export const STATION: Place[] = [
  { events: EVENTS, sites: SITES, tiles: ROOM_RULES, missions: { nightfall } },
  BLACKOUT,
  RADIO_ROOM,
  LOCKDOWN,
  CASE_FILE,
];
