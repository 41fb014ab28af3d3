import { type Effect, effectsIn } from "../../../../shared/games/horror/content/effects.ts";
import type { Objective, ObjectiveOf } from "../../../../shared/games/horror/content/mission.ts";
import { roomName, roomsOf } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { siteCard } from "../../../../shared/games/horror/rules/survivors/sites.ts";
import { edgeKey, type Square } from "../../../../shared/games/horror/state/geometry.ts";
import { itemCard } from "../../../../shared/games/horror/state/inventory.ts";
import { exitDoorOf, isLaid, roomAt } from "../../../../shared/games/horror/state/layout.ts";
import { monsterProfile, monstersOf, nameOf } from "../../../../shared/games/horror/state/models.ts";
import { cardOf, planOf } from "../../../../shared/games/horror/state/plan.ts";
import type { DoorState, Table } from "../../../../shared/games/horror/state/table.ts";
import { formatList } from "../../../../shared/util/text.ts";

/* What to do next for an objective, worked out from the content and the table. */

interface Step {
  readonly text: string;
  readonly done: boolean;
}

const tileName = (table: Table, card: string) => cardOf(table.content, card).name;
const thingName = (table: Table, kind: string) => itemCard(table, kind).name.toLowerCase();

/** The tiles of this match on whose spot such an item lies. */
function tilesHolding({ content }: Table, isWanted: (kind: string) => boolean) {
  return Object.entries(content.tiles).flatMap(([card, { holds }]) =>
    holds && isWanted(holds) ? { card, kind: holds } : [],
  );
}

function keyOf(table: Table) {
  return tilesHolding(table, (kind) => itemCard(table, kind).opensLocks === true)[0];
}

/** The tile that prints the way out. */
function exitName({ content }: Table): string {
  const hasExit = (card: string) =>
    planOf(content, { card, cell: { x: 0, y: 0 }, turns: 0 }).doors.some(({ state }) => state === "locked");
  return Object.entries(content.tiles).find(([card]) => hasExit(card))?.[1].name ?? "way out";
}

function exitState(table: Table): DoorState | undefined {
  const exit = exitDoorOf(table);
  return exit && table.doors[edgeKey(exit)]?.state;
}

function holderOf(table: Table, kind: string): string | undefined {
  return Object.values(table.items).find((item) => item.kind === kind && item.holder)?.holder;
}

/** Rule 3: all that comes before leaving. */
export function stepsOut(table: Table): Step[] {
  const key = keyOf(table);
  const isUnlocked = (exitState(table) ?? "locked") !== "locked";
  const keySteps = key && [
    { text: `Find the ${tileName(table, key.card)}`, done: isLaid(table, key.card) },
    {
      text: `Take the ${thingName(table, key.kind)}`,
      done: holderOf(table, key.kind) !== undefined || isUnlocked,
    },
  ];
  return [...(keySteps ?? []), { text: `Find and unlock the ${exitName(table)}`, done: isUnlocked }];
}

/** "the Garage and the Kitchen". Undefined with no squares. */
function roomsWith(table: Table, squares: readonly Square[]): string | undefined {
  const rooms = [...new Set(squares.map((square) => roomAt(table, square)))].filter((room) => room >= 0);
  return rooms.length > 0 ? formatList(rooms.map((room) => `the ${roomName(table, room)}`)) : undefined;
}

function findRoom(table: Table, card: string): string | undefined {
  return roomsOf(table, card).length > 0 ? undefined : `Open doors to find the ${tileName(table, card)}.`;
}

/** Names a room, not yet found, whose finding brings in what is wanted. */
function findSource(table: Table, isWanted: (effect: Effect) => boolean): string | undefined {
  const { tiles, mission } = table.content;
  const sources = [
    ...mission.triggers.flatMap(({ on, effects }) =>
      on.type === "laid" && on.tile ? { card: on.tile, effects } : [],
    ),
    ...Object.entries(tiles).map(([card, { whenLaid = [] }]) => ({ card, effects: whenLaid })),
  ];
  const source = sources.find(
    ({ card, effects }) => !isLaid(table, card) && effectsIn(effects).some(isWanted),
  );
  return source && findRoom(table, source.card);
}

function roomsWithItem(table: Table, kind: string): string | undefined {
  return roomsWith(
    table,
    Object.values(table.items).flatMap((item) => (item.kind === kind && item.at) || []),
  );
}

function findItem(table: Table, kind: string): string {
  const rooms = roomsWithItem(table, kind);
  if (rooms) return `Pick up the ${thingName(table, kind)} in ${rooms}.`;
  const unfound = tilesHolding(table, (each) => each === kind).find(({ card }) => !isLaid(table, card));
  return (
    (unfound && findRoom(table, unfound.card)) ??
    findSource(table, (effect) => effect.type === "give" && effect.item === kind) ??
    `Search for the ${thingName(table, kind)}.`
  );
}

function fetchItem(table: Table, kind: string | undefined): string | undefined {
  return kind && !holderOf(table, kind) ? findItem(table, kind) : undefined;
}

function whatToBring(
  table: Table,
  { carrying, escorting }: ObjectiveOf<"leave" | "reach">,
): string | undefined {
  const isMissing = escorting && !table.survivors.some(({ id }) => id === escorting);
  return isMissing ? `Find ${nameOf(table, escorting)}.` : fetchItem(table, carrying);
}

function leaveHint(table: Table): string | undefined {
  const [state, exit, key] = [exitState(table), exitName(table), keyOf(table)];
  if (!state) return `Open doors to find the ${exit}.`;
  if (state !== "locked") return `Walk out through the outer door of the ${exit}.`;
  const holder = key && holderOf(table, key.kind);
  return holder
    ? `${nameOf(table, holder)} can unlock the outer door of the ${exit}.`
    : fetchItem(table, key?.kind);
}

/** A site that is not there yet may be brought in by finishing another, which then comes first. */
function workHint(table: Table, kind: string): string {
  const sites = Object.values(table.sites);
  const bringsIt = (effect: Effect) => effect.type === "site" && effect.site === kind;
  const leadsToIt = (other: string) => effectsIn(siteCard(table, other).whenDone ?? []).some(bringsIt);
  const next = (sites.find((site) => site.kind === kind) ?? sites.find((site) => leadsToIt(site.kind)))?.kind;
  const { name, needs } = siteCard(table, next ?? kind);
  const rooms = roomsWith(
    table,
    sites.filter((site) => site.kind === next),
  );
  if (!rooms) return findSource(table, bringsIt) ?? `Open doors to find the ${name.toLowerCase()}.`;
  return fetchItem(table, needs) ?? `Stand on the ${name.toLowerCase()} in ${rooms}.`;
}

export function hintFor(table: Table, objective: Objective): string | undefined {
  switch (objective.type) {
    case "leave":
      return whatToBring(table, objective) ?? leaveHint(table);
    case "take": {
      const rooms = roomsWithItem(table, objective.item);
      const saysWhere = rooms !== undefined && objective.text.includes(rooms);
      return saysWhere ? "Stand on its square, and pick it up." : findItem(table, objective.item);
    }
    case "reach":
      return (
        whatToBring(table, objective) ??
        findRoom(table, objective.tile) ??
        `Walk into the ${tileName(table, objective.tile)}.`
      );
    case "hold":
      return (
        findRoom(table, objective.tile) ??
        `End each round with someone standing in the ${tileName(table, objective.tile)}.`
      );
    case "clear":
      return (
        findRoom(table, objective.tile) ??
        `Stand in the ${tileName(table, objective.tile)} with no monster left in it.`
      );
    case "seal": {
      const { tile, monster } = objective;
      const inside = monster ? `, with the ${monsterProfile(table, monster).name} inside` : "";
      return (
        findRoom(table, tile) ?? `Block every door of the ${tileName(table, tile)} from outside${inside}.`
      );
    }
    case "work":
      return workHint(table, objective.site);
    case "kill": {
      const rooms = roomsWith(
        table,
        monstersOf(table).filter(({ kind }) => kind === objective.monster),
      );
      const spawnsIt = (effect: Effect) =>
        effect.type === "spawn" && effect.monsters.some((kind) => kind === objective.monster);
      return rooms ? `Look in ${rooms}.` : findSource(table, spawnsIt);
    }
    case "last":
      return undefined;
  }
}
