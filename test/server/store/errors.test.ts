import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { isOutage, StoreError } from "../../../server/platform/store-error.ts";
import { connect } from "../../../server/store/connect.ts";
import { describeStores } from "../../support/stores.ts";

describeStores("a query that fails", (newLocation) => {
  async function open() {
    const outages = [];
    const location = await newLocation();
    const db = await connect(location, { allowsLongQueries: false, onOutage: (each) => outages.push(each) });
    onTestFinished(() => db.destroy());
    const insert = (on) => on.insertInto("settings").values({ name: "a", value: "b" }).execute();
    return { db, location, outages, insert };
  }

  test("by its own fault is a StoreError with the driver's code, and no outage", async () => {
    const { db, outages, insert } = await open();
    await insert(db);
    for (const query of [() => insert(db), () => sql`select * from missing`.execute(db)]) {
      const error = await query().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(StoreError);
      expect(error).toMatchObject({ kind: "query", code: error.cause.code, message: error.cause.message });
    }
    expect(outages).toEqual([]);
  });

  test("in a read-only store is an outage, which is reported once", async () => {
    const { db, location, outages, insert } = await open();
    const readOnly = location.url ? "set default_transaction_read_only = on" : "pragma query_only = on";
    const error = await db
      .connection()
      .execute(async (connection) => {
        await sql.raw(readOnly).execute(connection);
        await insert(connection);
      })
      .catch((thrown) => thrown);
    expect(isOutage(error)).toBe(true);
    expect(error.kind).toBe(location.url ? "disconnected" : "unavailable");
    expect(outages).toEqual([error]);
  });
});
