import type { Mission, TilePack } from "../../../content/mission.ts";
import { copies, type Scaled } from "../../../content/values.ts";
import { PASSAGES } from "./passages.ts";

const EMPTY = { monsters: [] };
const SHAPE = { monsters: ["tunnelShape"] };
const SHAPE_AND_BLOATER = { monsters: ["tunnelShape", "bloater"] };

/** A mission's own steps of Dread. */
interface Steps {
  readonly arrivalEvery: Scaled;
  readonly overrunAt: Scaled;
}

/** The tunnels' own Shapes, events and encounters. Bioterror never brings the stalker here: only a mission does. */
export function tunnelRules(steps: Steps): Pick<Mission, "rules" | "difficulties"> {
  return {
    rules: {
      encounters: [EMPTY, EMPTY, SHAPE, SHAPE, SHAPE_AND_BLOATER, "bioterror"],
      bioterror: { monster: "bloater", on: 4 },
      dread: {
        ...steps,
        monster: "tunnelShape",
        events: copies({ waterRises: 1, cableShorts: 1, gasPocket: 1, sluiceDrops: 1, chalkArrow: 1 }),
      },
    },
    difficulties: {
      easy: { encounters: [EMPTY, EMPTY, EMPTY, SHAPE, SHAPE, SHAPE], dread: { perShot: 2 } },
      hard: {
        encounters: [EMPTY, SHAPE, SHAPE_AND_BLOATER, SHAPE_AND_BLOATER, "bioterror", "bioterror"],
        dread: { perRound: 3, perShot: 4 },
      },
    },
  };
}

export function tunnelPack(size: number, landmarks: TilePack["landmarks"]): TilePack {
  return { size, tiles: Object.keys(PASSAGES), landmarks, spare: "sewerCrossing" };
}
