import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { isLit } from "../../../../shared/games/horror/rules/board/light.ts";
import { hordeReach } from "../../../../shared/games/horror/rules/survivors/reach.ts";
import { siteAt, siteCard } from "../../../../shared/games/horror/rules/survivors/sites.ts";
import { sleepersTouching } from "../../../../shared/games/horror/rules/world/noise.ts";
import {
  type Edge,
  edgeKey,
  edgeOf,
  SIDES,
  type Square,
  sameSquare,
  squareKey,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { itemName, itemsAt } from "../../../../shared/games/horror/state/inventory.ts";
import {
  cellOf,
  doorAt,
  emptyCellBehind,
  isExitDoor,
  tileAt,
} from "../../../../shared/games/horror/state/layout.ts";
import { isDown, isShape, modelAt, monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import { forParty } from "../../../../shared/games/horror/state/party.ts";
import { cardOf, TILE_SIZE } from "../../../../shared/games/horror/state/plan.ts";
import type { Door, Model, Site, Table, Tile } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { capitalised, pluralize } from "../../../../shared/util/text.ts";
import { propNameAt } from "../furnishing.ts";
import { type Offer, percent } from "./offer.ts";

const COLUMNS = "ABCDE";

const reachOf = memo((table: Table) => new Set(hordeReach(table).map(squareKey)));

export function isThreatened(table: Table, square: Square): boolean {
  return reachOf(table).has(squareKey(square));
}

export function roomName(table: Table, { card }: Tile): string {
  return cardOf(table.content, card).name;
}

/** "B2": a room's columns run from west to east, and its rows from north to south. */
export function squareName(square: Square): string {
  const cell = cellOf(square);
  return `${COLUMNS[square.x - cell.x * TILE_SIZE]}${square.y - cell.y * TILE_SIZE + 1}`;
}

/** "Front Hall B2". */
export function placeOf(table: Table, square: Square): string {
  const tile = tileAt(table, cellOf(square));
  return tile ? `${roomName(table, tile)} ${squareName(square)}` : "outside";
}

/** "2 north, 1 east". */
export function bearingOf(from: Square, to: Square): string {
  if (sameSquare(from, to)) return "here";
  const leg = (steps: number, more: string, less: string) =>
    steps === 0 ? [] : `${Math.abs(steps)} ${steps > 0 ? more : less}`;
  return [leg(to.y - from.y, "south", "north"), leg(to.x - from.x, "east", "west")].flat().join(", ");
}

/** "east of Front Hall E3". */
export function doorName(table: Table, from: Square, door: Edge): string {
  const side = SIDES.find((each) => edgeKey(edgeOf(from, each)) === edgeKey(door)) ?? door.side;
  return `${COMPASS[side]} of ${placeOf(table, from)}`;
}

export function doorState(table: Table, door: Door): string {
  if (isExitDoor(table, door)) return `${door.state}, the way out`;
  return emptyCellBehind(table, door) ? `${door.state}, unexplored` : door.state;
}

function siteName(table: Table, { kind, progress }: Site): string {
  const { name, task, actions } = siteCard(table, kind);
  const needed = forParty(table, actions);
  return needed > 1 ? `${name} (${task}, ${progress} of ${needed} done)` : `${name} (${task})`;
}

/** What can be taken, searched for or worked on a square. */
export function findsOn(table: Table, square: Square): string[] {
  const site = siteAt(table, square);
  return [
    ...itemsAt(table, square).map(({ id }) => itemName(table, id)),
    ...(table.unsearched[squareKey(square)] ? ["search mark"] : []),
    ...(site ? [siteName(table, site)] : []),
  ];
}

interface Omen {
  readonly at: Square;
  readonly name: string;
  /** What will come of it, and when. */
  readonly outcome: string;
}

/** Rules 50, 54 and 55: what is marked on the board for a while, and fills no square. */
export function omensOf(table: Table): Omen[] {
  const { marks, lurkers, thrown, content } = table;
  const arriving = content.rules.dread && monsterProfile(table, content.rules.dread.monster).name;
  return [
    ...lurkers.map((at) => {
      const { name } = monsterProfile(table, at.kind);
      return at.hasFallen
        ? { at, name: `${name}, fallen`, outcome: `rises as round ${at.round} begins` }
        : { at, name: `${name}, heard`, outcome: `comes as round ${at.round} begins` };
    }),
    ...marks.map((at) => ({ at, name: `${arriving} mark`, outcome: "one comes in as the round ends" })),
    ...thrown.map((at) =>
      at.radius === undefined
        ? { at, name: "Noise", outcome: `draws every Shape until round ${at.until} ends` }
        : {
            at,
            name: "Flare",
            outcome: `lights ${pluralize(at.radius, "square")} around until round ${at.until} ends`,
          },
    ),
  ];
}

/** The first of those on a square, in a phrase. */
export function omenOn(table: Table, square: Square): string | undefined {
  const omen = omensOf(table).find(({ at }) => sameSquare(at, square));
  return omen && `${capitalised(omen.name)}: ${omen.outcome}`;
}

/** A square's items, doors and danger. */
export function featuresOf(table: Table, square: Square): string[] {
  return [
    ...findsOn(table, square),
    ...omensOf(table).flatMap(({ at, name, outcome }) =>
      sameSquare(at, square) ? `${name} (${outcome})` : [],
    ),
    ...SIDES.flatMap((side) => {
      const door = doorAt(table, square, side);
      return door ? `${COMPASS[side]} door (${doorState(table, door)})` : [];
    }),
    ...(sleepersTouching(table, square).length > 0 ? ["next to something asleep"] : []),
    ...(isThreatened(table, square) ? ["in the Horde's reach"] : []),
  ];
}

/** Rule 49: why a monster is not shown in full. */
export function darknessNote(table: Table, monster: Model): string | undefined {
  if (isShape(table, monster)) return "Light or a touch reveals it.";
  return isLit(table, monster) ? undefined : "In the dark: a known monster, seen only as a silhouette.";
}

/** "facing north". */
export function stanceOf(table: Table, model: Model): string {
  if (isShape(table, model)) return "not yet revealed";
  return isDown(model) ? "lying down" : `facing ${COMPASS[model.facing]}`;
}

/** What the keyboard's cursor is on. */
export function describeSquare(table: Table, square: Square): string {
  const [tile, model] = [tileAt(table, cellOf(square)), modelAt(table, square)];
  if (!tile)
    return table.drawn && sameSquare(table.drawn.cell, cellOf(square)) ? "The drawn tile" : "Outside";
  const solid = propNameAt(table.content, tile, square);
  return [
    placeOf(table, square),
    ...(solid || isLit(table, square) ? [] : ["dark"]),
    ...(model ? [`${nameOf(table, model.id)} ${stanceOf(table, model)}`] : []),
    ...(gridOf(table).isFloor(square) ? featuresOf(table, square) : [`${solid ?? "rubble"} in the way`]),
  ].join(", ");
}

/** What the board's tip would say about an offer, besides its name and its cost. */
export function notesOn({ refusal, detail, odds, dread, warning }: Offer): string {
  const chances = odds?.map(({ outcome, chance }) => `${outcome} ${percent(chance)}`).join(", ");
  return [refusal?.message, detail, chances, dread ? `Adds ${dread} Dread` : undefined, warning]
    .flatMap((note) => (note ? capitalised(note).replace(/\.?$/, ".") : []))
    .join(" ");
}
