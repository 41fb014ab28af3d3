import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../time/spans.ts";

const KB = 1024;

/** For each address. `what` completes "There have been too many …". HOLDOUT_LIMIT_SCALE multiplies them. */
export const RATES = {
  requests: { most: 6000, spanMs: MINUTE_MS, what: "requests" },
  joins: { most: 1200, spanMs: MINUTE_MS, what: "tries to join" },
  replays: { most: 300, spanMs: MINUTE_MS, what: "requests for replays" },
  players: { most: 200, spanMs: HOUR_MS, what: "new players" },
  renames: { most: 200, spanMs: HOUR_MS, what: "changes of name" },
  devices: { most: 200, spanMs: HOUR_MS, what: "new devices" },
  tables: { most: 600, spanMs: HOUR_MS, what: "new tables" },
  campaigns: { most: 100, spanMs: HOUR_MS, what: "new campaigns" },
  choices: { most: 600, spanMs: MINUTE_MS, what: "changes to campaigns" },
  packs: { most: 120, spanMs: HOUR_MS, what: "packs sent for publishing" },
  packFiles: { most: 600, spanMs: MINUTE_MS, what: "requests for packs" },
  drafts: { most: 100, spanMs: HOUR_MS, what: "new drafts" },
  draftSaves: { most: 600, spanMs: MINUTE_MS, what: "saves of drafts" },
  guesses: { most: 300, spanMs: 10 * MINUTE_MS, what: "wrong codes" },
};

/** For each player. Not scaled. */
export const PLAYER_RATES = {
  say: { most: 6, spanMs: 10 * SECOND_MS },
  ping: { most: 4, spanMs: 5 * SECOND_MS },
  plan: { most: 30, spanMs: 5 * SECOND_MS },
  publish: { most: 10, spanMs: 20 * SECOND_MS },
};

/** HOLDOUT_LIMIT_SCALE multiplies these too. */
export const COUNTS = {
  messagesPerSecond: 100,
  unansweredRequests: 100,
  hostedPerPlayer: 100,
  seatsPerPlayer: 300,
  campaignsPerPlayer: 20,
  /** Versions that are published, and those of them that are in the gallery. */
  packsPerPlayer: 50,
  listedPacksPerPlayer: 10,
  /** On the whole server. */
  bytesOfPacks: 1000 * KB * KB,
  spectatorsPerMatch: 500,
  tabsPerSeat: 20,
  /** The sockets of match and queue rooms, and the lobby's streams, together. */
  socketsPerAddress: 1000,
  lobbiesPerAddress: 200,
  /** HTTP connections to one node. */
  connectionsPerAddress: 1000,
};

/** In one match. Not scaled: a match must fit a replay file, whatever the server. */
export const PLAY_LIMITS = {
  undosInTurn: 250,
  /** Actions in a row that can be undone. The next one is final. */
  undoDepth: 50,
  actionsOfSeat: 10_000,
  /** Divided equally among the seats. The rest of a replay file's 16 MB is for its header and the server's actions. */
  bytesOfMatch: 14 * KB * KB,
  chatLinesOfPlayer: 2000,
  /** By one player, after one match. */
  rematchOffers: 3,
  /** The latest are kept. */
  barredPlayers: 1000,
};

/** A connection that sends this many times its messages a second is closed. */
export const FLOOD_FACTOR = 5;

export const SIZES = {
  bodyBytes: 16 * KB,
  /** Of a request that carries a pack. The largest fits, if it is sent without spaces. */
  packBodyBytes: 1024 * KB,
  /** A longer message closes its connection. It is large enough that an overlong chat line gets a refusal instead. */
  messageBytes: 64 * KB,
  backlogBytes: 1024 * KB,
  depth: 12,
};

export const TIMEOUTS_MS = {
  /** For a whole request to arrive. */
  request: 15 * SECOND_MS,
  /** For a reserved connection to be made, and again for it to finish joining. */
  joining: 15 * SECOND_MS,
  /** For an answer to be read. It is longer than the heartbeat of the lobby's stream. */
  idle: 2 * MINUTE_MS,
};
