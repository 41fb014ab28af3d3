import { expect, test } from "vitest";
import { connect } from "../../../../server/store/connect.ts";
import { runSql } from "../../../support/run-sql.ts";
import { describeStores } from "../../../support/stores.ts";
import { restore } from "../../fixtures.ts";

describeStores("upgrading a store of layout 006", (newLocation) => {
  test("notes the items drawn before each snapshot, and keeps a closed match's chat to its players", async () => {
    const location = await newLocation();
    const { tables } = await restore("006", location);
    const codeOf = (game) =>
      tables.find((each) => each.game === game && each.known.view.status === "over").code;
    const [closed, open] = [codeOf("horror"), codeOf("hive")];
    const run = (text) => runSql(location, text);
    const search = (kind) => JSON.stringify([{ type: "searched", kind }]);
    await run(`update actions set events = '[]' where match = '${closed}'`);
    await run(`update snapshots set version = 3 where match = '${closed}'`);
    for (const [index, kind] of ["shotgun", "knife", "later"].entries()) {
      await run(
        `update actions set events = '${search(kind)}' where match = '${closed}' and version = ${index + 2}`,
      );
    }
    await run(
      `update matches set settings = replace(settings, '"spectators":true', '"spectators":false') where code = '${closed}'`,
    );
    for (const code of [closed, open]) {
      await run(
        `insert into chat (match, line, channel, player, name, text, at) values ('${code}', 1, 'table', 'p', 'Ann', 'Hello', 0)`,
      );
    }

    await (await connect(location)).destroy();
    const tableOf = async (code) =>
      JSON.parse((await run(`select state from snapshots where match = '${code}'`))[0].state).table;
    expect((await tableOf(closed)).draws.map(({ card }) => card)).toEqual(["shotgun", "knife"]);
    expect(await run("select match, channel from chat order by channel")).toEqual([
      { match: closed, channel: "players" },
      { match: open, channel: "table" },
    ]);
  });
});
