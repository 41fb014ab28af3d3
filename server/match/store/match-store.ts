import type { Game } from "../../../shared/engine/game.ts";
import type { Action, CloseReason } from "../../../shared/protocol/match.ts";
import type { StoreLocation } from "../../platform/config.ts";
import type { GroupCommit, Write } from "../../store/group-commit.ts";
import { openForCommand, openForServer, type StoreHandle } from "../../store/open.ts";
import { hasRows, upsert } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import { type Change, type Match, publicAction } from "../model/match.ts";
import { actionRows, actionWriter } from "./actions.ts";
import { recordMatched } from "./queue-records.ts";
import { parseAction, readMatch } from "./read-match.ts";
import { trimMatch } from "./removals.ts";
import { isRevised, writeMatch } from "./write-match.ts";

export class MatchStore {
  readonly #db: Database;
  readonly #commits: GroupCommit;
  readonly #games: readonly Game[];
  readonly #writeAction = actionWriter();

  constructor({ db, commits }: StoreHandle, games: readonly Game[]) {
    this.#db = db;
    this.#commits = commits;
    this.#games = games;
  }

  has(code: string): Promise<boolean> {
    return hasRows(this.#db.selectFrom("matches").where("code", "=", code));
  }

  load(code: string): Promise<Match | undefined> {
    return readMatch(this.#db, this.#games, code);
  }

  /** Why a match was deleted, if that is still known. */
  async closure(code: string): Promise<CloseReason | undefined> {
    const closure = this.#db.selectFrom("closures").select("reason").where("code", "=", code);
    return (await closure.executeTakeFirst())?.reason;
  }

  /** Resolves, with the change as stored, once it is on disk. Throws `Conflict` if `before` is out of date. */
  async save(change: Change, before: Match | undefined, now: number, alongside?: Write): Promise<Change> {
    const revision = before ? before.revision + Number(isRevised(change.match, before)) : 0;
    const saved = { ...change, match: { ...change.match, revision } };
    const write: Write = async (db) => {
      await alongside?.(db);
      for (const entrant of saved.matched ?? []) await recordMatched(db, entrant);
      await writeMatch(db, saved, before, now);
      if (saved.action) await this.#writeAction(db, saved.match, saved.action, now);
    };
    if (change.closed) await trimMatch(this.#db, change.match.code);
    await this.#commits.write(write);
    return saved;
  }

  /** The public form of the actions with versions in [`from`, `before`). */
  async actions(code: string, from: number, before?: number): Promise<Action[]> {
    const rows = await actionRows(this.#db, code, from, before);
    return rows.map(parseAction).map(publicAction);
  }

  /** The version that a seat's intent made, if it was played after the version that it was made against. */
  async versionMadeBy(
    code: string,
    seat: number,
    sent: { id: string; version: number },
  ): Promise<number | undefined> {
    const row = await this.#db
      .selectFrom("actions")
      .select("version")
      .where((action) => action.and({ match: code, seat, intent_id: sent.id }))
      .where("version", ">", sent.version)
      .executeTakeFirst();
    return row?.version;
  }

  /** Records the last version that a player has seen. */
  markSeen(match: string, player: string, version: number): Promise<void> {
    return this.#commits.write((db) =>
      upsert(db, "visits", ["match", "player"], [{ match, player, version }]),
    );
  }

  async seen(match: string, player: string): Promise<number | undefined> {
    const row = await this.#db
      .selectFrom("visits")
      .select("version")
      .where((visit) => visit.and({ match, player }))
      .executeTakeFirst();
    return row?.version;
  }
}

/** The database, and the matches in it. Features run their own SQL on `db`. */
export type Store = Awaited<ReturnType<typeof openStore>>;
export type ServerStore = Awaited<ReturnType<typeof openServerStore>>;

export async function openStore(location: StoreLocation, games: readonly Game[]) {
  const handle = await openForCommand(location);
  return { ...handle, matches: new MatchStore(handle, games) };
}

export async function openServerStore(
  location: StoreLocation,
  games: readonly Game[],
  { isClustered }: { readonly isClustered: boolean },
) {
  const handle = await openForServer(location, isClustered);
  return { ...handle, matches: new MatchStore(handle, games) };
}
