import { createHash } from "node:crypto";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import type { Limits } from "../../platform/limits/limits.ts";
import type { Write } from "../../store/group-commit.ts";
import type { Database } from "../../store/schema.ts";
import { type Change, changeMetadata } from "../model/match.ts";
import { countUnfinishedHostedBy, countUnfinishedSeatsOf } from "../store/player-matches.ts";

interface Dependencies {
  readonly limits: Limits;
  readonly store: { readonly db: Database };
  readonly matches: { create(change: Change, alongside?: Write): Promise<unknown> };
}

/** 16 bits: neighbours seldom collide, and each value stands for some 65,000 IPv4 addresses. */
const HEX_DIGITS = 4;

/** Charges a match's bots to the network of `address`, unless they are charged to one already. */
export function withBotShare(change: Change, address: string): Change {
  if (change.match.metadata.botShare !== undefined) return change;
  const botShare = createHash("sha256").update(address).digest("hex").slice(0, HEX_DIGITS);
  return { ...change, match: changeMetadata(change.match, { botShare }) };
}

/** Stores a match that its host has asked for, unless they or their address have too many. */
export async function openWithinLimits(
  services: Dependencies,
  address: string,
  change: Change,
  alongside?: Write,
): Promise<void> {
  const { limits } = services;
  const { host } = change.match;
  const most = limits.most("hostedPerPlayer");
  const alsoOpening = limits.opening.of(host);
  const release = limits.opening.hold(host);
  try {
    const unfinished = await countUnfinishedHostedBy(services.store.db, host);
    if (unfinished + alsoOpening >= most) {
      const reason = `You host ${most} unfinished tables, which is the most. Finish or resign a match to make room`;
      throw new Refused(refuse("too-many", reason));
    }
    await limits.consume("tables", address);
    await services.matches.create(withBotShare(change, address), alongside);
  } finally {
    release();
  }
}

/** Refuses a player one more seat, as their list of matches and each join to a queue read all that they have. */
export async function requireRoomForSeat({ limits, store }: Dependencies, player: string): Promise<void> {
  const most = limits.most("seatsPerPlayer");
  if ((await countUnfinishedSeatsOf(store.db, player)) < most) return;
  const reason = `You sit at ${most} unfinished tables, which is the most. Finish or leave one to make room`;
  throw new Refused(refuse("too-many", reason));
}
