import type { ZodType } from "zod";
import type { GameTypes } from "./game.ts";

/** The types that one game's campaign is played with. All are plain JSON values. */
export interface CampaignTypes {
  /** What its founder chooses. */
  options: object;
  /** All that carries over between matches. It is immutable, and holds no secret. */
  state: { readonly version: number };
  /** What a member decides between matches. */
  choice: { readonly type: string };
}

/** A match of a campaign. Its content and lineups are the campaign's own, which `Game.checkLineup` does not know. */
export interface CampaignMatch<G extends GameTypes = GameTypes> {
  readonly options: G["options"];
  readonly content: G["content"];
  /** In seat order. A bot plays a seat that has no member. */
  readonly seats: readonly {
    readonly member?: string;
    readonly name: string;
    readonly lineup: G["lineup"];
  }[];
}

export interface CampaignProgress {
  readonly phase: "between" | "playing" | "ended";
  /** How many matches have counted, and how many there are in all. */
  readonly played: number;
  readonly length: number;
  readonly members: readonly string[];
  /** The members with a choice still to make. */
  readonly undecided: readonly string[];
  /** Where it stands, in a sentence. */
  readonly summary: string;
}

/**
 * The contract between a game's campaign and everything else. A member is any string that names one player.
 * Each transition is pure, and returns the next state or throws `Refused`.
 */
export interface CampaignRules<C extends CampaignTypes = CampaignTypes, G extends GameTypes = GameTypes> {
  /** The id of its game. */
  readonly game: string;
  readonly title: string;
  readonly maxMembers: number;

  /** Validators for what clients send. Parsing `{}` gives the default options. */
  readonly options: ZodType<C["options"]>;
  readonly choice: ZodType<C["choice"]>;

  /** It has no members yet. All of its chance is drawn from the seed, which is public. */
  start(options: C["options"], seed: string): C["state"];
  /** Between matches. Joining twice changes nothing. */
  join(state: C["state"], member: string): C["state"];
  /** At any time, and leaves no trace of the member. Leaving twice changes nothing. */
  leave(state: C["state"], member: string): C["state"];
  choose(state: C["state"], member: string, choice: C["choice"]): C["state"];
  /** Makes every choice that is still open, and begins the next match. */
  launch(state: C["state"]): C["state"];
  /** The match that `launch` began. */
  match(state: C["state"]): CampaignMatch<G>;
  /** Applies that match's last table. Without one, or if it was aborted, the match is still to be played. */
  finish(state: C["state"], table?: G["table"]): C["state"];

  progress(state: C["state"]): CampaignProgress;
  /** What has happened so far. It names no member. */
  story(state: C["state"]): StoryChapter[];

  /** The ids of every way that leads to a match, and of every ending. A simulation counts how often each is reached. */
  readonly roads: readonly string[];
  readonly endings: readonly string[];
  course(state: C["state"]): Course;
}

/** The way that a campaign has gone so far. */
export interface Course {
  readonly matches: readonly { readonly road: string; readonly isWon: boolean }[];
  readonly ending?: string;
}

export interface StoryChapter {
  readonly heading: string;
  readonly sentences: readonly string[];
}
