import type { Game } from "../../shared/game.ts";
import { connect, type Location } from "./connect.ts";
import { GroupCommit } from "./group-commit.ts";
import { LineupStore } from "./lineups.ts";
import { MatchStore } from "./matches.ts";
import { PlayerStore } from "./players.ts";
import type { Database } from "./tables.ts";

/** All that outlives a room, on SQLite or PostgreSQL alike. */
export interface Store {
  readonly db: Database;
  readonly players: PlayerStore;
  readonly lineups: LineupStore;
  readonly matches: MatchStore;
  close(): Promise<void>;
}

export async function openStore(location: Location, games: readonly Game[]): Promise<Store> {
  const db = await connect(location);
  const commits = new GroupCommit(db, "url" in location);
  return {
    db,
    players: new PlayerStore(db),
    lineups: new LineupStore(db),
    matches: new MatchStore(db, commits, games),
    async close() {
      await commits.idle();
      await db.destroy();
    },
  };
}
