import { minBy, sum } from "../../../util/collections.ts";
import { SIDES, type Square, squareKey } from "../geometry.ts";
import { checkRoomFor, itemsAt } from "../inventory.ts";
import { modelAt } from "../models.ts";
import { doorAt } from "../rules/doors.ts";
import { type Action, costOf } from "../rules/referee.ts";
import { TO_OPEN, workDoor } from "./doors.ts";
import type { Goal } from "./goal.ts";
import { upgradeWith } from "./kit.ts";
import type { Outlook } from "./outlook.ts";
import { exitOf, fetching, hasKey, leaving, looseKey } from "./quest.ts";
import type { Spot } from "./rooms.ts";

/** Near enough to help, and far enough to leave a person room to move. */
const HEEL = 2;
/** A person this near the Exit or the key card is taken to want it. */
const AT_HAND = 5;
/** In AP of walking. */
const ANSWER = 10;

/** Beside people, it opens no rooms and goes out only with them. It does bring the key card along. */
export function following(outlook: Outlook): Goal | undefined {
  const { floor, here, leaders } = outlook;
  const leader = minBy(leaders, (person) => floor.from(person).to(here));
  if (!leader) return undefined;
  const nearTo = (square: Square) =>
    leaders.filter((person) => floor.from(person).to(floor.at(square)) <= AT_HAND);

  const exit = exitOf(outlook);
  const waiting = exit ? nearTo(exit.spot).length : 0;
  if (exit?.state === "locked" && waiting > 0 && hasKey(outlook)) return leaving(outlook, exit);
  if (exit && exit.state !== "locked" && waiting === leaders.length) return leaving(outlook, exit);

  const key = exit && exit.state !== "locked" ? undefined : looseKey(outlook);
  if (key?.at && nearTo(key.at).length > 0) {
    const fromKey = floor.from(key.at);
    if (leaders.every((person) => fromKey.to(floor.at(person)) > fromKey.to(here)))
      return fetching(outlook, key);
  }
  return { distances: floor.from(leader), gap: HEEL };
}

/** It goes where the ping is, and deals with what is there. A monster there is also worth more: see `threatsOf`. */
export function answering(outlook: Outlook): Goal | undefined {
  const { table, floor, me, leaders, pinged: spot } = outlook;
  if (!spot) return undefined;
  const distances = floor.from(spot);
  const isTaken = (modelAt(table, spot) ?? me) !== me;
  const intents = isTaken ? undefined : workAt(outlook, spot);
  // With no person left on the board, getting out comes before standing about.
  if (!intents) return leaders.length > 0 ? { distances, gap: isTaken ? HEEL : 0 } : undefined;
  const needs = sum(intents.map((intent) => costOf(table, intent)));
  return { distances, gap: 0, deed: { spot, intents, needs, prize: ANSWER } };
}

function workAt(outlook: Outlook, spot: Spot): Action[] | undefined {
  const { table, me } = outlook;
  if (table.unsearched[squareKey(spot)] && table.deckLeft > 0) return [{ type: "search", model: me.id }];
  for (const item of itemsAt(table, spot)) {
    if (!checkRoomFor(table, me.id, item)) return [{ type: "pickUp", model: me.id, item: item.id }];
    const upgrade = upgradeWith(outlook, item);
    if (upgrade) return upgrade.intents;
  }
  for (const side of SIDES) {
    const state = doorAt(table, spot, side)?.state ?? "open";
    if (state !== "open" && (state !== "locked" || hasKey(outlook)))
      return workDoor(me.id, side, TO_OPEN[state]);
  }
  return undefined;
}
