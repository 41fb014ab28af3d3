/*
 * The matches in test/fixtures/upgrade/016 were played by the rules of commit b61d5cd. Each has its content, its
 * actions with their intents, and the snapshots that a store would have held at named moments.
 */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { applyAction, UNPLAYED } from "../../../../server/match/model/match.ts";
import { readMatch } from "../../../../server/match/store/read-match.ts";
import { connect } from "../../../../server/store/connect.ts";
import { SeededDice } from "../../../../shared/engine/dice.ts";
import { decide, start } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { times } from "../../../../shared/util/collections.ts";
import { throughJson } from "../../../support/properties.ts";
import { describeStores } from "../../../support/stores.ts";
import { restore, withOldStore } from "../../fixtures.ts";

const MATCHES = JSON.parse(gunzipSync(readFileSync("test/fixtures/upgrade/016/horror.json.gz")).toString());

/** More than two of the migration's batches. */
const MANY = 250;

/** Stores a match as it stood at a snapshot. The rest of its row is that of any other match. */
async function insert(db, code, { options, content, actions }, snapshot) {
  const row = await db.selectFrom("matches").selectAll().where("game", "=", "horror").executeTakeFirst();
  const hash = `old ${code}`;
  await db
    .insertInto("contents")
    .values({ hash, content: JSON.stringify(content) })
    .execute();
  await db
    .insertInto("matches")
    .values({ ...row, code, status: "playing", options: JSON.stringify(options), content: hash })
    .execute();
  const rows = actions.slice(0, snapshot.version).map(({ version, seat, kind, events, rolls }) => {
    return { match: code, version, seat, kind, events: JSON.stringify(events), rolls, waiting: 0, at: 0 };
  });
  await db.insertInto("actions").values(rows).execute();
  await db
    .insertInto("snapshots")
    .values({ match: code, ...snapshot })
    .execute();
}

/** Plays the recorded intents from a match's version on, with today's rules. Gives the match after each. */
function playOn(match, { seed, salts, lineups, actions }) {
  const dice = new SeededDice(seed, salts, match.rolls);
  const eventsOf = ({ version, seat, intent }, table) => {
    if (version === 1) return start(horror, table.content, lineups, dice).events;
    return intent ? decide(horror, table, seat, intent, dice).events : [];
  };
  let now = match;
  return actions.slice(match.version).map((action) => {
    now = applyAction(now, { ...action, events: eventsOf(action, now.table), rolls: dice.rolls });
    return now;
  });
}

const bare = (table) => ({ ...table, content: undefined });
const stateOf = ({ table, undo, rolls }) =>
  throughJson({ table: bare(table), undo: undo && { ...undo, tables: undo.tables.map(bare) }, rolls });

describeStores("migration 017", (newLocation) => {
  /** Upgrades a store of layout 016, with what `fill` adds to it. */
  async function upgraded(fill) {
    const location = await newLocation();
    await restore("016", location);
    await withOldStore(location, fill);
    const db = await connect(location);
    onTestFinished(() => db.destroy());
    return db;
  }

  test("an old match is the same match started today, wherever its snapshot fell", async () => {
    const moments = MATCHES.flatMap((kept, index) => {
      const table = horror.emptyTable(horror.content(kept.options));
      const today = playOn({ game: horror, ...UNPLAYED, table }, kept);
      return Object.entries(kept.snapshots).map(([name, snapshot]) => {
        return { code: `${index}, ${name}`, kept, snapshot, today };
      });
    });
    const db = await upgraded(async (old) => {
      for (const { code, kept, snapshot } of moments) await insert(old, code, kept, snapshot);
    });

    for (const { code, kept, snapshot, today } of moments) {
      const match = await readMatch(db, [horror], code);
      expect(stateOf(match), code).toEqual(stateOf(today[snapshot.version - 1]));
      expect(match.usage, code).toEqual(JSON.parse(snapshot.state).usage);
      const end = playOn(match, kept).at(-1) ?? match;
      expect(stateOf(end), code).toEqual(stateOf(today.at(-1)));
      expect(horror.result(end.table), code).toEqual(kept.result);
    }

    await db.deleteFrom("snapshots").execute();
    for (const { code, snapshot, today } of moments) {
      const rebuilt = await readMatch(db, [horror], code);
      expect(stateOf(rebuilt), code).toEqual(stateOf(today[snapshot.version - 1]));
    }
  });

  test("converts every match however many there are, and keeps one row of equal contents", async () => {
    const [kept] = MATCHES;
    const snapshot = { ...kept.snapshots.over, version: 1 };
    const db = await upgraded((old) =>
      old.transaction().execute(async (transaction) => {
        for (const code of times(MANY, (index) => `old ${index}`))
          await insert(transaction, code, kept, snapshot);
      }),
    );

    const rows = await db
      .selectFrom("matches")
      .innerJoin("snapshots", "match", "code")
      .select(["content", "state"])
      .distinct()
      .where("code", "like", "old %")
      .execute();
    expect(rows.map(({ state }) => JSON.parse(state).table.seen)).toEqual([["bioWeapon"]]);
    expect(await db.selectFrom("contents").select("hash").where("hash", "like", "old %").execute()).toEqual(
      [],
    );
  });
});
