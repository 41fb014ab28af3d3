import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { DoorAction } from "../../../../shared/games/horror/state/intents.ts";
import { isMonsterId } from "../../../../shared/games/horror/state/models.ts";
import type { Sound } from "../../../ui/sound.ts";

const STEP: Sound = [0.12, 0.2, 130, 0, 0, 0.04, 4];
const SHUFFLE: Sound = [0.14, 0.3, 60, 0.03, 0.04, 0.12, 4];
const SHOT: Sound = [0.7, 0.1, 260, 0, 0.02, 0.22, 4, 2, -6, 0, 0, 0, 0, 1.4];
const BLAST: Sound = [0.9, 0.1, 120, 0, 0.05, 0.4, 4, 2.5, -3, 0, 0, 0, 0, 1.8];
const CLICK: Sound = [0.4, 0.05, 900, 0, 0.01, 0.03, 2];
const THUD: Sound = [0.7, 0.1, 90, 0, 0.03, 0.14, 4, 1.5, -2];
const CRASH: Sound = [0.8, 0.1, 70, 0, 0.1, 0.45, 4, 3, 0, 0, 0, 0, 0.06, 1.6];
const CREAK: Sound = [0.25, 0.1, 150, 0.02, 0.05, 0.12, 2, 1, 2];
const HAMMER: Sound = [0.5, 0.05, 160, 0, 0.26, 0.05, 4, 1.5, 0, 0, 0, 0, 0.1, 0, 0, 0, 0, 1, 0, 0.5];
const CHIME: Sound = [0.3, 0, 520, 0.01, 0.06, 0.25, 0, 1, 0, 0, 260, 0.07];
const GROAN: Sound = [0.4, 0.2, 70, 0.12, 0.2, 0.4, 2, 1.5, -0.3, 0, 0, 0, 0, 0.3, 9];
const CRY: Sound = [0.3, 0.1, 330, 0.12, 0.04, 0.18, 2, 1.2, -3];
const SQUELCH: Sound = [0.4, 0.2, 110, 0.14, 0.05, 0.25, 3, 2, -1, 0, 0, 0, 0, 0.8];
const KNELL: Sound = [0.6, 0, 98, 0.15, 0.25, 1.3, 1, 1.4];
const ROAR: Sound = [0.9, 0, 46, 0.2, 0.7, 0.8, 2, 2.5, -0.05, 0, 0, 0, 0, 0.6, 14];

const DOOR_SOUNDS: Record<DoorAction, Sound> = {
  open: CREAK,
  close: THUD,
  unlock: CHIME,
  block: HAMMER,
  unblock: CREAK,
};

/** Each sound once, however many models make it together. */
export function soundsOf(events: readonly GameEvent[]): Sound[] {
  return [...new Set(events.map(soundOf))].filter((sound) => sound !== undefined);
}

function soundOf(event: GameEvent): Sound | undefined {
  switch (event.type) {
    case "stepped":
      return isMonsterId(event.model) ? SHUFFLE : STEP;
    case "shot":
      if (event.outcome === "jam") return CLICK;
      return /^(shotgun|rifle)/.test(event.item) ? BLAST : SHOT;
    case "wounded":
      return isMonsterId(event.model) ? undefined : CRY;
    case "died":
      return isMonsterId(event.model) ? SQUELCH : KNELL;
    case "abandoned":
      return KNELL;
    case "doorWorked":
      return DOOR_SOUNDS[event.action];
    case "doorAttacked":
      return event.forced ? CRASH : THUD;
    case "fought":
    case "tileLaid":
      return THUD;
    case "unjamTried":
    case "snapFireSet":
    case "pickedUp":
      return CLICK;
    case "searched":
    case "used":
    case "escaped":
      return CHIME;
    case "spawned":
      return event.kind === "bioWeapon" ? ROAR : GROAN;
    default:
      return undefined;
  }
}
