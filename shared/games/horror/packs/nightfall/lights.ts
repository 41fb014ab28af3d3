import type { Effect } from "../../content/effects.ts";

export const LIGHTS_ON: Effect = { type: "lights", room: "here", on: true };

/** A room's rule. */
export const LIT = { text: "Its lights start on.", whenLaid: [LIGHTS_ON] };
