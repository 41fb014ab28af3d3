import type { ReadonlySignal, Signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import type { Ping } from "../../shared/protocol/chat.ts";
import type { Point } from "./geometry.ts";

export interface ShownPing extends Ping {
  /** New for each ping. */
  readonly id: number;
}

export interface Pings {
  readonly shown: ReadonlySignal<readonly ShownPing[]>;
  /** Whether the next tap on the board is a ping. */
  readonly armed: Signal<boolean>;
  send(point: Point): void;
}

/** Chat, pings and pause state, which any game's board has in a live match. */
export interface LiveState {
  /** True for a player, who can ping. A spectator can rewind instead. */
  readonly seated: ReadonlySignal<boolean>;
  readonly paused: ReadonlySignal<boolean>;
  /** Whether the server has yet to answer a move of this player's. */
  readonly isPending: ReadonlySignal<boolean>;
  readonly chat: ComponentChildren;
  /** Whether the player was typing in the chat when this board mounted. */
  readonly opensOnChat: boolean;
  readonly unread: ReadonlySignal<number>;
  readonly pings: Pings;
  stepBack(): void;
}

/** Undefined outside a live match. */
export const LiveContext = createContext<LiveState | undefined>(undefined);

export interface Pacing {
  /** Whether other seats' turns are being shown, or bots are still playing theirs. */
  readonly canSkip: ReadonlySignal<boolean>;
  skip(): void;
}

/** Undefined where no turn waits to be shown, as in a replay or a lesson. */
export const PacingContext = createContext<Pacing | undefined>(undefined);
