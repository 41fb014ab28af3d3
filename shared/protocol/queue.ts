import { type Refusal, refuse } from "../engine/refusal.ts";
import { minBy } from "../util/collections.ts";
import { pluralize } from "../util/text.ts";

export interface Queue {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  /** The size of a full match. */
  readonly maxPlayers: number;
  /** The smallest size, accepted once someone has waited `FULL_TABLE_WAIT_MS`. */
  readonly minPlayers: number;
  /** The size of the match when one player takes bots instead. */
  readonly withBots: number;
  readonly rated: boolean;
  /** The length of a turn. The other settings are the same for every queue. */
  readonly turnSeconds: number;
  /** The game's options for that many players. Those left out take their defaults. */
  options(players: number): object;
  /** By seat, where the players do not choose. Against bots, the player has the first. */
  readonly lineups?: readonly unknown[];
}

export const FULL_TABLE_WAIT_MS = 15_000;
export const BOTS_OFFERED_AFTER_MS = 20_000;
export const ACCEPT_WITHIN_MS = 20_000;
/** How long an abort counts against the player who caused it. */
export const ABORTS_REMEMBERED_MS = 24 * 60 * 60_000;

/** The queue from which a host fills free seats: the game's first that is big enough, or else its biggest. */
export function queueToFill(queues: readonly Queue[], game: string, capacity: number): Queue | undefined {
  const ofGame = queues.filter((queue) => queue.game === game);
  return (
    ofGame.find(({ maxPlayers }) => maxPlayers >= capacity) ?? minBy(ofGame, ({ maxPlayers }) => -maxPlayers)
  );
}

/** One of the answers to `GET /api/queues`. */
export interface QueueCount {
  readonly id: string;
  readonly waiting: number;
  readonly longestWaitMs: number;
  /** In matches whose hosts are filling them from this queue. */
  readonly freeSeats: number;
}

export interface QueueRefusal extends Refusal {
  /** With "in-a-match", the code of that match. */
  readonly table?: string;
  /** With "too-many", after repeated aborts: how long until the player may queue again. */
  readonly waitMs?: number;
}

export function refuseForAborts(waitMs: number): QueueRefusal {
  const seconds = Math.ceil(waitMs / 1000);
  const wait = seconds < 120 ? pluralize(seconds, "second") : pluralize(Math.ceil(seconds / 60), "minute");
  const reason = `You have left more than one match before playing, so you can queue again in ${wait}`;
  return { ...refuse("too-many", reason), waitMs };
}

/** Times are durations, so that a client's own clock may be wrong. */
export type QueueStatus =
  | {
      readonly phase: "waiting";
      readonly waitedMs: number;
      /** Whether they have been put at the front, as another player declined or left. */
      readonly front: boolean;
    }
  | {
      readonly phase: "offered";
      readonly leftMs: number;
      readonly players: number;
      readonly accepted: number;
      readonly youAccepted: boolean;
      /** The name of the host, when the offer is of a seat in their match. */
      readonly host?: string;
    }
  /** To a host, while their free seats are on offer. */
  | { readonly phase: "filling" }
  // After any of the rest, the server closes the connection.
  | { readonly phase: "matched"; readonly table: string }
  | { readonly phase: "done" }
  | { readonly phase: "refused"; readonly refusal: QueueRefusal };

export interface QueueMessages {
  status: QueueStatus;
}

/** All that a client can send. To cancel, it leaves. */
export type QueueAnswer = "accept" | "decline";
