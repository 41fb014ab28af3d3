import type { Kysely } from "kysely";
import type { MatchStatus } from "../../shared/protocol.ts";
import type { DeadlineKind } from "../match/match.ts";

/** JSON is kept as text in both databases: `jsonb` would reorder keys, and their order can matter. */
type Json = string;
/** Milliseconds since 1970. */
type Time = number;

/** The database as the latest migration leaves it. */
export interface Tables {
  players: { id: string; name: string; created_at: Time };
  credentials: { hash: string; player: string; kind: "token" | "link" | "recovery"; expires_at: Time | null };
  lineups: { player: string; game: string; name: string; lineup: Json; ordinal: number };
  subscriptions: { endpoint: string; player: string; p256dh: string; auth: string };
  settings: { name: string; value: string };

  /** Shared by all the matches that started with it. */
  contents: { hash: string; content: Json };
  matches: {
    code: string;
    game: string;
    host: string;
    options: Json;
    settings: Json;
    seed: string;
    content: string | null;
    status: MatchStatus;
    /** Counts the writes that were more than an action, so that each can build only on the last. */
    revision: number;
    created_at: Time;
  };
  seats: { match: string; seat: number; player: string; name: string; salt: string; lineup: Json | null };
  actions: {
    match: string;
    version: number;
    seat: number | null;
    intent_id: string | null;
    kind: "final" | "undoable" | "undo";
    events: Json;
    /** How many rolls the match had used by its end. */
    rolls: number;
    /** The seats to act after it, one bit each. */
    waiting: number;
    at: Time;
  };
  /** Only a short cut: without one, a match is rebuilt from its actions. */
  snapshots: { match: string; version: number; state: Json };
  deadlines: { match: string; kind: DeadlineKind; due: Time };
  /** The version at which a player last left a match. */
  visits: { match: string; player: string; version: number };
}

export type Database = Kysely<Tables>;
