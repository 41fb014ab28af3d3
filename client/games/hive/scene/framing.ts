import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { findUnit, unitsAt, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import { inflate } from "../../../board/geometry.ts";
import type { CameraTarget } from "../../../board/viewport/camera.ts";
import type { Controls } from "../controls/controls.ts";
import { boardBounds, districtBounds, placementsOf, type Spot } from "../layout.ts";
import type { Beat } from "./clips.ts";

/** The camera comes closer to a crowd until its tokens are this many pixels across. */
const LEAST_TOKEN = 28;
/** Without a close-up, it comes at least this close: a phone then just holds a ring for five teams. */
const LEAST_SCALE = 20;
/** How far round a district the camera keeps in view: enough to tap its neighbours. */
const ELBOW_ROOM = 1.6;

export function placeOfBeat({ before, events: [first], after }: Beat): number | undefined {
  if (first.type === "deployed") return first.at;
  if (first.type === "quakeAnnounced") return first.safe;
  const id = "unit" in first ? first.unit : "";
  return findUnit(after, id)?.at ?? findUnit(before, id)?.at;
}

/** Where the player is about to deploy, or their target is, or their unit, or the team whose turn it is. */
export function placeAtRest({ session, selected, openings, draft }: Controls): number | undefined {
  const table = session.table.value;
  const drafted = draft.value?.opening.aim;
  const landing = [drafted, ...openings.value.map(({ aim }) => aim)].find((aim) => aim?.verb === "deploy");
  const playing = table.turn === undefined ? undefined : unitsOf(table, table.turn)[0];
  return landing?.at ?? findUnit(table, drafted?.target ?? "")?.at ?? selected.value?.at ?? playing?.at;
}

/** What the floating card is about: the aim of the draft, or else the unit that is being looked at. */
export function spotOfCard({ session, hand, draft, inspected }: Controls): Spot | undefined {
  const aim = draft.value?.opening.aim;
  if (aim?.at !== undefined) return { at: aim.at };
  const unit = aim ? (findUnit(session.table.value, aim.target ?? "") ?? hand.value?.unit) : inspected.value;
  return unit && (aim?.relic ? { at: unit.at } : { at: unit.at, unit: unit.id });
}

export function subjectAt(table: Table, at: number | undefined): CameraTarget {
  const board = boardBounds(table.ring);
  if (at === undefined) return { board };
  const [first] = unitsAt(table, at);
  const stand = first && placementsOf(table).get(first.id);
  return {
    board,
    focus: inflate(districtBounds(table.ring, at), ELBOW_ROOM),
    closeness: stand && stand.scale < 1 ? LEAST_TOKEN / stand.scale : LEAST_SCALE,
  };
}
