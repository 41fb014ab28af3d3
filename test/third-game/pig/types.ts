import { z } from "zod";

export const COUNTERS = ["red", "blue", "green", "gold"] as const;

export const optionsValidator = z.object({ goal: z.int().min(10).max(200).default(100) });
export const lineupValidator = z.enum(COUNTERS);
export const intentValidator = z.object({ type: z.enum(["roll", "hold", "resign"]) });

export type Options = z.output<typeof optionsValidator>;
export type Counter = z.output<typeof lineupValidator>;
export type Intent = z.output<typeof intentValidator>;

export interface Table {
  readonly content: Options & { readonly bust: number };
  readonly players: readonly { readonly counter: Counter; readonly score: number; readonly out: boolean }[];
  /** Whose turn it is, and how many turns there have been. */
  readonly seat: number;
  readonly turns: number;
  /** What this turn's rolls have come to. */
  readonly pot: number;
  readonly winner?: number;
}

export type GameEvent =
  | { readonly type: "seated"; readonly counters: readonly Counter[] }
  | { readonly type: "turnStarted"; readonly seat: number }
  | { readonly type: "rolled"; readonly seat: number; readonly die: number; readonly pot: number }
  | { readonly type: "banked"; readonly seat: number; readonly score: number }
  | { readonly type: "left"; readonly seat: number }
  | { readonly type: "won"; readonly seat: number };

export interface Pig {
  options: Options;
  lineup: Counter;
  content: Table["content"];
  table: Table;
  intent: Intent;
  event: GameEvent;
}
