import { houseRulesIn } from "../../../shared/engine/house-rules.ts";
import type { ListingSource } from "../../match/model/listing.ts";
import { disambiguateNames } from "../../match/model/look-alikes.ts";
import { firstActionAt, lastActionAt } from "../../match/store/actions.ts";
import type { Database } from "../../store/schema.ts";

export interface ListedMatch extends ListingSource {
  readonly since: number;
  readonly activeAt: number;
}

/** Every public match that is not over, or only those with these `codes`. */
export async function listedMatches(db: Database, codes?: readonly string[]): Promise<ListedMatch[]> {
  const unfinished = db
    .selectFrom("matches")
    .where("matches.listed", "=", 1)
    .where("status", "in", ["seating", "playing"])
    .$if(codes !== undefined, (query) => query.where("code", "in", codes ?? []));
  const [rows, seats] = await Promise.all([
    unfinished
      .select(({ selectFrom }) =>
        selectFrom("packs").select("name").whereRef("packs.id", "=", "matches.pack").as("pack_name"),
      )
      .select(["code", "game", "host", "status", "options", "settings"])
      .select(["daily", "rated", "capacity", "pack", "created_at"])
      .select([firstActionAt.as("started_at"), lastActionAt.as("active_at")])
      .execute(),
    unfinished
      .innerJoin("seats", "seats.match", "code")
      .select(["code", "player", "name"])
      .orderBy("seat")
      .execute(),
  ]);

  const players = new Map(rows.map(({ code }): [string, typeof seats] => [code, []]));
  for (const seat of seats) players.get(seat.code)?.push(seat);
  return rows.map((row) => ({
    code: row.code,
    game: row.game,
    host: row.host,
    status: row.status,
    capacity: row.capacity,
    settings: JSON.parse(row.settings),
    players: disambiguateNames(players.get(row.code) ?? []).map(({ name }) => name),
    daily: row.daily === 1,
    rated: row.rated === 1,
    pack: row.pack_name ?? undefined,
    packId: row.pack ?? undefined,
    ...(houseRulesIn(JSON.parse(row.options)) && { hasHouseRules: true }),
    since: row.started_at ?? row.created_at,
    activeAt: row.active_at ?? row.created_at,
  }));
}

/** What a link's preview shows. An offer of a rematch has none. `host` is null in a queue's match, or once deleted. */
export function previewOf(db: Database, code: string) {
  return db
    .selectFrom("matches")
    .leftJoin("players", "players.id", "matches.host")
    .select(["game", "status", "players.name as host"])
    .where("code", "=", code)
    .where("offered_after", "is", null)
    .executeTakeFirst();
}
