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
  guesses: { most: 300, spanMs: 10 * MINUTE_MS, what: "wrong codes" },
};

/** HOLDOUT_LIMIT_SCALE multiplies these too. */
export const COUNTS = {
  messagesASecond: 100,
  unansweredRequests: 100,
  tablesOfPlayer: 100,
  seatsOfPlayer: 300,
  spectatorsOfMatch: 500,
  tabsOfSeat: 20,
  spectatorsAtAddress: 1000,
  lobbiesAtAddress: 200,
  connectionsAtAddress: 1000,
};

/** At one table. Not scaled: a match must fit a replay file, whatever the server. */
export const PLAY_LIMITS = {
  undosInTurn: 250,
  /** Actions in a row that can be undone. The next one is final. */
  undoDepth: 50,
  actionsOfSeat: 10_000,
  /** Divided equally among the seats. The rest of a replay file's 16 MB is for its head and the server's actions. */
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
  /** A longer message closes its connection, so there is room for an overlong text to be refused in words. */
  messageBytes: 64 * KB,
  backlogBytes: 1024 * KB,
  depth: 12,
};

export const TIMEOUTS_MS = {
  /** For a whole request to arrive. */
  request: 15 * SECOND_MS,
  /** For a reserved connection to be made, and again for it to finish joining. */
  joining: 15 * SECOND_MS,
  /** For an answer to be read. It is above the beat of the lobby's stream. */
  silence: 2 * MINUTE_MS,
};
