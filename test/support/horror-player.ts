import { horror } from "../../shared/games/horror/game.ts";
import { modelsInLine } from "../../shared/games/horror/rules/board/sight.ts";
import { apOf, isActing } from "../../shared/games/horror/state/ap.ts";
import {
  arcOf,
  distance,
  FACINGS,
  facingTo,
  neighbour,
  SIDES,
  sameSquare,
  squareKey,
  squaresBeside,
} from "../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../shared/games/horror/state/grid.ts";
import { gunOf, itemsOf } from "../../shared/games/horror/state/inventory.ts";
import { doorAt, emptyCellBehind, exitDoorOf } from "../../shared/games/horror/state/layout.ts";
import { isMonster, modelAt, monstersOf, survivorsOf } from "../../shared/games/horror/state/models.ts";
import { seatOf } from "../../shared/games/horror/state/party.ts";
import { minBy } from "../../shared/util/collections.ts";

/**
 * A legal intent that explores, fights, fetches the key card or leaves, so that a match comes to an end.
 * Undefined when it is not the seat's turn. `random` gives a number from 0 up to 1. With `goals`, it makes for those
 * squares instead.
 */
export function nextIntent(table, seat, random = Math.random, goals?) {
  if (seat === table.hordeSeat) return { type: "playRest" };
  const me = survivorsOf(table).find(({ id }) => isActing(table, id) && seatOf(table, id) === seat);
  if (!me) return undefined;
  for (const candidate of candidates(table, me, random, goals)) {
    const intent = { ...candidate, model: me.id };
    if (!horror.check(table, seat, intent)) return intent;
  }
  return undefined;
}

/** Best first. The caller filters them with `check`. */
function* candidates(table, me, random, goals) {
  const first = Math.floor(random() * 4);
  if (table.drawn) for (const more of [0, 1, 2, 3]) yield { type: "layTile", turns: (first + more) % 4 };

  const items = itemsOf(table, me.id);
  for (const { id: item } of items) yield { type: "use", item };
  for (const target of me.foes) yield { type: "attack", target };
  yield* fighting(table, me, items);

  const key = Object.values(table.items).find(({ kind }) => kind === "keyCard");
  if (key?.at && sameSquare(key.at, me) && !isUnlocked(table) && apOf(table, me.id) > 0) {
    yield { type: "pickUp", item: key.id };
    for (const { id: item } of items) yield { type: "drop", item };
  }
  for (const { id: target } of survivorsOf(table)) yield { type: "lift", target };
  yield { type: "search" };
  for (const type of ["unjam", "reload"]) for (const { id: item } of items) yield { type, item };
  yield* travelling(table, me, goals ?? goalsOf(table, me, key));
  yield { type: "endTurn" };
}

function* fighting(table, me, items) {
  const guns = items
    .filter((item) => gunOf(table, item) && !item.jammed)
    .map((item) => ({ item: item.id, ...gunOf(table, item) }))
    .sort((a, b) => a.hitsOn - b.hitsOn);
  for (const monster of monstersOf(table).sort((a, b) => distance(me, a) - distance(me, b))) {
    const facing = facingTo(me, monster);
    const [inFront] = modelsInLine(table, { ...me, facing }, monster);
    if (!inFront || !isMonster(inFront)) continue;
    const gun = guns.find(({ range }) => range >= distance(me, monster));
    if (gun) yield { type: "shoot", item: gun.item, target: monster.id };
    yield { type: "attack", target: monster.id };
    if (gun || distance(me, monster) === 1) yield { type: "turn", facing };
  }
}

function isUnlocked(table) {
  const exit = exitDoorOf(table);
  return exit !== undefined && doorAt(table, exit, exit.side).state !== "locked";
}

/** Squares to make for. Those off the floor lie behind a door. */
function goalsOf(table, me, key) {
  const exit = exitDoorOf(table);
  const offFloor = (door) => squaresBeside(door).filter((square) => !gridOf(table).isFloor(square));
  if (isUnlocked(table)) return offFloor(exit);
  if (key?.at) return [key.at];
  if (!exit)
    return Object.values(table.doors).flatMap((door) => (emptyCellBehind(table, door) ? offFloor(door) : []));
  // The others follow the key card, and leave the doorway to its holder.
  if (!key || key.holder === me.id) return offFloor(exit);
  return distance(me, exit) > 2 ? [table.models[key.holder]] : [];
}

function* travelling(table, me, goals) {
  const away = distancesTo(table, goals, me);
  const here = away.get(squareKey(me));
  const ways = FACINGS.filter(
    (way) => isPassable(table, me, way) && away.get(squareKey(neighbour(me, way))) < here,
  );
  const free = ways.filter((way) => !modelAt(table, neighbour(me, way)));
  const way = minBy(free, (each) => away.get(squareKey(neighbour(me, each))));
  if (!way) return;
  if (SIDES.includes(way)) {
    for (const action of ["unlock", "unblock", "open"]) yield { type: "door", side: way, action };
  }
  if (arcOf(me.facing, way) === "rear") yield { type: "turn", facing: way };
  yield { type: "step", way };
}

function isPassable(table, from, way) {
  return gridOf(table).touches(from, way) || (SIDES.includes(way) && doorAt(table, from, way) !== undefined);
}

/** A square that holds another model counts as a long way, so that routes go round it if they can. */
function distancesTo(table, goals, me) {
  const away = new Map();
  const byCost = [[...goals]];
  for (let cost = 0; cost < byCost.length && !away.has(squareKey(me)); cost++) {
    for (const square of byCost[cost] ?? []) {
      if (away.has(squareKey(square))) continue;
      away.set(squareKey(square), cost);
      for (const way of FACINGS.filter((each) => isPassable(table, square, each))) {
        const next = neighbour(square, way);
        const total = cost + ((modelAt(table, next) ?? me) === me ? 1 : 4);
        byCost[total] ??= [];
        byCost[total].push(next);
      }
    }
  }
  return away;
}
