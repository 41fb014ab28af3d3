import { must } from "../../shared/collections.ts";
import { SeededDice } from "../../shared/dice.ts";
import type { Game, GameTypes } from "../../shared/game.ts";
import { applyAll } from "../../shared/play.ts";
import type { Action, MatchStatus, TableSettings } from "../../shared/protocol.ts";

type Table = GameTypes["table"];

export interface HeldSeat {
  readonly player: string;
  readonly name: string;
  readonly salt: string;
  readonly lineup?: GameTypes["lineup"];
}

export type DeadlineKind = "midnight" | "reminder";

/** All there is to a match, its secrets included. It is never changed in place, and never sent. */
export interface Match {
  readonly code: string;
  readonly game: Game;
  readonly host: string;
  readonly options: GameTypes["options"];
  readonly settings: TableSettings;
  readonly seats: readonly HeldSeat[];
  /** When each falls due. */
  readonly deadlines: Readonly<Partial<Record<DeadlineKind, number>>>;
  readonly seed: string;
  /** The store's own count, which guards all but the actions. */
  readonly revision: number;

  /** How many rolls have been taken from the seed. */
  readonly rolls: number;
  readonly version: number;
  /** From the start on. */
  readonly table?: Table;
  /** The tables that a seat may go back to, the latest last. */
  readonly undo?: { readonly seat: number; readonly tables: readonly Table[] };
}

export interface StoredAction extends Omit<Action, "undo"> {
  /** Whether it may be taken back is settled as it is played, so that it holds under later rules. */
  readonly kind: "final" | "undoable" | "undo";
  /** The match's count of rolls after it. */
  readonly rolls: number;
  readonly intentId?: string;
}

/** A match as a request would leave it. It counts for nothing until the store has it. */
export interface Change {
  readonly match: Match;
  readonly action?: StoredAction;
  /** The deadline that brought it about. */
  readonly fell?: DeadlineKind;
}

/** The one way forward, both in play and from the store. In play, the table that results is known already. */
export function afterAction(match: Match, action: StoredAction, known?: Table): Match {
  const { version, rolls, kind, seat } = action;
  const earlier = seat !== undefined && match.undo?.seat === seat ? match.undo.tables : [];
  const moved = (table: Table, tables: readonly Table[]): Match => {
    return {
      ...match,
      version,
      rolls,
      table,
      undo: seat !== undefined && tables.length > 0 ? { seat, tables } : undefined,
    };
  };
  if (kind === "undo") return moved(must(earlier.at(-1), "table to go back to"), earlier.slice(0, -1));
  const before = () => must(match.table, "table");
  return moved(
    known ?? applyAll(match.game, before(), action.events),
    kind === "undoable" ? [...earlier, before()] : [],
  );
}

export function publicAction({ version, events, seat, kind }: StoredAction): Action {
  return { version, events, ...(seat !== undefined && { seat }), ...(kind === "undo" && { undo: true }) };
}

export function statusOf({ game, table }: Match): MatchStatus {
  if (!table) return "seating";
  return game.result(table) ? "over" : "playing";
}

export function seatOf({ seats }: Match, player: string | undefined): number | undefined {
  const seat = seats.findIndex((held) => held.player === player);
  return seat < 0 ? undefined : seat;
}

export function diceOf({ seed, seats, rolls }: Match): SeededDice {
  const salts = seats.map(({ salt }) => salt);
  return new SeededDice(seed, salts, rolls);
}
