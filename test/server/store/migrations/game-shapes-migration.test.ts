import { expect, test } from "vitest";
import { migrate } from "../../../../server/store/migrate.ts";
import { times } from "../../../../shared/util/collections.ts";
import { runSql } from "../../../support/run-sql.ts";
import { describeStores } from "../../../support/stores.ts";
import { restore, withOldStore } from "../../fixtures.ts";

/** More than two of the migration's batches. */
const MANY = 450;

describeStores("migration 015", (newLocation) => {
  /** A store of layout 014, and the code of its finished Survival Horror match. */
  async function oldStore() {
    const location = await newLocation();
    const { tables } = await restore("014", location);
    const { code } = tables.find(({ game, known }) => game === "horror" && known.view.status === "over");
    const run = (text) => runSql(location, text);
    const upgrade = () => withOldStore(location, (db) => migrate(db, { to: "015-game-shapes" }));
    return { code, run, upgrade };
  }

  test("completes options, and merges content that lacked its scenario with its equal", async () => {
    const { code, run, upgrade } = await oldStore();
    const stored = `select options, hash, contents.content from matches join contents on hash = matches.content where code = '${code}'`;
    const [before] = await run(stored);
    const old = JSON.stringify({ ...JSON.parse(before.content), scenario: undefined });
    await run(`insert into contents (hash, content) values ('old', '${old.replaceAll("'", "''")}')`);
    await run(`update matches set content = 'old', options = '{"tiles":6}' where code = '${code}'`);

    await upgrade();
    expect(await run(stored)).toEqual([before]);
    expect(await run("select hash from contents where hash = 'old'")).toEqual([]);
  });

  test("lists the monsters of every reinforcement, however many there are", async () => {
    const { code, run, upgrade } = await oldStore();
    const events = JSON.stringify([
      { type: "reinforced", zombies: 1 },
      { type: "roundStarted", round: 2 },
      { type: "reinforced", zombies: 2, others: ["hound"] },
    ]);
    const rows = times(MANY, (index) => `('${code}', ${10_000 + index}, 'final', '${events}', 0, 0, 0)`);
    await run(`insert into actions (match, version, kind, events, rolls, waiting, at) values ${rows}`);

    await upgrade();
    const distinct = await run("select distinct events from actions where version >= 10000");
    expect(distinct.map((row) => JSON.parse(row.events))).toEqual([
      [
        { type: "reinforced", monsters: ["zombie"] },
        { type: "roundStarted", round: 2 },
        { type: "reinforced", monsters: ["zombie", "zombie", "hound"] },
      ],
    ]);
  });

  test("completes a snapshot and its tables for undo, from the actions before it", async () => {
    const { code, run, upgrade } = await oldStore();
    const table = { survivors: [{ id: "mara" }, { id: "teo" }] };
    const state = JSON.stringify({ table, undo: { seat: 0, tables: [table] }, rolls: 7 });
    await run(`update snapshots set version = 2, state = '${state}' where match = '${code}'`);
    for (const [index, model] of ["mara", "teo"].entries()) {
      const events = JSON.stringify([{ type: "abandoned", model }]);
      await run(`update actions set events = '${events}' where match = '${code}' and version = ${index + 2}`);
    }

    await upgrade();
    const [row] = await run(`select state from snapshots where match = '${code}'`);
    const survivors = [
      { id: "mara", gaveUp: true },
      { id: "teo", gaveUp: false },
    ];
    const complete = { survivors, hordeResigned: false, resignations: [] };
    expect(JSON.parse(row.state)).toMatchObject({
      table: complete,
      undo: { seat: 0, tables: [complete] },
      rolls: 7,
    });
  });
});
