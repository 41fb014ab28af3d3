import type { Sprite } from "../../../board/sprite.ts";
import type { Moment } from "../../../board/timeline.ts";
import { type Beat, isQuake } from "./beats.ts";

/** In board units. */
const SWAY = 0.14;

/** The whole hive shakes while a quake is announced or strikes. */
export function shaken({ beat, progress }: Moment<Beat>, sprites: Sprite[]): Sprite[] {
  const [first] = beat.events;
  if (first.type !== "quakeAnnounced" && !isQuake(first)) return sprites;
  const sway = SWAY * (1 - progress);
  const [across, down] = [sway * Math.sin(progress * 30), sway * Math.sin(progress * 19)];
  return sprites.map((sprite) => ({ ...sprite, x: sprite.x + across, y: sprite.y + down }));
}
