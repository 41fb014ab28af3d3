import type { Emblem } from "../../../../../shared/games/hive/content/gang.ts";
import type { Table, Unit } from "../../../../../shared/games/hive/state/table.ts";
import { teamOf } from "../../../../../shared/games/hive/state/units.ts";
import { must } from "../../../../../shared/util/collections.ts";
import type { Art } from "../../../../board/canvas/sprite.ts";
import { EMBLEM_ICONS, teamColour } from "../theme.ts";
import { GANGERS, HEAVY, LEADER, PORTER, WYRD } from "./gang.ts";
import { MONSTER, SPYRERS } from "./hunters.ts";
import { paintPose, paintSilhouette } from "./paint.ts";
import type { Pose } from "./parts.ts";

/** All that a figure is drawn from. */
export interface FigureLook {
  readonly role: Unit["role"];
  /** Its place in its team's list, which tells two members of one role apart. */
  readonly place: number;
  /** A gang that has no seat yet wears the first seat's colour. */
  readonly seat?: number | undefined;
  readonly emblem?: Emblem | undefined;
}

const POSES: Record<Unit["role"], readonly Pose[]> = {
  leader: [LEADER],
  heavy: [HEAVY],
  ganger: GANGERS,
  wyrd: [WYRD],
  spyrer: SPYRERS,
  npc: [PORTER],
  monster: [MONSTER],
};
const SKINS = ["#e8b48c", "#a8704a", "#f0cbb0", "#c68a5c", "#8a5a3c"];

const SIDE = 1.6;
/** How far below the centre of a figure's art its feet stand. */
export const FEET = 0.68;

export function lookOf(table: Table, { id, role, team }: Unit): FigureLook {
  const place = table.units.filter((unit) => unit.team === team).findIndex((unit) => unit.id === id);
  return { role, place, seat: team, emblem: team === undefined ? undefined : teamOf(table, team).emblem };
}

export function poseOf({ role, place }: FigureLook): Pose {
  return must(POSES[role][place % POSES[role].length], `pose for a ${role}`);
}

export function figureArt(look: FigureLook): Art {
  const { role, place, seat = 0, emblem } = look;
  return standingArt(`figure:${role}:${place}:${seat}:${emblem}`, (ctx) =>
    paintPose(ctx, poseOf(look), {
      colour: teamColour(seat),
      skin: must(SKINS[(2 * seat + place) % SKINS.length], "skin"),
      emblem: emblem ? EMBLEM_ICONS[emblem] : "",
    }),
  );
}

/** A figure's outline in one colour. Behind the figure it is a rim, and in front a flash. */
export function silhouetteArt(look: FigureLook, colour: string): Art {
  return standingArt(`silhouette:${look.role}:${look.place}:${colour}`, (ctx) =>
    paintSilhouette(ctx, poseOf(look), colour, 7),
  );
}

function standingArt(key: string, paint: Art["paint"]): Art {
  return {
    key,
    width: SIDE,
    height: SIDE,
    density: 256 / SIDE,
    paint(ctx) {
      ctx.translate(0, FEET);
      ctx.scale(0.01, 0.01);
      paint(ctx);
    },
  };
}
