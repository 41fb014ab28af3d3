import { createHash } from "node:crypto";
import type { Kysely } from "kysely";
import { v3Content } from "../../../shared/games/horror/upgrade/v3-content.ts";
import {
  DAWN,
  ITEM_DECK,
  toV4Content,
  withDawnMet,
} from "../../../shared/games/horror/upgrade/v4-content.ts";

interface Tables {
  contents: { hash: string; content: string };
  matches: { code: string; game: string; options: string; content: string | null };
  actions: { match: string; version: number; events: string };
  snapshots: { match: string; version: number; state: string };
}

/** The fields that change, or that a new one is derived from. */
interface OldTable {
  round: number;
  turn?: { model: string };
  drawn?: object;
  deckLeft: number;
  itemsDrawn: string[];
  bioWeaponSeen: boolean;
  winner?: string;
}

/** Rows in memory at a time. */
const BATCH = 100;

/** The fields of rules that no old match had. */
const UNUSED = {
  phase: {},
  replacements: [],
  dread: 0,
  dreadPeak: 0,
  marks: [],
  marksMade: 0,
  threatSpent: 0,
  litRooms: [],
  thrown: [],
  lurkers: [],
  sites: {},
  added: {},
  held: {},
  worked: {},
  fired: {},
  entered: [],
};

/** Gives Survival Horror's stored content, events and snapshots the shapes of rules that are read from packs. */
export async function up(db: Kysely<Tables>): Promise<void> {
  await convertContents(db);
  for await (const match of startedMatches(db)) {
    const hasDawn = JSON.parse(match.options).scenario === "holdOut";
    if (hasDawn) await meetDawn(db, match.code);
    await convertSnapshot(db, match.code, hasDawn);
  }
}

/** Content is stored under its hash, so a changed one is a new row. There is one for each choice of options. */
async function convertContents(db: Kysely<Tables>): Promise<void> {
  const used = await db
    .selectFrom("matches")
    .select("content")
    .distinct()
    .where("game", "=", "horror")
    .where("content", "is not", null)
    .execute();
  for (const { content: oldHash } of used) {
    const old = await db
      .selectFrom("contents")
      .select("content")
      .where("hash", "=", oldHash)
      .executeTakeFirstOrThrow();
    const content = JSON.stringify(toV4Content(v3Content.parse(JSON.parse(old.content))));
    const hash = createHash("sha256").update(content).digest("hex");
    await db
      .insertInto("contents")
      .values({ hash, content })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db.updateTable("matches").set({ content: hash }).where("content", "=", oldHash).execute();
    await db.deleteFrom("contents").where("hash", "=", oldHash).execute();
  }
}

async function* startedMatches(db: Kysely<Tables>) {
  const after = (code: string) =>
    db
      .selectFrom("matches")
      .select(["code", "options"])
      .where("code", ">", code)
      .where("game", "=", "horror")
      .where("content", "is not", null)
      .orderBy("code")
      .limit(BATCH)
      .execute();
  let rows = await after("");
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield* rows;
    rows = await after(last.code);
  }
}

async function meetDawn(db: Kysely<Tables>, match: string): Promise<void> {
  const last = await db
    .selectFrom("actions")
    .select(["version", "events"])
    .where("match", "=", match)
    .orderBy("version", "desc")
    .limit(1)
    .executeTakeFirstOrThrow();
  await db
    .updateTable("actions")
    .set({ events: JSON.stringify(withDawnMet(JSON.parse(last.events))) })
    .where("match", "=", match)
    .where("version", "=", last.version)
    .execute();
}

async function convertSnapshot(db: Kysely<Tables>, match: string, hasDawn: boolean): Promise<void> {
  const snapshot = await db
    .selectFrom("snapshots")
    .select(["version", "state"])
    .where("match", "=", match)
    .executeTakeFirst();
  if (!snapshot) return;
  // A kill takes dice and cannot be undone, so the same count holds for the tables kept for undo.
  const slain = await slainBy(db, match, snapshot.version);
  const convert = ({ deckLeft: _, itemsDrawn, bioWeaponSeen, ...table }: OldTable) => ({
    ...table,
    ...UNUSED,
    drawn: table.drawn && { ...table.drawn, model: table.turn?.model },
    draws: itemsDrawn.map((card) => ({ deck: ITEM_DECK, card })),
    seen: bioWeaponSeen ? ["bioWeapon"] : [],
    met: hasDawn && table.winner === "survivors" ? { [DAWN]: table.round } : {},
    slain,
  });
  const { table, undo, ...counts } = JSON.parse(snapshot.state);
  const state = JSON.stringify({
    table: convert(table),
    undo: undo && { ...undo, tables: undo.tables.map(convert) },
    ...counts,
  });
  await db.updateTable("snapshots").set({ state }).where("match", "=", match).execute();
}

/** How many monsters of each kind had died by that version of a match. */
async function slainBy(db: Kysely<Tables>, match: string, version: number): Promise<Record<string, number>> {
  const actions = await db
    .selectFrom("actions")
    .select("events")
    .where("match", "=", match)
    .where("version", "<=", version)
    .where("events", "like", '%"died"%')
    .execute();
  const slain: Record<string, number> = {};
  for (const { events } of actions) {
    for (const { type, model } of JSON.parse(events)) {
      // Only a monster's id has a number: "zombie-3".
      const [kind, number] = type === "died" ? model.split("-") : [];
      if (number) slain[kind] = (slain[kind] ?? 0) + 1;
    }
  }
  return slain;
}
