import { expect, test } from "vitest";
import { NO_USAGE } from "../../../../server/match/model/usage.ts";
import { connect } from "../../../../server/store/connect.ts";
import { settingsValidator } from "../../../../shared/protocol/requests.ts";
import { runSql } from "../../../support/run-sql.ts";
import { describeStores } from "../../../support/stores.ts";
import { restore } from "../../fixtures.ts";

const ROWS =
  "select code, settings, affairs, state from matches left join snapshots on match = code order by code";

describeStores("migration 016", (newLocation) => {
  test.each(["001", "006", "014"])("adds what rows of layout %s lack, and keeps the rest", async (layout) => {
    const location = await newLocation();
    await restore(layout, location);
    const before = await runSql(
      location,
      layout === "001" ? ROWS.replace("affairs", "'{}' as affairs") : ROWS,
    );
    await (await connect(location)).destroy();
    const after = await runSql(location, ROWS);

    expect(after).toHaveLength(before.length);
    for (const [index, old] of before.entries()) {
      const { settings, affairs, state } = after[index];
      expect(JSON.parse(settings)).toEqual(settingsValidator.parse(JSON.parse(old.settings)));
      expect(JSON.parse(affairs)).toEqual({
        barred: [],
        rated: false,
        startsItself: false,
        ...JSON.parse(old.affairs),
      });
      if (old.state) expect(JSON.parse(state).usage).toEqual(JSON.parse(old.state).usage ?? NO_USAGE);
    }
  });
});
