import { createHash } from "node:crypto";
import { type Kysely, type SqlBool, sql } from "kysely";

interface Tables {
  contents: { hash: string; content: string };
  matches: { code: string; game: string; options: string; content: string | null };
  actions: { match: string; version: number; events: string };
  snapshots: { match: string; version: number; state: string };
}

interface StoredEvent {
  type: string;
  model?: string;
  zombies?: number;
  others?: string[];
}

/** Rows in memory at a time. */
const BATCH = 200;

const DEFAULT_OPTIONS = { scenario: "escape", difficulty: "normal", tiles: 12, hordeSeat: false };

const ESCAPE = {
  name: "Escape",
  goal: "Find the key card and the Exit, and get half of the survivors out.",
  layout: [{ card: "frontHall", cell: { x: 0, y: 0 }, turns: 0 }],
};

/** Gives Survival Horror's stored options, content, events and snapshots the one shape that its rules read. */
export async function up(db: Kysely<Tables>): Promise<void> {
  await completeOptions(db);
  await addScenarios(db);
  await listReinforcements(db);
  await completeSnapshots(db);
}

/** Pages by key: `read` gives the batch that follows a row, or the first batch. */
async function* batched<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let rows = await read(undefined); rows.length > 0; rows = await read(rows.at(-1))) yield* rows;
}

async function completeOptions(db: Kysely<Tables>): Promise<void> {
  const incomplete = db
    .selectFrom("matches")
    .select(["code", "options"])
    .where("game", "=", "horror")
    .where("options", "not like", '%"hordeSeat":%')
    .orderBy("code")
    .limit(BATCH);
  const rows = batched<{ code: string; options: string }>((last) =>
    incomplete.where("code", ">", last?.code ?? "").execute(),
  );
  for await (const { code, options } of rows) {
    const complete = JSON.stringify({ ...DEFAULT_OPTIONS, ...JSON.parse(options) });
    await db.updateTable("matches").set({ options: complete }).where("code", "=", code).execute();
  }
}

/** Content is stored under its hash, so a changed one is a new row. */
async function addScenarios(db: Kysely<Tables>): Promise<void> {
  const incomplete = db
    .selectFrom("contents")
    .selectAll()
    .where("hash", "in", db.selectFrom("matches").select("content").where("game", "=", "horror"))
    .where("content", "not like", '%"scenario":%')
    .orderBy("hash")
    .limit(BATCH);
  const rows = batched<Tables["contents"]>((last) =>
    incomplete.where("hash", ">", last?.hash ?? "").execute(),
  );
  for await (const old of rows) {
    const content = JSON.stringify({ ...JSON.parse(old.content), scenario: ESCAPE });
    const hash = createHash("sha256").update(content).digest("hex");
    await db
      .insertInto("contents")
      .values({ hash, content })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db.updateTable("matches").set({ content: hash }).where("content", "=", old.hash).execute();
    await db.deleteFrom("contents").where("hash", "=", old.hash).execute();
  }
}

/** `{ zombies: 2, others: ["hound"] }` becomes `{ monsters: ["zombie", "zombie", "hound"] }`. */
async function listReinforcements(db: Kysely<Tables>): Promise<void> {
  const counted = db
    .selectFrom("actions")
    .select(["match", "version", "events"])
    .where("events", "like", '%"zombies":%')
    .orderBy("match")
    .orderBy("version")
    .limit(BATCH);
  const rows = batched<Tables["actions"]>((last) =>
    counted.where(sql<SqlBool>`(match, version) > (${last?.match ?? ""}, ${last?.version ?? 0})`).execute(),
  );
  for await (const { match, version, events } of rows) {
    const listed = JSON.parse(events).map((event: StoredEvent) => {
      const { type, zombies, others = [] } = event;
      return type === "reinforced"
        ? { type, monsters: [...Array(zombies).fill("zombie"), ...others] }
        : event;
    });
    await db
      .updateTable("actions")
      .set({ events: JSON.stringify(listed) })
      .where("match", "=", match)
      .where("version", "=", version)
      .execute();
  }
}

/** Adds `hordeResigned`, `resignations` and each survivor's `gaveUp` where they are missing. */
async function completeSnapshots(db: Kysely<Tables>): Promise<void> {
  const snapshots = db
    .selectFrom("snapshots")
    .innerJoin("matches", "matches.code", "snapshots.match")
    .select(["match", "version", "state"])
    .where("game", "=", "horror")
    .orderBy("match")
    .limit(BATCH);
  const rows = batched<Tables["snapshots"]>((last) =>
    snapshots.where("match", ">", last?.match ?? "").execute(),
  );
  for await (const { match, version, state } of rows) {
    const gaveUp = await abandonedBy(db, match, version);
    const played = JSON.parse(state);
    // Giving up cannot be undone, so the same holds for the tables kept for undo.
    for (const table of [played.table, ...(played.undo?.tables ?? [])]) {
      table.hordeResigned ??= false;
      table.resignations ??= [];
      for (const survivor of table.survivors) survivor.gaveUp = gaveUp.has(survivor.id);
    }
    await db
      .updateTable("snapshots")
      .set({ state: JSON.stringify(played) })
      .where("match", "=", match)
      .execute();
  }
}

/** The survivors that had been given up by that version of a match. */
async function abandonedBy(db: Kysely<Tables>, match: string, version: number): Promise<Set<unknown>> {
  const actions = await db
    .selectFrom("actions")
    .select("events")
    .where("match", "=", match)
    .where("version", "<=", version)
    .where("events", "like", '%"abandoned"%')
    .execute();
  const events = actions.flatMap((action): StoredEvent[] => JSON.parse(action.events));
  return new Set(events.filter(({ type }) => type === "abandoned").map(({ model }) => model));
}
