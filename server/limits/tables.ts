import { Refused, refuse } from "../../shared/refusal.ts";
import { withBotShare } from "../bots/share.ts";
import type { Change } from "../match/match.ts";
import type { Services } from "../services.ts";
import { countUnfinishedHostedBy } from "../store/player-tables.ts";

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
    await services.matches.open(withBotShare(table, address));
  } finally {
    release();
  }
}
