import type { GameTypes, Play } from "../../shared/engine/game.ts";
import type { Point } from "./geometry.ts";

/** The learner's seat. */
export const LEARNER = 0;

export interface LessonMove<G extends GameTypes> {
  /** The learner's, unless another is named. */
  readonly seat?: number;
  readonly intent: G["intent"];
  /** The face of every die that it rolls, in order. */
  readonly dice?: readonly number[];
}

/** A ring on the board, around something to pick. */
export interface LessonMark extends Point {
  /** Across, in board units. */
  readonly size: number;
  /** On a flag over the ring. Leave it out where that would hide something. */
  readonly label?: string;
}

export interface LessonStep<G extends GameTypes> {
  readonly title: string;
  /** What has just happened, and the one thing to learn now. */
  readonly text: string;
  readonly rule: number;
  /** What to do. It names no input device, so that it suits mouse, touch and keyboard alike. */
  readonly task: string;
  /** More help, for a learner who has tried something else. */
  readonly hint: string;
  readonly marks?: (table: G["table"]) => readonly LessonMark[];
  /** The learner's moves, and any that other seats make in answer. */
  readonly moves: readonly LessonMove<G>[];
}

/** A guided match. Packs are never shuffled in one. */
export interface Lesson<G extends GameTypes = GameTypes> {
  readonly content: G["content"];
  /** The players' names, by seat. */
  readonly seats: readonly string[];
  /** Replaces the game's `setUp`. */
  setUp(play: Play<G>): void;
  readonly steps: readonly LessonStep<G>[];
  /** Shown after the win: how a full match differs. */
  readonly parting: string;
}
