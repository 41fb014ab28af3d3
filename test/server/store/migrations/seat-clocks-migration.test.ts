import { expect, test } from "vitest";
import { connect } from "../../../../server/store/connect.ts";
import { runSql } from "../../../support/run-sql.ts";
import { describeStores } from "../../../support/stores.ts";
import { restore } from "../../fixtures.ts";

describeStores("migration 018", (newLocation) => {
  test("makes a timed turn the only clock, and leaves other matches as they were", async () => {
    const location = await newLocation();
    await restore("016", location);
    const read = async () =>
      (await runSql(location, "select code, affairs from matches order by code")).map(
        ({ code, affairs }) => ({ code, metadata: JSON.parse(affairs) }),
      );
    const [{ code, metadata }, ...others] = await read();
    const turn = { seat: 1, key: "3 mara", since: 5000, grace: 700 };
    await runSql(
      location,
      `update matches set affairs = '${JSON.stringify({ ...metadata, turn })}' where code = '${code}'`,
    );

    await (await connect(location)).destroy();
    expect(await read()).toEqual([{ code, metadata: { ...metadata, clocks: [turn] } }, ...others]);
  });
});
