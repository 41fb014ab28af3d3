import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { findUnit, unitsAt, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import { inflate } from "../../../board/geometry.ts";
import type { CameraTarget } from "../../../board/viewport/camera.ts";
import type { Controls } from "../controls/controls.ts";
import { boardBounds, districtBounds, placementsOf, type Spot } from "../layout.ts";
import type { Clip } from "./clips.ts";

/** The camera comes closer to a crowd until its tokens are this many pixels across. */
const MIN_TOKEN_PX = 28;
/** Without a close-up, it comes at least this close: a phone then just holds a ring for five teams. */
const MIN_SCALE = 20;
/** How far round a district the camera keeps in view: enough to tap its neighbours. */
const FOCUS_MARGIN = 1.6;

export function locationOfClip({ before, events: [first], after }: Clip): number | undefined {
  if (first.type === "deployed") return first.at;
  if (first.type === "quakeAnnounced") return first.safe;
  const id = "unit" in first ? first.unit : "";
  return findUnit(after, id)?.at ?? findUnit(before, id)?.at;
}

/** Where the player is about to deploy, or their target is, or their unit, or the team whose turn it is. */
export function idleLocation({ session, selected, groups, draft }: Controls): number | undefined {
  const table = session.table.value;
  const drafted = draft.value?.group.aim;
  const landing = [drafted, ...groups.value.map(({ aim }) => aim)].find((aim) => aim?.verb === "deploy");
  const playing = table.turn === undefined ? undefined : unitsOf(table, table.turn)[0];
  return landing?.at ?? findUnit(table, drafted?.target ?? "")?.at ?? selected.value?.at ?? playing?.at;
}

/** What the floating card is about: the aim of the draft, or else the unit that is being looked at. */
export function spotOfCard({ session, actor, draft, inspected }: Controls): Spot | undefined {
  const aim = draft.value?.group.aim;
  if (aim?.at !== undefined) return { at: aim.at };
  const unit = aim ? (findUnit(session.table.value, aim.target ?? "") ?? actor.value?.unit) : inspected.value;
  return unit && (aim?.relic ? { at: unit.at } : { at: unit.at, unit: unit.id });
}

export function cameraTargetAt(table: Table, at: number | undefined): CameraTarget {
  const board = boardBounds(table.ring);
  if (at === undefined) return { board };
  const [first] = unitsAt(table, at);
  const placement = first && placementsOf(table).get(first.id);
  return {
    board,
    focus: inflate(districtBounds(table.ring, at), FOCUS_MARGIN),
    minScale: placement && placement.scale < 1 ? MIN_TOKEN_PX / placement.scale : MIN_SCALE,
  };
}
