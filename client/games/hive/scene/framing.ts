import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { findUnit, unitsAt, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import { inflate } from "../../../board/geometry.ts";
import type { CameraTarget } from "../../../board/viewport/camera.ts";
import type { Controls } from "../controls/controls.ts";
import type { Layout } from "../layout.ts";
import { type Spot, type Stage, TOKEN } from "../stage.ts";
import type { Clip } from "./clips.ts";
import type { CloseUp } from "./close-up.ts";

/** A token of this many pixels across is easy to tap. The camera comes closer to a crowd until its tokens are. */
export const FINGER_PX = 44;
/** Without a close-up, it comes at least this close: a phone then just holds a ring for five teams. */
const MIN_SCALE = 20;
/** How far round a district the camera keeps in view: enough to tap its neighbours. */
const FOCUS_MARGIN = 1.3;

export function locationOfClip({ before, events: [first], after }: Clip): number | undefined {
  if (first.type === "deployed") return first.at;
  if (first.type === "quakeAnnounced") return first.safe;
  const id = "unit" in first ? first.unit : "";
  return findUnit(after, id)?.at ?? findUnit(before, id)?.at;
}

/** Where the draft is aimed, or else the district picked, or the unit, or the team whose turn it is. */
export function idleLocation(
  { session, selected, groups, draft }: Controls,
  picked?: number,
): number | undefined {
  const table = session.table.value;
  const drafted = draft.value?.group.aim;
  const landing = groups.value.find(({ aim }) => aim.verb === "deploy")?.aim;
  const aimed = drafted?.at ?? findUnit(table, drafted?.target ?? "")?.at;
  const playing = table.turn === undefined ? undefined : unitsOf(table, table.turn)[0];
  return aimed ?? picked ?? landing?.at ?? selected.value?.at ?? playing?.at;
}

/** What the floating card is about: the aim of the draft, or else the unit that is being looked at. */
export function spotOfCard({ session, actor, draft, inspected }: Controls): Spot | undefined {
  const aim = draft.value?.group.aim;
  if (aim?.at !== undefined) return { at: aim.at };
  const unit = aim ? (findUnit(session.table.value, aim.target ?? "") ?? actor.value?.unit) : inspected.value;
  return unit && (aim?.relic ? { at: unit.at } : { at: unit.at, unit: unit.id });
}

/** The whole board, unless the tokens at the location would then be too small even in the close-up. */
export function cameraTargetAt(
  layout: Layout,
  table: Table,
  at: number | undefined,
  closeUp: CloseUp | undefined,
): CameraTarget {
  const { board } = layout;
  if (at === undefined) return { board };
  const scaleOn = (stage: Stage) => stage.placementsOf(table).get(unitsAt(table, at)[0]?.id ?? "")?.scale;
  const tappable = (scale: number) => FINGER_PX / (TOKEN.width * scale);
  if (closeUp) return { board, focus: closeUp.plot.bounds, minScale: tappable(scaleOn(closeUp) ?? Infinity) };
  const scale = scaleOn(layout) ?? 1;
  const focus = inflate(layout.boundsOf(at), FOCUS_MARGIN);
  return { board, focus, minScale: scale < 1 ? tappable(scale) : MIN_SCALE };
}
