import { own } from "../../collections.ts";
import { forbid, type Refusal, refuse } from "../../refusal.ts";
import { CONTENT, MAX_SURVIVORS, MIN_SURVIVORS } from "../content/index.ts";
import { nameOf } from "../models.ts";
import type { Table } from "../table.ts";

/** Rule 1. */
export function checkLineup(lineup: string[], others: string[][]): Refusal | undefined {
  const taken = others.flat();
  for (const id of lineup) {
    const survivor = own(CONTENT.survivors, id);
    if (!survivor) return refuse("malformed", `There is no survivor called "${id}"`);
    if (taken.includes(id)) return refuse("taken", `${survivor.name} is already taken`, 1);
    taken.push(id);
  }
  return taken.length > MAX_SURVIVORS
    ? forbid(1, `A match has at most ${MAX_SURVIVORS} survivors`)
    : undefined;
}

export function checkStart(lineups: string[][]): Refusal | undefined {
  if (lineups.flat().length >= MIN_SURVIVORS) return undefined;
  return refuse(
    "not-ready",
    `A match needs at least ${MIN_SURVIVORS} survivors. One player may take several`,
    1,
  );
}

/** Rule 1: a player with no survivor left may take over a teammate's spare. */
export function checkTakeOver(table: Table, seat: number, id: string): Refusal | undefined {
  const inside = table.survivors.filter(({ fate }) => fate === "inside");
  const wanted = inside.find((survivor) => survivor.id === id);
  if (inside.some((survivor) => survivor.seat === seat))
    return forbid(1, "You still have a survivor on the board");
  if (!wanted) return forbid(1, "That survivor is not on the board");
  if (!inside.some((other) => other !== wanted && other.seat === wanted.seat)) {
    return forbid(1, `${nameOf(table, id)} is that player's last survivor`);
  }
  return table.turn?.model === id ? forbid(1, `${nameOf(table, id)} is in the middle of a turn`) : undefined;
}
