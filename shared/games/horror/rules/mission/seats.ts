import type { ReadyMade } from "../../../../engine/game.ts";
import { forbid, type Refusal, refuse } from "../../../../engine/refusal.ts";
import { getOwn, times } from "../../../../util/collections.ts";
import type { Content } from "../../content/content.ts";
import { MIN_PARTY } from "../../content/values.ts";
import type { Options } from "../../packs/options.ts";
import { nameOf } from "../../state/ids.ts";
import { isBystander } from "../../state/models.ts";
import { rosterOf, survivorsInside } from "../../state/party.ts";
import type { Table } from "../../state/table.ts";
import type { Horror } from "../../types.ts";

/** The whole lineup of the seat that runs the Horde. */
export const HORDE = "horde";

export function readyMade(options: Options, content: Content): ReadyMade<Horror>[] {
  const survivors = Object.entries(rosterOf(content)).map(([id, { name }]) => ({
    name,
    lineup: [id],
  }));
  return options.hordeSeat ? [...survivors, { name: "The Horde", lineup: [HORDE] }] : survivors;
}

const survivorsIn = (lineups: string[][]) => lineups.flat().filter((id) => id !== HORDE);

/** Rules 1 and 39. */
export function checkLineup(
  lineup: string[],
  others: string[][],
  options: Options,
  content: Content,
): Refusal | undefined {
  if (lineup.includes(HORDE)) {
    if (!options.hordeSeat) return forbid(39, "This table has no seat for the Horde");
    if (lineup.length > 1) return forbid(39, "The Horde's player has nothing else to play");
    return others.flat().includes(HORDE) ? refuse("taken", "The Horde is already taken", 39) : undefined;
  }
  const { maxParty } = content.rules;
  const taken = survivorsIn(others);
  for (const id of lineup) {
    const survivor = getOwn(rosterOf(content), id);
    if (!survivor) return refuse("malformed", `${content.mission.name} has no survivor called "${id}"`);
    if (taken.includes(id)) return refuse("taken", `${survivor.name} is already taken`, 1);
    taken.push(id);
  }
  return taken.length > maxParty ? forbid(1, `A match has at most ${maxParty} survivors`) : undefined;
}

export function checkStart(lineups: string[][], { hordeSeat }: Options): Refusal | undefined {
  if (hordeSeat && !lineups.flat().includes(HORDE))
    return refuse("not-ready", "Somebody has to play the Horde", 39);
  if (survivorsIn(lineups).length >= MIN_PARTY) return undefined;
  return refuse("not-ready", `A match needs at least ${MIN_PARTY} survivors. One player may take several`, 1);
}

/** Rule 39: the seat that runs the Horde, unless the Horde plays itself. */
export function hordePlayer({ hordeSeat, hordeResigned }: Table): number | undefined {
  return hordeResigned ? undefined : hordeSeat;
}

export function survivorSeats({ seats, hordeSeat }: Table): number[] {
  return times(seats, (seat) => seat).filter((seat) => seat !== hordeSeat);
}

/** Rule 45: whether each player is out for itself. */
export function areRivals(table: Table): boolean {
  return table.content.mission.areRivals === true;
}

/** Rules 1, 39 and 45. A player who was dropped has resigned too. */
export function hasResigned(
  { hordeSeat, hordeResigned, resignations, survivors }: Table,
  seat: number,
): boolean {
  if (seat === hordeSeat) return hordeResigned;
  return [...resignations, ...survivors.filter(({ gaveUp }) => gaveUp)].some((each) => each.seat === seat);
}

/** Whether the seat began the match as one of a team of several players. */
export function playsInTeam(table: Table, seat: number): boolean {
  return seat !== table.hordeSeat && !areRivals(table) && survivorSeats(table).length > 1;
}

/** A seat that has resigned has no teammates, and is not listed as one. */
export function teammates(table: Table, seat: number): number[] {
  if (!playsInTeam(table, seat) || hasResigned(table, seat)) return [];
  return survivorSeats(table).filter((other) => other !== seat && !hasResigned(table, other));
}

/** Rule 1: a player with no survivor left may take over a teammate's spare. */
export function checkTakeOver(table: Table, seat: number, id: string): Refusal | undefined {
  if (seat === table.hordeSeat) return forbid(39, "The Horde's player cannot take over a survivor");
  if (areRivals(table)) return forbid(45, "Rivals do not share their survivors");
  if (hasResigned(table, seat))
    return forbid(1, "You have left the match, so you cannot take over a survivor");
  const inside = survivorsInside(table).filter((survivor) => !isBystander(table, survivor.id));
  const wanted = inside.find((survivor) => survivor.id === id);
  if (inside.some((survivor) => survivor.seat === seat))
    return forbid(1, "You still have a survivor on the board");
  if (!wanted) return forbid(1, "That survivor is not on the board");
  if (!inside.some((other) => other !== wanted && other.seat === wanted.seat)) {
    return forbid(1, `${nameOf(table, id)} is that player's last survivor`);
  }
  return isBusy(table, id) ? forbid(1, `${nameOf(table, id)} is in the middle of a turn`) : undefined;
}

/** Rule 1: a survivor cannot change hands in its own turn, or with a tile to lay. */
export function isBusy({ turn, drawn }: Table, id: string): boolean {
  return turn?.model === id || drawn?.model === id;
}
