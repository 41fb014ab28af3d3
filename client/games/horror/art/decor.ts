import type { LANDMARKS } from "../../../../shared/games/horror/packs/station/landmarks.ts";
import type { PASSAGES } from "../../../../shared/games/horror/packs/station/passages.ts";
import type { ROOMS } from "../../../../shared/games/horror/packs/station/rooms.ts";
import { getOwn } from "../../../../shared/util/collections.ts";
import type { Floor } from "./floors.ts";

type Card = keyof (typeof LANDMARKS & typeof PASSAGES & typeof ROOMS);
type Decor = readonly [floor: Floor, colour: string];

const DECOR: Record<Card, Decor> = {
  frontHall: ["chequer", "#3b4554"],
  crimeLab: ["ceramic", "#28505a"],
  exit: ["concrete", "#2b4739"],
  crossing: ["chequer", "#3c3f47"],
  atrium: ["chequer", "#4b4538"],
  squadRoom: ["carpet", "#2b3a55"],
  stairwell: ["treadPlate", "#373c43"],
  booking: ["chequer", "#3a4840"],
  canteen: ["chequer", "#553a36"],
  lockerRoom: ["ceramic", "#33445a"],
  garage: ["concrete", "#35373a"],
  briefingRoom: ["carpet", "#3c3552"],
  longCorridor: ["boards", "#403830"],
  records: ["boards", "#483c2b"],
  dispatch: ["carpet", "#244348"],
  gym: ["boards", "#57422a"],
  cells: ["concrete", "#3a4048"],
  firingRange: ["concrete", "#45422f"],
  morgue: ["ceramic", "#36494b"],
  boilerRoom: ["treadPlate", "#4c3329"],
  showers: ["ceramic", "#2b4a60"],
  kennels: ["concrete", "#483b2e"],
  interrogation: ["concrete", "#2f3542"],
  infirmary: ["ceramic", "#375247"],
  kitchen: ["ceramic", "#4c483b"],
  serverRoom: ["treadPlate", "#26324a"],
  workshop: ["treadPlate", "#433e33"],
  armoury: ["treadPlate", "#343f30"],
  evidenceStore: ["concrete", "#42373f"],
  chiefsOffice: ["carpet", "#4f2830"],
};

export function decorOf(card: string): Decor {
  return getOwn(DECOR, card) ?? DECOR.crossing;
}
