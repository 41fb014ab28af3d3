import type { Selectable, Updateable } from "kysely";
import type { GalleryOrder, MissionCounts } from "../../../shared/protocol/packs.ts";
import { sum } from "../../../shared/util/collections.ts";
import { countRows, hasRows, insertIfAbsent } from "../../store/queries.ts";
import type { Database, Schema } from "../../store/schema.ts";
import type { Submission } from "./reader-thread.ts";

const PAGE_SIZE = 1000;
const STORED_BYTES = "pack_bytes";

/** A row of `packs`. The author's name is null once their profile is deleted. */
export type Version = Selectable<Schema["packs"]> & { readonly author_name: string | null };

function versions(db: Database) {
  return db
    .selectFrom("packs")
    .leftJoin("players", "players.id", "packs.author")
    .selectAll("packs")
    .select("players.name as author_name");
}

export function versionById(db: Database, id: string): Promise<Version | undefined> {
  return versions(db).where("packs.id", "=", id).executeTakeFirst();
}

export async function versionsById(db: Database, ids: readonly string[]): Promise<Version[]> {
  return ids.length === 0 ? [] : versions(db).where("packs.id", "in", ids).execute();
}

export function versionByDigest(db: Database, author: string, digest: string): Promise<Version | undefined> {
  return versions(db).where("digest", "=", digest).where("author", "=", author).executeTakeFirst();
}

/** The newest first. */
export function publishedBy(db: Database, author: string): Promise<Version[]> {
  return versions(db)
    .where("author", "=", author)
    .where("state", "=", "published")
    .orderBy("published_at", "desc")
    .execute();
}

export function countPublishedBy(db: Database, author: string): Promise<number> {
  return countRows(db.selectFrom("packs").where("author", "=", author).where("state", "=", "published"));
}

/** In any state, for the operator. */
export async function* allVersions(db: Database): AsyncGenerator<Version> {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const page: Version[] = await versions(db)
      .where("packs.id", ">", after)
      .orderBy("packs.id")
      .limit(PAGE_SIZE)
      .execute();
    yield* page;
    after = page.at(-1)?.id;
  }
}

export const SORT_COLUMNS = { newest: "listed_at", played: "plays" } as const satisfies Record<
  GalleryOrder,
  string
>;

/** A place in the gallery: the value that it is sorted by, and the id that breaks a tie. */
export type Cursor = readonly [value: number, id: string];

export function listedVersions(
  db: Database,
  order: GalleryOrder,
  after: Cursor | undefined,
  limit: number,
): Promise<Version[]> {
  const column = SORT_COLUMNS[order];
  const listed = versions(db)
    .where("listed", "=", 1)
    .orderBy(column, "desc")
    .orderBy("packs.id", "desc")
    .limit(limit);
  if (!after) return listed.execute();
  return listed
    .where(({ eb, refTuple, tuple }) => eb(refTuple(column, "packs.id"), "<", tuple(...after)))
    .execute();
}

export function resultsOf(db: Database, pack: string): Promise<MissionCounts[]> {
  return db
    .selectFrom("pack_results")
    .select(["mission", "difficulty", "plays", "scored", "wins"])
    .where("pack", "=", pack)
    .orderBy("mission")
    .orderBy("difficulty")
    .execute();
}

export function isBanned(db: Database, digest: string): Promise<boolean> {
  return hasRows(db.selectFrom("packs").where("digest", "=", digest).where("state", "=", "removed"));
}

export async function storedBytes(db: Database): Promise<number> {
  const total = db.selectFrom("totals").select("value").where("name", "=", STORED_BYTES);
  return (await total.executeTakeFirst())?.value ?? 0;
}

/** Resolves with the new total. */
export async function addStoredBytes(db: Database, bytes: number): Promise<number> {
  const { value } = await db
    .insertInto("totals")
    .values({ name: STORED_BYTES, value: bytes })
    .onConflict((conflict) =>
      conflict.column("name").doUpdateSet((eb) => ({ value: eb("totals.value", "+", bytes) })),
    )
    .returning("value")
    .executeTakeFirstOrThrow();
  return value;
}

/** Makes a transaction wait for every other that changes published versions, on any node, by locking one row. */
export async function lockPacks(transaction: Database): Promise<void> {
  await addStoredBytes(transaction, 0);
}

type NewVersion = Pick<Version, "id" | "author" | "credits" | "bytes" | "published_at">;

/** Inserts a version, or brings a withdrawn one back as it was. */
export async function writeVersion(db: Database, version: NewVersion, submission: Submission): Promise<void> {
  const { game, name, digest, document } = submission;
  const published = {
    state: "published",
    closed_at: null,
    bytes: version.bytes,
    outline: JSON.stringify(submission.outline),
  } as const;
  await db
    .insertInto("packs")
    .values({ ...version, ...published, game, name, digest })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(published))
    .execute();
  await insertIfAbsent(db, "pack_documents", [{ pack: version.id, document }]);
}

export async function writeListing(
  db: Database,
  id: string,
  listing: Pick<Updateable<Schema["packs"]>, "listed" | "listed_at">,
): Promise<void> {
  await db.updateTable("packs").set(listing).where("id", "=", id).execute();
}

/** One of an author's versions or, without `id`, all of them. */
export async function withdrawVersions(
  db: Database,
  author: string,
  now: number,
  id?: string,
): Promise<void> {
  const own = db
    .updateTable("packs")
    .set({ state: "withdrawn", listed: 0, closed_at: now })
    .where("author", "=", author)
    .where("state", "=", "published");
  await (id ? own.where("id", "=", id) : own).execute();
}

/** Unpublishes every version that has this document, whoever published it. Resolves with their ids. */
export async function banDocument(db: Database, digest: string, now: number): Promise<string[]> {
  const banned = await db
    .updateTable("packs")
    .set({ state: "removed", listed: 0, closed_at: now })
    .where("digest", "=", digest)
    .returning("id")
    .execute();
  return banned.map(({ id }) => id);
}

/** Of the unpublished versions that a match can still have, as `closed_at` is cleared with the document. */
export async function removedVersionIds(db: Database): Promise<string[]> {
  const closed = db.selectFrom("packs").select("id").where("closed_at", ">=", 0);
  return (await closed.where("state", "=", "removed").execute()).map(({ id }) => id);
}

export async function matchesOfVersions(db: Database, ids: readonly string[]): Promise<string[]> {
  const rows = await db.selectFrom("matches").select("code").where("pack", "in", ids).execute();
  return rows.map(({ code }) => code);
}

/** Deletes the documents of up to `limit` versions that were closed before `cutoff`, and that no match has. Resolves with how many. */
export function deleteUnusedDocuments(db: Database, cutoff: number, limit: number): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    await lockPacks(transaction);
    const found = await transaction
      .selectFrom("packs")
      .select(["id", "bytes"])
      .where("closed_at", "<", cutoff)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom("matches").select("code").whereRef("matches.pack", "=", "packs.id"))),
      )
      .limit(limit)
      .execute();
    if (found.length === 0) return 0;
    const ids = found.map(({ id }) => id);
    await transaction.deleteFrom("pack_documents").where("pack", "in", ids).execute();
    await transaction
      .updateTable("packs")
      .set({ bytes: 0, outline: "{}", closed_at: null })
      .where("id", "in", ids)
      .execute();
    await addStoredBytes(transaction, -sum(found.map(({ bytes }) => bytes)));
    return found.length;
  });
}
