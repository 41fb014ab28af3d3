import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { teamOf } from "../../../../shared/games/hive/state/units.ts";
import { must, times } from "../../../../shared/util/collections.ts";
import { NIGHT } from "../../../board/canvas/palette.ts";
import { VENOM } from "./effects.ts";
import { EMBLEM_ICONS, ROLE_ICONS, teamColour } from "./theme.ts";

/** A polygon in a square from -1 to 1. */
type Outline = readonly (readonly [x: number, y: number])[];

/** A team's colour, emblem and outline, which look the same on the board and beside it. */
export interface Crest {
  readonly key: string;
  readonly face: string;
  readonly ink: string;
  readonly emblem: string;
  readonly outline: Outline;
}

/** Its corners lie at each of the radii in turn. */
function radial(corners: number, ...radii: number[]): Outline {
  return times(corners, (corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, radii[corner % radii.length] ?? 1];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

/** From the corners of its right half, top to bottom. */
function mirrored(...half: Outline): Outline {
  return [...half, ...half.toReversed().map(([x, y]) => [-x, y] as const)];
}

const DISC = radial(32, 0.94);

/** One for each seat, since two teams may bring the same emblem. */
const OUTLINES: readonly Outline[] = [
  mirrored([0.86, -0.86], [0.86, 0.2], [0.58, 0.66], [0, 1]),
  DISC,
  mirrored([0.82, -0.82], [0.82, 0.82]),
  mirrored([0.08, -1], [1, -0.08], [1, 0.08], [0.08, 1]),
  mirrored([0.76, -0.92], [0.76, 1], [0, 0.62]),
  radial(16, 1, 0.74),
  mirrored([0.52, -0.86], [1, 0], [0.52, 0.86]),
  mirrored([0.3, -0.9], [1, 0.8]),
];

const MONSTER: Crest = {
  key: "monster",
  face: "#4a0f1c",
  ink: VENOM,
  emblem: ROLE_ICONS.monster,
  outline: DISC,
};

/** The Monster has no team. */
export function crestOf(table: Table, team: number | undefined): Crest {
  if (team === undefined) return MONSTER;
  const { emblem } = teamOf(table, team);
  return {
    key: `${team}:${emblem}`,
    face: teamColour(team),
    ink: NIGHT,
    emblem: EMBLEM_ICONS[emblem],
    outline: must(OUTLINES[team], `outline for seat ${team}`),
  };
}
