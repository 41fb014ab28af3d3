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

/** What a board has at a live table, whatever its game. */
export interface LiveState {
  /** Players ping, and spectators step back. */
  readonly seated: ReadonlySignal<boolean>;
  readonly paused: ReadonlySignal<boolean>;
  readonly chat: ComponentChildren;
  /** Whether the player was typing in the chat as this board came up. */
  readonly opensOnChat: boolean;
  readonly unread: ReadonlySignal<number>;
  readonly pings: Pings;
  stepBack(): void;
}

/** A replay has none. */
export const LiveContext = createContext<LiveState | undefined>(undefined);
