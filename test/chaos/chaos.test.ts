import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../support/dice.ts";
import { MATCHES } from "../support/matches.ts";
import { buildProgram } from "../support/process.ts";
import { runSql } from "../support/run-sql.ts";
import { describeStores, envOf } from "../support/stores.ts";
import { Party } from "./party.ts";
import { Supervisor } from "./supervisor.ts";
import { tally } from "./tally.ts";

describeStores("chaos", (newLocation) => {
  test("a short run loses nothing, and applies nothing twice", async () => {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ["--import", "tsx", "test/chaos/run.ts", "--json", "--kills", "3", "--seed", "1"],
      { env: { ...process.env, ...envOf(await newLocation()) } },
    );
    const counts = JSON.parse(stdout);
    expect(counts).toEqual({ kills: 3, acknowledged: expect.any(Number), lost: 0, twice: 0 });
    expect(counts.acknowledged).toBeGreaterThan(50);
  });

  test("the counts show a store that drops, changes or repeats an action", async () => {
    const [program, location] = await Promise.all([buildProgram(), newLocation()]);
    onTestFinished(() => program.remove());
    const party = await Party.open(new Supervisor(program, envOf(location)), {
      game: "horror",
      ...MATCHES.horror.setUps[0],
    });
    await party.start();
    const random = seededRandom(1);
    while (party.view.version < 5) await party.move(random);
    expect(await tally([party], location)).toEqual({ acknowledged: 5, lost: 0, twice: 0 });

    const after = (damage) => runSql(location, damage).then(() => tally([party], location));
    expect(await after("delete from actions where version = 5")).toMatchObject({ lost: 1, twice: 0 });
    expect(await after("update actions set events = '[]' where version = 4")).toMatchObject({
      lost: 2,
      twice: 0,
    });
    expect(
      await after(`insert into actions (match, version, seat, intent_id, kind, events, rolls, waiting, at)
        select match, 6, seat, intent_id, kind, events, rolls, waiting, at from actions where version = 3`),
    ).toMatchObject({ lost: 2, twice: 1 });
  });
});
