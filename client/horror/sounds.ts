import type { GameEvent } from "../../shared/horror/events.ts";
import type { Sound } from "../ui/sound.ts";

const CLICK: Sound = [0.4, 0.05, 900, 0, 0.01, 0.03, 2];
const THUD: Sound = [0.7, 0.1, 90, 0, 0.03, 0.14, 4, 1.5, -2];
const CHIME: Sound = [0.3, 0, 520, 0.01, 0.06, 0.25, 0, 1, 0, 0, 260, 0.07];
const GROAN: Sound = [0.4, 0.2, 70, 0.12, 0.2, 0.4, 2, 1.5, -0.3, 0, 0, 0, 0, 0.3, 9];

/** The sound of a beat, from the event that opens it. */
export function soundOf(event: GameEvent): Sound | undefined {
  switch (event.type) {
    case "stepped":
      return [0.12, 0.2, 130, 0, 0, 0.04, 4];
    case "shot":
      return event.outcome === "jam" ? CLICK : [0.7, 0.1, 260, 0, 0.02, 0.22, 4, 2, -6, 0, 0, 0, 0, 1.4];
    case "doorWorked":
      return [0.25, 0.1, 150, 0.02, 0.05, 0.12, 2, 1, 2];
    case "fought":
    case "doorAttacked":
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
    case "encountered":
      return event.monsters.length > 0 ? GROAN : undefined;
    case "reinforced":
    case "abandoned":
      return GROAN;
    default:
      return undefined;
  }
}
