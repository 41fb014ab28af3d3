import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { openTurn } from "../../../shared/engine/turn.ts";
import type { Action } from "../../../shared/protocol/match.ts";
import { PLAY_LIMITS } from "../../platform/limits/values.ts";

type Table = GameTypes["table"];

/**
 * What has been counted against the limits on play. Each seat has its own allowance, so that no player can
 * use up another's. It is derived from the actions, and kept in snapshots.
 */
export interface Usage {
  readonly bySeat: Readonly<Record<number, { readonly actions: number; readonly bytes: number }>>;
  /** By `turnKey`, for the turns that an undo can still go back to. */
  readonly undos: Readonly<Record<string, number>>;
}

export const NO_USAGE: Usage = { bySeat: {}, undos: {} };

export type ActionKind = "final" | "undoable" | "undo" | "timeout";

/** What this file needs of `StoredAction` and `Match`, whose own file imports it. */
type CountedAction = Pick<Action, "seat" | "events"> & { readonly kind: ActionKind };
type CountedMatch = { readonly game: Game; readonly options: GameTypes["options"]; readonly usage: Usage };

/** The most that a line of a replay file adds to an action's events. */
const LINE_BYTES = 64;

/** Where there is no turn, the count runs until an action that cannot be undone. */
function turnKey(game: Game, table: Table, seat: number): string {
  return `${seat} ${game.turnOf(table)?.key ?? ""}`;
}

function undosAfter(game: Game, undos: Usage["undos"], { kind, seat }: CountedAction, table: Table) {
  if (kind === "undo" && seat !== undefined) {
    const key = turnKey(game, table, seat);
    return { ...undos, [key]: (undos[key] ?? 0) + 1 };
  }
  if (kind === "undoable" || Object.keys(undos).length === 0) return undos;
  const turn = game.turnOf(table);
  return Object.fromEntries(
    Object.entries(undos).filter(([key]) => openTurn(turn, key.slice(key.indexOf(" ") + 1))),
  );
}

/** `table` is the one after the action. */
export function usageAfter({ game, usage }: CountedMatch, action: CountedAction, table: Table): Usage {
  const undos = undosAfter(game, usage.undos, action, table);
  if (action.seat === undefined) return { ...usage, undos };
  const { actions = 0, bytes = 0 } = usage.bySeat[action.seat] ?? {};
  const added = LINE_BYTES + Buffer.byteLength(JSON.stringify(action.events));
  return {
    undos,
    bySeat: { ...usage.bySeat, [action.seat]: { actions: actions + 1, bytes: bytes + added } },
  };
}

export function isAtLimit({ game, options, usage }: CountedMatch, seat: number): boolean {
  const { actions = 0, bytes = 0 } = usage.bySeat[seat] ?? {};
  return actions >= PLAY_LIMITS.actionsOfSeat || bytes >= PLAY_LIMITS.bytesOfMatch / game.maxSeats(options);
}

export function requireBelowLimit(match: CountedMatch, seat: number): void {
  if (isAtLimit(match, seat)) {
    const reason = "You have made as many moves as one player may make in a match. You can still resign";
    throw new Refused(refuse("too-many", reason));
  }
}

/** `table` is the one that the undo would go back to. */
export function requireUndosLeft({ game, usage }: CountedMatch, seat: number, table: Table): void {
  if ((usage.undos[turnKey(game, table, seat)] ?? 0) >= PLAY_LIMITS.undosInTurn) {
    const reason = `You have taken back ${PLAY_LIMITS.undosInTurn} actions in this turn, which is the most`;
    throw new Refused(refuse("too-many", reason));
  }
}

/** What the server plays for a seat, by its clock or its bot. At the limit it resigns, so the match can end. */
export function orResignation(
  match: CountedMatch,
  seat: number,
  intent: GameTypes["intent"],
): GameTypes["intent"] {
  return isAtLimit(match, seat) ? match.game.resignation() : intent;
}
