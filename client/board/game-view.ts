import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { CampaignTypes } from "../../shared/engine/campaign.ts";
import type { Game, GameTypes } from "../../shared/engine/game.ts";
import type { HouseRules } from "../../shared/engine/house-rules.ts";
import type { Action, OrdersBySeat, Seat } from "../../shared/protocol/match.ts";
import type { BotOrders } from "../../shared/protocol/requests.ts";
import type { CampaignPages } from "./campaign-pages.ts";
import type { Lesson } from "./lesson.ts";
import type { PackPages } from "./pack-pages.ts";
import type { Storyteller } from "./story/story.ts";

/** One change of the table. `events` is empty when the table jumped, as after a reconnection or an undo. */
export interface TableChange<G extends GameTypes> {
  readonly before: G["table"];
  readonly events: readonly G["event"][];
  readonly after: G["table"];
  /** Whether the player has asked to skip it, so that it gets no animation or sound. */
  readonly isSkipped?: boolean;
}

/** The actions of a match, as far back as they have been fetched. */
export interface BoardLog<G extends GameTypes> {
  /** Oldest first, with no gap. */
  readonly actions: ReadonlySignal<readonly Action<G>[]>;
  readonly hasOlder: ReadonlySignal<boolean>;
  /** Whether the page that was last asked for did not come. A log that is held in the page has none. */
  readonly hasFailed?: ReadonlySignal<boolean>;
  /** Fetches one more page. */
  loadOlder(): Promise<void>;
}

/** Lets a player undo their own actions, one at a time. */
export interface Undo {
  /** Whether the match allows undo, and this client has a seat. */
  readonly offered: ReadonlySignal<boolean>;
  readonly possible: ReadonlySignal<boolean>;
  takeBack(): Promise<void>;
}

/** What a player tells teammates, and is told by them. */
export interface Team<G extends GameTypes> {
  /** What each teammate is about to do, by seat. The rules allow each on the session's `table`. */
  readonly plans: ReadonlySignal<ReadonlyMap<number, G["intent"]>>;
  /** What this team's bots have been told. */
  readonly orders: ReadonlySignal<OrdersBySeat>;
  /** Shows teammates this player's plan, or with undefined clears it. It may be called at any rate. */
  sharePlan(intent: G["intent"] | undefined): void;
  /** Resolves with whether the room agreed. If not, the shell tells the player why. */
  orderBot(seat: number, orders: BotOrders): Promise<boolean>;
}

export type BoardSeat = Pick<Seat, "name" | "online" | "bot">;

/** A match that has started, as a board sees it. */
export interface BoardSession<G extends GameTypes> {
  readonly table: ReadonlySignal<G["table"]>;
  readonly seats: ReadonlySignal<readonly BoardSeat[]>;
  /** Undefined for a spectator. */
  readonly mySeat: ReadonlySignal<number | undefined>;
  readonly log: BoardLog<G>;
  /** Absent in a replay. */
  readonly undo?: Undo;
  /** Only a live match has it. */
  readonly team?: Team<G>;
  /** While it is true, nobody can act. Only a live match has it. */
  readonly paused?: ReadonlySignal<boolean>;
  /** The intent whose outcome only the server can give, such as a roll, until it has. */
  readonly awaited?: ReadonlySignal<G["intent"] | undefined>;
  /** The action that a link or a jump has landed on, unanimated. Only a replay has it. */
  readonly landedOn?: ReadonlySignal<TableChange<G> | undefined>;
  /** What the player has been asked to do. Only a lesson has it. */
  readonly task?: ReadonlySignal<string | undefined>;
  /** Called just before `table` changes. Returns a function that unsubscribes. */
  onChange(listener: (change: TableChange<G>) => void): () => void;
  /**
   * Resolves once `table` shows the outcome, with the events of that action. In a live match that may be before
   * the server has it. If the intent is refused, the shell tells the player why, and either this resolves with
   * undefined or `table` jumps back.
   */
  send(intent: G["intent"]): Promise<readonly G["event"][] | undefined>;
}

/** What the host has chosen to play. */
export interface SetupProps<G extends GameTypes> {
  readonly options: G["options"];
  /** Undefined unless the table plays a players' pack. */
  readonly pack?: G["pack"];
}

export interface OptionsProps<G extends GameTypes> extends SetupProps<G> {
  readonly seats: readonly Seat[];
  /** Undefined for everyone but the host. */
  readonly onChange: ((options: G["options"]) => void) | undefined;
}

/** House rules that a host can take with one click. */
export interface Favourite {
  readonly name: string;
  readonly blurb: string;
  readonly houseRules: HouseRules;
}

export interface LineupProps<G extends GameTypes> extends SetupProps<G> {
  readonly seats: readonly Seat[];
  readonly mySeat: number | undefined;
  readonly lineup: G["lineup"] | undefined;
  /** Whether the match is about to start automatically, with a choice made for any seat that has no lineup. */
  readonly isLastCall: boolean;
  /** Undefined takes the lineup back. Resolves with whether the room accepted it. */
  readonly onChange: (lineup: G["lineup"] | undefined) => Promise<boolean>;
}

export interface SeatPictureProps<G extends GameTypes> extends SetupProps<G> {
  readonly index: number;
  readonly claims: readonly string[];
  /** Known only for the player's own seat. */
  readonly lineup: G["lineup"] | undefined;
}

export interface BoardProps<G extends GameTypes> {
  readonly session: BoardSession<G>;
  /** The shell's own panel, with the log, for the board to place in its layout. */
  readonly children: ComponentChildren;
}

/** All that the page shell knows about a game. It is loaded when one of the game's matches is opened. */
export interface GameView<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  /** The options that decide what there is to pick from, which come before the lineup. */
  readonly LeadingOptions?: ComponentType<OptionsProps<G>>;
  readonly Options: ComponentType<OptionsProps<G>>;
  /** What has been chosen in `Options`, as a few words each, for while that is folded away. */
  describeOptions(options: G["options"], pack?: G["pack"]): string[];
  /** Fetched with the panel of house rules. A game that has none leaves it out. */
  readonly houseFavourites?: () => Promise<readonly Favourite[]>;
  readonly Lineup: ComponentType<LineupProps<G>>;
  /** What a seat has brought, at the table before the start. It is one em high, and up to 1.6 em wide. */
  readonly SeatPicture: ComponentType<SeatPictureProps<G>>;
  /** Everything under the page's header. It fetches Phaser when it mounts. */
  readonly Board: ComponentType<BoardProps<G>>;
  /** Fetches the game's part of the end screen. */
  readonly storyteller: () => Promise<Storyteller<G>>;
  /**
   * Whether an event that comes before an action's first roll or draw may be shown while the server makes that.
   * The table after it must be one that the board can rest on.
   */
  isApproach?(event: G["event"]): boolean;
}

/** A game as the shell knows it before any of its code is loaded. */
export interface GameEntry<G extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** Short labels for its card, such as the number of players and the length. */
  readonly facts: readonly string[];
  /** The address of a picture, 4 wide by 5 high. */
  readonly cover: string;
  /** What a table that is created from the home page begins with, where that is not the game's default. */
  readonly options?: Partial<G["options"]>;
  /** What "Play now" starts: a match with that queue's options, with bots of that level. */
  readonly playNow: { readonly queue: string; readonly level?: string; readonly label: string };
  /** A game with missions has it. A mission is played alone as "Play now" is. */
  readonly missionPicture?: () => Promise<ComponentType<{ readonly mission: string }>>;
  readonly campaign?: { readonly blurb: string; pages(): Promise<CampaignPages<C>> };
  /** A game with packs has it. */
  readonly packPages?: () => Promise<PackPages>;
  readonly view: () => Promise<GameView<G>>;
  readonly lesson: () => Promise<Lesson<G>>;
  readonly rulebook: () => Promise<Rulebook>;
}

export interface Rulebook {
  /** Rule N has the id `rule-N`, and a chapter the id that GitHub would give it. */
  readonly html: string;
}
