import type { TrialResult } from "../../../../../../shared/engine/simulation/run.ts";
import { causeOfDefeat } from "../../../../../../shared/games/horror/rules/mission/ending.ts";
import { openObjectives } from "../../../../../../shared/games/horror/rules/mission/objectives.ts";
import { apply, emptyTable } from "../../../../../../shared/games/horror/state/apply.ts";
import type { GameEvent } from "../../../../../../shared/games/horror/state/events.ts";
import type { Square } from "../../../../../../shared/games/horror/state/geometry.ts";
import { roomAt } from "../../../../../../shared/games/horror/state/layout.ts";
import { isDown, isMonster, modelOf } from "../../../../../../shared/games/horror/state/models.ts";
import { TILE_SIZE } from "../../../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../../../shared/games/horror/state/table.ts";
import { must } from "../../../../../../shared/util/collections.ts";

/**
 * Where a survivor went down, or died without being down. In a room of the mission's layout it is a square of the
 * board. A drawn tile lies differently in each match, so there it is a square of the card as that is printed.
 */
export interface Fall extends Square {
  readonly card: string;
  readonly isDrawn: boolean;
}

/** What a simulation counts of a match, and what only its author needs. */
export interface MatchReport {
  readonly result: TrialResult;
  /** Why the survivors lost, if they did. */
  readonly defeat: string | undefined;
  /** Unless they won, the ids of the required objectives that were open at the end. */
  readonly stuckAt: readonly string[];
  readonly falls: readonly Fall[];
}

/** A mission has one sentence for all of these, which would not tell its author what to change. */
const PLAIN_ENDINGS = {
  tooManyDead: "More died than the mission allows.",
  tooFewToLeave: "Too few were alive to get out.",
  nobodyLeft: "No survivor was left to carry on.",
};

export function reportOf(result: TrialResult, events: readonly GameEvent[], table: Table): MatchReport {
  const open = table.winner === "survivors" ? [] : openObjectives(table);
  return {
    result,
    defeat: table.winner === "horde" ? causeOfDefeat(table, PLAIN_ENDINGS) : undefined,
    stuckAt: open.filter(({ isOptional }) => !isOptional).map(({ id }) => id),
    falls: fallsIn(events, table),
  };
}

function fallsIn(events: readonly GameEvent[], { content }: Table): Fall[] {
  const falls: Fall[] = [];
  let table = emptyTable(content);
  for (const event of events) {
    const model = (event.type === "wentDown" || event.type === "died") && modelOf(table, event.model);
    if (model && !isMonster(model) && !isDown(model)) falls.push(fallAt(table, model));
    table = apply(table, event);
  }
  return falls;
}

export function fallAt(table: Table, { x, y }: Square): Fall {
  const room = roomAt(table, { x, y });
  const { card, cell, turns } = must(table.tiles[room], "room of a fall");
  if (room < table.content.mission.map.layout.length) return { card, isDrawn: false, x, y };
  const onTile = { x: x - cell.x * TILE_SIZE, y: y - cell.y * TILE_SIZE };
  return { card, isDrawn: true, ...turnedBack(onTile, turns) };
}

/** A square of a tile, after some quarter turns anticlockwise. */
function turnedBack({ x, y }: Square, turns: number): Square {
  return turns === 0 ? { x, y } : turnedBack({ x: y, y: TILE_SIZE - 1 - x }, turns - 1);
}
