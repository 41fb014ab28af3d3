import { createHash } from "node:crypto";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import type { Services } from "../../services.ts";
import { type Change, changeMetadata } from "../model/match.ts";
import { countUnfinishedHostedBy, countUnfinishedSeatsOf } from "../store/player-matches.ts";

/** 16 bits: neighbours seldom collide, and each value stands for some 65,000 IPv4 addresses. */
const HEX_DIGITS = 4;

/** Charges a table's bots to the network of `address`, unless they are charged to one already. */
export function withBotShare(change: Change, address: string): Change {
  if (change.match.metadata.botShare !== undefined) return change;
  const botShare = createHash("sha256").update(address).digest("hex").slice(0, HEX_DIGITS);
  return { ...change, match: changeMetadata(change.match, { botShare }) };
}

/** Stores a table that its host has asked for, unless they or their address have too many. */
export async function openWithinLimits(services: Services, address: string, table: Change): Promise<void> {
  const { limits } = services;
  const { host } = table.match;
  const most = limits.most("tablesOfPlayer");
  const alsoOpening = limits.opening.of(host);
  const release = limits.opening.hold(host);
  try {
    const unfinished = await countUnfinishedHostedBy(services.store.db, host);
    if (unfinished + alsoOpening >= most) {
      const reason = `You host ${most} unfinished tables, which is the most. Finish or resign a match to make room`;
      throw new Refused(refuse("too-many", reason));
    }
    limits.spend("tables", address);
    await services.matches.create(withBotShare(table, address));
  } finally {
    release();
  }
}

/** Refuses a player one more seat, as their list of matches and each join to a queue read all that they have. */
export async function requireRoomForSeat({ limits, store }: Services, player: string): Promise<void> {
  const most = limits.most("seatsOfPlayer");
  if ((await countUnfinishedSeatsOf(store.db, player)) < most) return;
  const reason = `You sit at ${most} unfinished tables, which is the most. Finish or leave one to make room`;
  throw new Refused(refuse("too-many", reason));
}
