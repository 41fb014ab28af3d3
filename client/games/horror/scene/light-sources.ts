import { isFloodlit, lightsUp } from "../../../../shared/games/horror/rules/board/light.ts";
import { type Viewer, visibleSquares } from "../../../../shared/games/horror/rules/board/sight.ts";
import { type Square, squareKey, squareOf } from "../../../../shared/games/horror/state/geometry.ts";
import { type Grid, gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { isMonster, standingOf } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Table, Tile } from "../../../../shared/games/horror/state/table.ts";
import { cached, memo } from "../../../../shared/util/cache.ts";
import { centreOf } from "../../../board/geometry.ts";
import { type Light, type LightKind, lightKey } from "../art/light/lights.ts";
import { cellBounds, squaresOf } from "../layout.ts";
import { angleOf } from "./poses.ts";

/** A light, with the squares that the rules have it fall on. */
export interface Source extends Light {
  /** The same from one table to the next. That of a beam is its model's. */
  readonly id: string;
  readonly squares: readonly Square[];
}

/** Most tables differ from the last in no light, so squares are kept for as long as the walls and doors stay. */
const squaresOn = memo((_: Grid) => new Map<string, readonly Square[]>());

function sourceOf(table: Table, id: string, light: Omit<Light, "strength">, find: () => Square[]): Source {
  const lit = { ...light, strength: 1 };
  return { ...lit, id, squares: cached(squaresOn(gridOf(table)), `${id} ${lightKey(lit)}`, find) };
}

function heldBy(kind: LightKind, viewer: Viewer) {
  return { kind, ...squareOf(viewer), rotation: angleOf(viewer.facing) };
}

export function ceilingLight(kind: "lamp" | "gloom", { cell }: Tile): Source {
  const id = `${kind} ${squareKey(cell)}`;
  return { id, kind, ...centreOf(cellBounds(cell)), strength: 1, squares: squaresOf(cell) };
}

export function flareOf(table: Table, at: Square, radius: number): Source {
  const alone = { ...table, litRooms: [], thrown: [{ ...at, radius, until: table.round }] };
  return sourceOf(table, `flare ${squareKey(at)} ${radius}`, { kind: "flare", ...squareOf(at) }, () =>
    gridOf(table).floor.filter((square) => isFloodlit(alone, square)),
  );
}

export function sightOf(table: Table, model: Model): Source {
  const light = heldBy(isMonster(model) ? "gaze" : "sight", model);
  return sourceOf(table, model.id, light, () => visibleSquares(table, model));
}

function torchOf(table: Table, survivor: Model): Source {
  return sourceOf(table, survivor.id, heldBy("torch", survivor), () =>
    gridOf(table).floor.filter((square) => lightsUp(table, survivor, square)),
  );
}

/** Rule 48. Between them they cover exactly the floor of the table's `litSquares`. */
export const sourcesOf = memo((table: Table): Source[] => [
  ...standingOf(table).map((survivor) => torchOf(table, survivor)),
  ...table.tiles.flatMap((tile, room) => (table.litRooms.includes(room) ? ceilingLight("lamp", tile) : [])),
  ...table.thrown.flatMap((thrown) =>
    thrown.radius === undefined ? [] : flareOf(table, thrown, thrown.radius),
  ),
]);
