import { type Effect, effectsIn } from "../../../../shared/games/horror/content/effects.ts";
import type { Objective, ObjectiveOf } from "../../../../shared/games/horror/content/mission.ts";
import { roomName, roomsOf } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { siteCard } from "../../../../shared/games/horror/rules/survivors/sites.ts";
import { edgeKey, type Square, squaresBeside } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { itemCard } from "../../../../shared/games/horror/state/inventory.ts";
import { exitDoorOf, isLaid, roomAt } from "../../../../shared/games/horror/state/layout.ts";
import { monsterProfile, monstersOf } from "../../../../shared/games/horror/state/models.ts";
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

export interface Hint {
  readonly text: string;
  /** The laid rooms that it leads to. */
  readonly rooms?: readonly number[];
}

/** Leads to some rooms, and words it with their names: "the Garage and the Kitchen". Undefined with none. */
function goTo(table: Table, rooms: readonly number[], word: (names: string) => string): Hint | undefined {
  const names = new Set(rooms.map((room) => `the ${roomName(table, room)}`));
  return rooms.length > 0 ? { text: word(formatList([...names])), rooms } : undefined;
}

function roomsWith(table: Table, squares: readonly Square[]): number[] {
  return [...new Set(squares.map((square) => roomAt(table, square)))].filter((room) => room >= 0);
}

const explore = (name: string): Hint => ({ text: `Open doors to find the ${name}.` });

function goToTile(table: Table, card: string, word: (name: string) => string): Hint {
  const rooms = roomsOf(table, card);
  const name = tileName(table, card);
  return rooms.length > 0 ? { text: word(`the ${name}`), rooms } : explore(name);
}

/** Names a room, not yet found, whose finding brings in what is wanted. */
function findSource(table: Table, isWanted: (effect: Effect) => boolean): Hint | undefined {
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
  return source && explore(tileName(table, source.card));
}

/** `said` is what the player has just read, whose rooms are not named again. */
function findItem(table: Table, kind: string, said = ""): Hint {
  const name = thingName(table, kind);
  const squares = Object.values(table.items).flatMap((item) => (item.kind === kind && item.at) || []);
  const unfound = tilesHolding(table, (each) => each === kind).find(({ card }) => !isLaid(table, card));
  return (
    goTo(table, roomsWith(table, squares), (rooms) =>
      said.includes(rooms) ? "Stand on its square, and pick it up." : `Pick up the ${name} in ${rooms}.`,
    ) ??
    (unfound && explore(tileName(table, unfound.card))) ??
    findSource(table, (effect) => effect.type === "give" && effect.item === kind) ?? {
      text: `Search for the ${name}.`,
    }
  );
}

function fetchItem(table: Table, kind: string | undefined): Hint | undefined {
  return kind && !holderOf(table, kind) ? findItem(table, kind) : undefined;
}

function whatToBring(
  table: Table,
  { carrying, escorting }: ObjectiveOf<"leave" | "reach">,
): Hint | undefined {
  const isMissing = escorting && !table.survivors.some(({ id }) => id === escorting);
  return isMissing ? { text: `Find ${nameOf(table, escorting)}.` } : fetchItem(table, carrying);
}

function leaveHint(table: Table): Hint | undefined {
  const [door, exit, key] = [exitDoorOf(table), exitName(table), keyOf(table)];
  if (!door) return explore(exit);
  const rooms = roomsWith(table, squaresBeside(door));
  if (exitState(table) !== "locked")
    return { text: `Walk out through the outer door of the ${exit}.`, rooms };
  const holder = key && holderOf(table, key.kind);
  return holder
    ? { text: `${nameOf(table, holder)} can unlock the outer door of the ${exit}.`, rooms }
    : fetchItem(table, key?.kind);
}

/** A site that is not there yet may be brought in by finishing another, which then comes first. */
function workHint(table: Table, kind: string): Hint {
  const sites = Object.values(table.sites);
  const bringsIt = (effect: Effect) => effect.type === "site" && effect.site === kind;
  const leadsToIt = (other: string) => effectsIn(siteCard(table, other).whenDone ?? []).some(bringsIt);
  const next = (sites.find((site) => site.kind === kind) ?? sites.find((site) => leadsToIt(site.kind)))?.kind;
  const { name, needs } = siteCard(table, next ?? kind);
  const rooms = roomsWith(
    table,
    sites.filter((site) => site.kind === next),
  );
  const there = goTo(table, rooms, (names) => `Stand on the ${name.toLowerCase()} in ${names}.`);
  if (!there) return findSource(table, bringsIt) ?? explore(name.toLowerCase());
  return fetchItem(table, needs) ?? there;
}

function killHint(table: Table, monster: string | undefined): Hint | undefined {
  const rooms = roomsWith(
    table,
    monstersOf(table).filter(({ kind }) => kind === monster),
  );
  return (
    goTo(table, rooms, (names) => `Look in ${names}.`) ??
    findSource(table, (effect) => effect.type === "spawn" && effect.monsters.some((kind) => kind === monster))
  );
}

export function hintFor(table: Table, objective: Objective): Hint | undefined {
  switch (objective.type) {
    case "leave":
      return whatToBring(table, objective) ?? leaveHint(table);
    case "take":
      return findItem(table, objective.item, objective.text);
    case "reach":
      return whatToBring(table, objective) ?? goToTile(table, objective.tile, (room) => `Walk into ${room}.`);
    case "hold":
      return goToTile(table, objective.tile, (room) => `End each round with someone standing in ${room}.`);
    case "clear":
      return goToTile(table, objective.tile, (room) => `Stand in ${room} with no monster left in it.`);
    case "seal": {
      const { tile, monster } = objective;
      const inside = monster ? `, with the ${monsterProfile(table, monster).name} inside` : "";
      return goToTile(table, tile, (room) => `Block every door of ${room} from outside${inside}.`);
    }
    case "work":
      return workHint(table, objective.site);
    case "kill":
      return killHint(table, objective.monster);
    case "last":
      return undefined;
  }
}
