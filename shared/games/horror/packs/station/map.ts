import type { Mission, TilePack } from "../../content/mission.ts";
import { LANDMARKS } from "./landmarks.ts";
import { PASSAGES } from "./passages.ts";
import { ROOMS } from "./rooms.ts";

export const STATION = { ...LANDMARKS, ...PASSAGES, ...ROOMS };

export function placed(card: string, x: number, y: number, turns: number): Mission["map"]["layout"][number] {
  return { card, cell: { x, y }, turns };
}

export const FRONT_HALL = placed("frontHall", 0, 0, 0);

/** The way to the key card, and then to the Exit. */
export function wayOut(size: number): TilePack {
  return {
    size,
    tiles: Object.keys({ ...PASSAGES, ...ROOMS }),
    landmarks: [
      { tile: "crimeLab", third: "middle" },
      { tile: "exit", third: "bottom" },
    ],
    spare: "crossing",
  };
}
