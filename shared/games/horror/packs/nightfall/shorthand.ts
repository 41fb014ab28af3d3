/* What the cards and missions of more than one place are written with. */

import type { MonsterProfile } from "../../content/cards.ts";
import type { Effect, EffectOf } from "../../content/effects.ts";
import { copies } from "../../content/values.ts";

export const LIGHTS_ON: Effect = { type: "lights", room: "here", on: true };

/** A room's rule. */
export const LIT = { text: "Its lights start on.", sign: "Lights on", whenLaid: [LIGHTS_ON] };

export function spawnIn(tile: string, ...monsters: string[]): EffectOf<"spawn"> {
  return { type: "spawn", monsters, room: { tile } };
}

/** Every place's Shapes are alike until they are revealed. */
export function shapeConcealing(counts: Readonly<Record<string, number>>): MonsterProfile {
  return {
    name: "Shape",
    look: { body: "shadow", colour: "#9aa3b5" },
    ap: 4,
    wounds: 1,
    dice: 2,
    modifier: 0,
    hunts: false,
    conceals: copies(counts),
  };
}
