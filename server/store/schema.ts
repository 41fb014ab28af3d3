import type { Generated, Kysely } from "kysely";
import type { Channel } from "../../shared/protocol/chat.ts";
import type { SignOutReason } from "../../shared/protocol/devices.ts";
import type { CloseReason, MatchStatus } from "../../shared/protocol/match.ts";
import type { PastMatch, RatingNote } from "../../shared/protocol/ratings.ts";

/** JSON is kept as text in both databases: `jsonb` would reorder keys, and their order can matter. */
type Json = string;
/** Milliseconds since 1970. */
type Time = number;
/** SQLite cannot bind a boolean. */
type Flag = 0 | 1;

/** The database as the latest migration leaves it. */
export interface Schema {
  /** `matchings` is how often a queue has seated the player. */
  players: { id: string; name: string; created_at: Time; matchings: Generated<number> };
  credentials: {
    hash: string;
    player: string;
    kind: "token" | "link" | "recovery";
    expires_at: Time | null;
    /** These three describe a token's device. A token from before migration 011 has no `created_at`. */
    label: string | null;
    created_at: Time | null;
    used_at: Time | null;
    /** The hash of the token that made a link. */
    issuer: string | null;
  };
  /** Kept for good, as a device may stay away for any time. Nothing in a row leads to a player. */
  revoked_tokens: { hash: string; reason: SignOutReason };
  lineups: { player: string; game: string; name: string; lineup: Json; ordinal: number };
  /** A deleted one stays as a tombstone, with no document and no bytes. */
  drafts: { player: string; id: string; saved_at: number; bytes: number; document: Json | null };
  subscriptions: { endpoint: string; player: string; device: string | null; p256dh: string; auth: string };
  /** The browsers that may still show "It is your turn" for a match. */
  turn_notices: { match: string; endpoint: string };
  settings: { name: string; value: string };

  campaigns: {
    code: string;
    game: string;
    state: Json;
    /** Not a foreign key: a code that leads nowhere is how a campaign learns that its match was deleted. */
    current_match: string | null;
    chapters: Json;
    /** An optimistic lock: see `Campaign.revision`. */
    revision: number;
    active_at: Time;
  };
  /** Of a campaign. `ended_at` is the campaign's, so that a player's list is read from one index. */
  members: {
    campaign: string;
    /** Not a foreign key: a cascade would leave the player's id in the campaign's state. */
    player: string;
    seen_at: Time;
    chose_at: Time;
    ready_at: Time | null;
    ended_at: Time | null;
  };

  /** A published version. The row outlasts its document, as copies credit it and a removal bans its digest. */
  packs: {
    id: string;
    game: string;
    author: string | null;
    /** Of its document. */
    digest: string;
    name: string;
    outline: Json;
    credits: Json;
    /** Its author can withdraw it, and the operator remove it. */
    state: "published" | "withdrawn" | "removed";
    /** Of its document, or 0 once that is deleted. */
    bytes: number;
    published_at: Time;
    /** When it stopped being published, until its document is deleted. */
    closed_at: Time | null;
    listed: Generated<Flag>;
    /** Its place in the gallery, which it may have taken over from an older version. */
    listed_at: Time | null;
    /** The sums of its `pack_results`, for the gallery to sort by and show. */
    plays: Generated<number>;
    scored: Generated<number>;
    wins: Generated<number>;
  };
  /** Apart from `packs`, so that counting a play does not rewrite one. */
  pack_documents: { pack: string; document: Json };
  pack_results: {
    pack: string;
    mission: string;
    difficulty: string;
    plays: number;
    scored: number;
    wins: number;
  };
  /** Running sums that would otherwise take a scan. */
  totals: { name: string; value: number };

  /** Shared by all the matches that have it. */
  contents: { hash: string; content: Json };
  matches: {
    code: string;
    game: string;
    host: string;
    options: Json;
    settings: Json;
    seed: string;
    /** Written only by a restore: see `Match.reseeds`. */
    reseeds: Generated<Json>;
    content: string | null;
    status: MatchStatus;
    /** `MatchMetadata`. */
    affairs: Json;
    /** These five only repeat the options, settings and metadata, for lists to search by. */
    listed: Flag;
    daily: Flag;
    rated: Flag;
    capacity: number;
    /** While the match is only the offer of a rematch: the code of the finished match. */
    offered_after: string | null;
    /** While this campaign exists, the match is not deleted for its age. */
    campaign: string | null;
    /** Keeps that version's document in the store. */
    pack: string | null;
    /** Set, once, as a rated match that has ended changes ratings. */
    ratings_applied: Generated<Flag>;
    /** An optimistic lock: see `Match.revision`. */
    revision: number;
    created_at: Time;
  };
  /** Why a match was deleted. */
  closures: { code: string; reason: CloseReason; at: Time };
  seats: {
    match: string;
    seat: number;
    player: string;
    name: string;
    salt: string;
    lineup: Json | null;
    ready: Flag;
    /** In milliseconds. */
    reserve_spent: number;
    timeouts: number;
    wants_pause: Flag;
    bot: string | null;
    /** These three are set when the match ends, so that a history is read from one index. */
    ended_at: Time | null;
    listed: Flag | null;
    /** Also null for a match that ended before migration 008, until a history first shows it. */
    outcome: PastMatch["outcome"] | null;
  };
  actions: {
    match: string;
    version: number;
    seat: number | null;
    intent_id: string | null;
    kind: "final" | "undoable" | "undo" | "timeout";
    events: Json;
    /** How many rolls the match had used by its end. */
    rolls: number;
    /** The seats to act after it, one bit each. */
    waiting: number;
    at: Time;
  };
  /** Only a cache: without one, a match is rebuilt from its actions. */
  snapshots: { match: string; version: number; state: Json };
  deadlines: { match: string; kind: string; due: Time };
  /** The version at which a player last left a match. */
  visits: { match: string; player: string; version: number };
  /** `line` counts from 1 in each match. */
  chat: {
    match: string;
    line: number;
    channel: Channel;
    player: string;
    name: string;
    text: string;
    at: Time;
    request_id: string | null;
  };

  /** `shown` is the number that players see, which the leaderboard is sorted by. */
  ratings: {
    player: string;
    game: string;
    mu: number;
    sigma: number;
    shown: number;
    matches: number;
    /** The rest is a `Career`. The earned skill is null exactly when the player is ranked. */
    ranked: Generated<Flag>;
    earned_mu: number | null;
    earned_sigma: number | null;
    days: Generated<number>;
    played_at: Generated<Time>;
    opponents: Generated<number>;
    established_opponents: Generated<number>;
  };
  /** A row for each opponent that a player has met in a rated match: see `Pairing`. */
  pairings: { player: string; game: string; opponent: string; counted: number; since: Time };
  /** A row for each player of a recently aborted match. `matchings` is theirs at the time. */
  aborts: { player: string; matchings: number; caused: Flag; at: Time };
  /** A rated match that has ended has a row for each seat, once its ratings have changed. */
  rating_changes: { match: string; seat: number; before: number; after: number; note: RatingNote | null };

  /** Each node's last heartbeat. `missed` is how much service time has passed without it: see `ServiceTime`. */
  heartbeats: { node: string; service_time: number; missed: number; at: Time };

  /** Notices to the running servers, kept for an hour or two: see `recordRemoval`. */
  removals: { id: string; matches: Json; at: Time };
}

export type Database = Kysely<Schema>;
