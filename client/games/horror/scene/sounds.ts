import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { isMonsterId, kindIn } from "../../../../shared/games/horror/state/ids.ts";
import type { DoorAction } from "../../../../shared/games/horror/state/intents.ts";
import { itemCard } from "../../../../shared/games/horror/state/inventory.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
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
const SCRAPE: Sound = [0.16, 0.3, 420, 0.1, 0.06, 0.2, 4, 1, -1, 0, 0, 0, 0.07, 2];
const STING: Sound = [0.55, 0, 740, 0, 0.18, 0.6, 2, 2, -0.6, 0, 46, 0.04, 0, 0.2, 22];
const SQUEAK: Sound = [0.2, 0.1, 2100, 0, 0.2, 0.08, 0, 1, 6, 0, 0, 0, 0.07];
const HEARTBEAT: Sound = [0.8, 0, 52, 0.01, 0.3, 0.15, 0, 1, 0, 0, 0, 0, 0.22, 0, 0, 0, 0, 1, 0, 0.5];
const FOOTFALLS: Sound = [0.9, 0, 38, 0.01, 0.9, 0.3, 4, 1.5, 0, 0, 0, 0, 0.4, 0.2, 0, 0, 0, 1, 0, 0.5];
const RACK: Sound = [0.4, 0.05, 520, 0, 0.14, 0.03, 4, 1, 0, 0, 0, 0, 0.09, 0, 0, 0, 0, 1, 0, 0.5];
const HISS: Sound = [0.3, 0.1, 1400, 0.04, 0.35, 0.4, 4, 1, 0, 0, 0, 0, 0, 6];
const CLATTER: Sound = [0.4, 0.1, 980, 0.12, 0.2, 0.12, 1, 2, -2, 0, 0, 0, 0.08, 0.4];
const POWER_UP: Sound = [0.25, 0, 60, 0.15, 0.2, 0.2, 2, 1, 0.6];
const POWER_DOWN: Sound = [0.4, 0, 170, 0, 0.2, 0.6, 2, 1, -0.4];

const DOOR_SOUNDS: Record<DoorAction, Sound> = {
  open: CREAK,
  close: THUD,
  unlock: CHIME,
  block: HAMMER,
  unblock: CREAK,
};

/** Each sound once, however many models make it together. */
export function soundsOf(events: readonly GameEvent[], table: Table): Sound[] {
  return [...new Set(events.map((event) => soundOf(event, table)))].filter((sound) => sound !== undefined);
}

function soundOf(event: GameEvent, table: Table): Sound | undefined {
  switch (event.type) {
    case "stepped":
      if (!isMonsterId(event.model)) return STEP;
      return monsterProfile(table, kindIn(event.model)).conceals ? SCRAPE : SHUFFLE;
    case "swapped":
    case "sprinted":
      return STEP;
    case "shot":
      if (event.outcome === "jam") return CLICK;
      return (itemCard(table, kindIn(event.item)).gun?.wounds ?? 1) > 1 ? BLAST : SHOT;
    case "wounded":
      return isMonsterId(event.model) ? undefined : CRY;
    case "died":
      return isMonsterId(event.model) ? SQUELCH : KNELL;
    case "abandoned":
    case "eventTurned":
      return KNELL;
    case "doorWorked":
      return DOOR_SOUNDS[event.action];
    case "doorAttacked":
      return event.forced ? CRASH : THUD;
    case "fought":
    case "shoved":
    case "doorsSet":
    case "tileLaid":
      return THUD;
    case "unjamTried":
    case "snapFireSet":
    case "pickedUp":
    case "steadied":
      return CLICK;
    case "searched":
    case "used":
    case "escaped":
    case "lifted":
    case "patchedUp":
    case "survivorJoined":
    case "objectiveMet":
      return CHIME;
    case "spawned": {
      const { isUnique, stalks, conceals } = monsterProfile(table, event.kind);
      if (conceals) return SCRAPE;
      return isUnique || stalks ? ROAR : GROAN;
    }
    case "shapeRevealed":
      return table.content.shapes[event.card]?.monsters.length ? STING : SQUEAK;
    case "screamed":
      return STING;
    case "marked":
    case "wentDown":
      return HEARTBEAT;
    case "stalkerHeard":
      return FOOTFALLS;
    case "stalkerFell":
    case "stalkerDestroyed":
    case "collapsed":
    case "burst":
      return CRASH;
    case "reloaded":
      return RACK;
    case "landed":
      return event.thrown.radius === undefined ? CLATTER : HISS;
    case "lightsSet":
      return event.on ? POWER_UP : POWER_DOWN;
    case "worked":
      return event.isDone ? CHIME : HAMMER;
    default:
      return undefined;
  }
}
