import type { GameTypes } from "../../../shared/engine/game.ts";
import type { Drawing } from "../canvas/drawing.ts";
import type { Sprite } from "../canvas/sprite.ts";

/** An event, with the version of its action, which is a moment of the replay. */
export type Logged<Event> = Event & { readonly version: number };

/** A match that is over, and was not aborted. */
export interface FinishedMatch<G extends GameTypes> {
  readonly table: G["table"];
  /** From setting up onwards, without those that were undone. */
  readonly events: readonly Logged<G["event"]>[];
  /** The players' names, by seat. */
  readonly players: readonly string[];
}

export interface Outcome {
  readonly text: string;
  readonly tone: "good" | "bad" | "plain";
}

/** How a route is told from the others. */
export interface LineStyle {
  readonly colour: string;
  /** Dashes and gaps, in widths of the line. */
  readonly dash: readonly number[];
}

/** A survivor, a team or the Horde. */
export interface CastMember {
  readonly id: string;
  readonly name: string;
  readonly colour: string;
  readonly portrait: Drawing;
  readonly fate: Outcome;
  /** Who played it last. Nobody plays a bystander. */
  readonly player?: string;
  readonly note: string;
  /** Only one that is on the map has it. `text` says what the map shows. */
  readonly route?: { readonly line: LineStyle; readonly text: string };
}

/** A sprite on the map that lies over the ground. */
export interface Mark extends Sprite {
  /** The id of whoever it belongs to. It fades while another's route is picked out. */
  readonly owner?: string;
}

/** Its own sprites are the ground, which the marks lie on. */
export interface StoryMap extends Drawing {
  readonly marks: readonly Mark[];
  /** A sentence on what the marks mean. */
  readonly legend: string;
}

export interface TurningPoint extends Outcome {
  readonly version: number;
  /** The round or the day. */
  readonly when: string;
}

export interface Award {
  readonly title: string;
  /** An SVG. */
  readonly icon: string;
  readonly winners: readonly string[];
  /** What earned it. */
  readonly deed: string;
}

/** All that the end screen and the picture to share tell of a match. It is the same for every viewer. */
export interface Story {
  /** The mission, or who fought. */
  readonly title: string;
  /** The result, in a few words. */
  readonly headline: Outcome;
  readonly map: StoryMap;
  readonly cast: readonly CastMember[];
  readonly awards: readonly Award[];
  readonly totals: Readonly<Record<string, number | string>>;
  readonly objectives: readonly { readonly text: string; readonly isMet: boolean }[];
  readonly turningPoints: readonly TurningPoint[];
}

/** It resolves once the art that the story needs has been fetched. */
export type Storyteller<G extends GameTypes> = (match: FinishedMatch<G>) => Promise<Story>;
