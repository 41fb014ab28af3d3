import { minBy, must } from "../../../../util/collections.ts";
import type { Effect, EffectOf, Room } from "../../content/effects.ts";
import { MATCH_LIMITS } from "../../content/limits.ts";
import { MAX_CARDS } from "../../content/values.ts";
import type { Square } from "../../state/geometry.ts";
import { distance, edgeOnly, facingTo, nearest, squareOf, squaresBeside } from "../../state/geometry.ts";
import { checkRoomFor, nextItemId } from "../../state/inventory.ts";
import { emptyCellBehind, isExitDoor, roomAt } from "../../state/layout.ts";
import {
  isBystander,
  modelOf,
  monsterProfile,
  monstersOf,
  standingOf,
  survivorsOf,
} from "../../state/models.ts";
import { seatOf } from "../../state/party.ts";
import type { Door, Model, Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { entrySquares, freeSquareNear, roomSquares } from "../board/placement.ts";
import { doorsOf, middleOf, roomsOf, spotIn, tileOf, within } from "../board/rooms.ts";
import type { Occasion } from "../mission/causes.ts";
import { collapse, seal } from "./demolition.ts";
import { raiseDread } from "./dread.ts";
import { kill, partFoes } from "./harm.ts";
import { wake } from "./noise.ts";
import { canSummon, summon } from "./spawning.ts";
import { paidFor, pay } from "./workload.ts";

/** Rule 57. An effect that cannot be carried out, such as one for a room that is not laid, does nothing. */
export function runEffects(play: HorrorPlay, effects: readonly Effect[], occasion: Occasion): void {
  for (const effect of effects) {
    // A mission that lost one of its objectives could be won too soon.
    if (!pay(play, "effect") && effect.type !== "objective" && effect.type !== "oneOf") continue;
    const run = EFFECTS[effect.type] as Run<Effect>;
    const rooms = "room" in effect && effect.room ? roomsFor(play, effect.room, occasion) : undefined;
    run(play, effect, rooms, occasion);
  }
}

/** `rooms` are those that the effect's own `room` names, if it has one. */
type Run<E> = (play: HorrorPlay, effect: E, rooms: readonly number[] | undefined, occasion: Occasion) => void;

const EFFECTS: { [Type in Effect["type"]]: Run<EffectOf<Type>> } = {
  say: (play, { text }) => play.emit({ type: "said", text }),
  oneOf: (play, { choices }, _, occasion) => runEffects(play, drawLot(play, choices) ?? [], occasion),
  dread: (play, { by }) => raiseDread(play, by, "effect"),
  objective(play, { objective }) {
    if (!(objective in play.table.added)) play.emit({ type: "objectiveAdded", objective });
  },
  door(play, { door, state }, _, occasion) {
    const doors = doorsFor(play, door, occasion, state).filter((each) => each.state !== state);
    if (state === "sealed") for (const each of paidFor(play, "demolition", doors)) seal(play, each);
    else if (doors.length > 0) play.emit({ type: "doorsSet", doors: doors.map(edgeOnly), state });
    partFoes(play);
  },
  spawn(play, { monsters }, rooms, { isSetUp }) {
    const before = monstersOf(play.table).length;
    const wanted = (rooms ?? [undefined]).flatMap((room) => monsters.map((kind) => ({ kind, room })));
    for (const { kind, room } of wanted)
      if (canSummon(play.table, kind) && pay(play, "placing")) bringIn(play, kind, room);
    // Monsters that are there from the start are not announced.
    if (isSetUp) return;
    const { table } = play;
    const newcomers = monstersOf(table).slice(before);
    for (const room of new Set(newcomers.map((monster) => roomAt(table, monster))))
      play.emit({ type: "appeared", monsters: within(table, room, newcomers).map(({ kind }) => kind), room });
  },
  destroy(play, _, rooms = []) {
    for (const room of paidFor(play, "effect", rooms)) {
      for (const lurker of within(play.table, room, play.table.lurkers).filter(({ hasFallen }) => hasFallen))
        play.emit({ type: "stalkerDestroyed", lurker });
      for (const monster of within(play.table, room, monstersOf(play.table))) kill(play, monster);
    }
  },
  wake(play, _, rooms = []) {
    for (const room of paidFor(play, "effect", rooms))
      wake(play, within(play.table, room, monstersOf(play.table)));
  },
  lights(play, { on }, rooms = []) {
    const changed = rooms.filter((room) => play.table.litRooms.includes(room) !== on);
    if (changed.length > 0) play.emit({ type: "lightsSet", rooms: changed, on });
  },
  give(play, { item: kind }, rooms, occasion) {
    const taker = survivorFor(play.table, occasion);
    const canHold =
      taker && !isBystander(play.table, taker.id) && !checkRoomFor(play.table, taker.id, { kind });
    const inHand = taker ? [canHold ? { holder: taker.id } : { at: squareOf(taker) }] : [];
    const places = rooms ? spotsIn(play, rooms).map((at) => ({ at })) : inHand;
    for (const place of places.slice(0, Math.max(0, MATCH_LIMITS.items - play.table.itemsMade)))
      play.emit({ type: "itemPlaced", item: nextItemId(play.table, kind), kind, ...place });
  },
  cache(play, { deck }, rooms = []) {
    for (const at of spotsIn(play, rooms)) play.emit({ type: "cachePlaced", mark: { ...at, deck } });
  },
  site(play, { site: kind }, rooms = []) {
    for (const at of spotsIn(play, rooms)) play.emit({ type: "sitePlaced", kind, at });
  },
  join(play, { survivor: model }, [room] = []) {
    const { table } = play;
    if (room === undefined || seatOf(table, model) !== undefined) return;
    const at = freeSquareNear(table, spotIn(table, room) ?? middleOf(table, room), "lit");
    const finder = at && minBy(standingOf(table), (survivor) => distance(at, survivor));
    if (!finder) return;
    const seat = must(seatOf(table, finder.id), "seat");
    play.emit({ type: "survivorJoined", model, seat, at, facing: facingTo(at, finder) });
  },
  collapse(play, _, rooms = []) {
    for (const room of paidFor(play, "demolition", rooms)) collapse(play, room);
  },
};

function spotsIn(play: HorrorPlay, rooms: readonly number[]): Square[] {
  return [...paidFor(play, "placing", rooms)].flatMap((room) => spotIn(play.table, room) ?? []);
}

/** A thing, which has no AP, stands on the room's spot, unless it is only asleep. */
function bringIn(play: HorrorPlay, kind: string, room: number | undefined): void {
  const { table } = play;
  const { ap, sleeps } = monsterProfile(table, kind);
  if (room === undefined) summon(play, kind, entrySquares(table, 1)[0]);
  else if (ap === 0 && !sleeps) summon(play, kind, spotIn(table, room) ?? middleOf(table, room));
  else summon(play, kind, roomSquares(table, room)[0]);
}

function drawLot<T>(play: HorrorPlay, choices: readonly T[]): T | undefined {
  if (choices.length < 2) return choices[0];
  const roll = play.dice.roll(choices.length);
  play.emit({ type: "picked", among: choices.length, roll });
  return choices[roll - 1];
}

function survivorFor(table: Table, { survivor }: Occasion): Model | undefined {
  return survivor !== undefined && table.models[survivor] ? modelOf(table, survivor) : standingOf(table)[0];
}

function roomsFor(play: HorrorPlay, wanted: Room, occasion: Occasion): number[] {
  const { table } = play;
  if (typeof wanted === "object") return roomsOf(table, wanted.tile);
  const [rooms, survivors] = [roomsOf(table), survivorsOf(table)];
  if (wanted === "all") return rooms;
  if (wanted === "here" || wanted === "beside") {
    const survivor = survivorFor(table, occasion);
    const here = occasion.room ?? (survivor && roomAt(table, survivor));
    if (here === undefined) return [];
    const { x, y } = tileOf(table, here).cell;
    const apart = (room: number) =>
      Math.abs(tileOf(table, room).cell.x - x) + Math.abs(tileOf(table, room).cell.y - y);
    return rooms.filter((room) => apart(room) === Number(wanted === "beside"));
  }
  const empty = rooms.filter((room) => within(table, room, survivors).length === 0);
  const choices = empty.length > 0 ? empty : rooms;
  const gap = (room: number) => nearest(middleOf(table, room), survivors);
  const room =
    wanted === "any"
      ? drawLot(play, choices.slice(-MAX_CARDS))
      : minBy(choices, (each) => (wanted === "near" ? gap(each) : -gap(each)));
  return room === undefined ? [] : [room];
}

function doorsFor(
  play: HorrorPlay,
  which: EffectOf<"door">["door"],
  occasion: Occasion,
  state: EffectOf<"door">["state"],
): Door[] {
  const rooms = typeof which === "object" ? roomsFor(play, which.room, occasion) : [];
  const { table } = play;
  if (which === "exit") return Object.values(table.doors).filter((door) => isExitDoor(table, door));
  // An unexplored door opens only by a survivor's hand, which draws its tile.
  const canChange = (door: Door) =>
    !isExitDoor(table, door) && !(state === "open" && emptyCellBehind(table, door));
  if (which !== "nearest")
    return [...new Set(rooms.flatMap((room) => doorsOf(table, room)))].filter(canChange);
  const doors = Object.values(table.doors).filter(
    (door) => canChange(door) && door.state !== state && door.state !== "locked",
  );
  const gap = (door: Door) => Math.min(...squaresBeside(door).map((at) => nearest(at, survivorsOf(table))));
  const closest = minBy(doors, gap);
  return closest ? [closest] : [];
}
