import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { hashSecret } from "../../../server/features/players/auth.ts";
import { insertPlayer } from "../../../server/features/players/store.ts";
import { DELETE_BATCH } from "../../../server/ops/retention.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../server/platform/time/spans.ts";
import { formatCode } from "../../../shared/protocol/codes.ts";
import { DELETED_PLAYER_NAME } from "../../../shared/protocol/ratings.ts";
import { FakeClock } from "../../support/clock.ts";
import { buildProgram } from "../../support/process.ts";
import { startTestServer } from "../../support/server.ts";
import { describeStores, envOf } from "../../support/stores.ts";
import { call, newTable, Visitor } from "../../support/visitors.ts";
import { establish, finishedMatch, newPlayers, queueMatch } from "../features/ratings/tables.ts";

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
});
afterAll(() => program.remove());

const refusal = (sentence) => ({ status: 1, stdout: "", stderr: expect.stringMatching(sentence) });
const closing = ({ room }) => new Promise((resolve) => room.onLeave(resolve));

describeStores("the host's removals", (newLocation) => {
  async function start(settings = {}) {
    const location = await newLocation();
    const server = await startTestServer({ location, ...settings });
    let stopping: Promise<void> | undefined;
    const stop = () => {
      stopping ??= server.stop();
      return stopping;
    };
    onTestFinished(stop);
    return {
      server,
      stop,

      holdout: (...words) => program.run(words, envOf(location)),
      get: async (path) => (await call(server.origin, "GET", path)).body,
    };
  }

  test("a player is found and removed, and an open room shows it unasked", async () => {
    const { server, holdout, get } = await start();
    const [rude, bob] = await newPlayers(server, "Zoë Rude", "Bob");
    await establish(server, [rude, bob]);
    const { code, seats } = await queueMatch(server, [rude, bob]);
    const elsewhere = await newTable(server.origin, bob, "hive");
    const [bobElsewhere, watching] = [
      await Visitor.join(server.origin, elsewhere, bob),
      await Visitor.join(server.origin, elsewhere, rude),
    ];

    const [byName, byTable] = await Promise.all([
      holdout("players", "ZOE", "r"),
      holdout("players", `${server.origin}/t/${code}`),
    ]);
    expect(byName.stdout).toMatch(new RegExp(`^${rude.id} {2}\\d{4}-\\d\\d-\\d\\d {2}"Zoë Rude"\\n$`));
    expect(byTable.stdout.match(/^\S+/gm).sort()).toEqual([rude.id, bob.id].sort());

    const disconnected = Promise.all([seats[0], watching].map(closing));
    expect(await holdout("remove", "player", `${server.origin}/p/${rude.id}`)).toEqual({
      status: 0,
      stdout: `Removed "Zoë Rude" (${rude.id}). Tables changed: 1.\n`,
      stderr: "",
    });
    await disconnected;
    expect([seats[0].turnedAway.code, watching.turnedAway.code]).toEqual(["removed", "removed"]);
    await seats[1].until(() => seats[1].view.seats[0].name === DELETED_PLAYER_NAME);
    expect(seats[1].view.status).toBe("over");
    await bobElsewhere.until(() => !JSON.stringify(bobElsewhere.view).includes("Rude"));
    expect((await call(server.origin, "GET", "/me", rude)).status).toBe(401);
    expect((await get("/leaderboards"))[0].leaders.map(({ name }) => name)).toEqual(["Bob"]);
  });

  test("a removed match turns its players away and leaves the lobby, and the one beside it stays", async () => {
    const { server, holdout, get } = await start();
    const players = await newPlayers(server, "Ann", "Bob");
    const [doomed, spared] = [await queueMatch(server, players), await queueMatch(server, players)];
    const listed = async () => (await get("/lobby")).playing.listings.map(({ code }) => code);
    expect(await listed()).toContain(doomed.code);

    const typed = formatCode(doomed.code).toLowerCase();
    expect((await holdout("remove", "match", typed)).stdout).toBe(
      `Removed table ${formatCode(doomed.code)}.\n`,
    );
    for (const visitor of doomed.seats) {
      await visitor.until(() => visitor.turnedAway);
      expect(visitor.turnedAway.code).toBe("unknown-table");
    }
    await expect.poll(listed).toEqual([spared.code]);
    await spared.seats[0].request("resign");
    expect(await holdout("remove", "match", typed)).toEqual(refusal(/^There is no table /));
  });

  test("with no server running, an id that looks like a flag is removed, and mistakes are named", async () => {
    const { server, stop, holdout } = await start();
    await insertPlayer(
      server.store.db,
      { id: "-Vh_12345678", name: "Dash" },
      { id: hashSecret("token"), label: null },
      0,
    );
    await stop();
    expect((await holdout("remove", "player", "-Vh_12345678")).stdout).toMatch(/^Removed "Dash"/);

    const empty = await newLocation();
    expect(
      await Promise.all([
        holdout("remove", "player", "-Vh_12345678"),
        holdout("players", "Dash"),
        holdout("remove", "match", "soon"),
        program.run(["players", "Dash"], envOf(empty)),
      ]),
    ).toEqual(
      [/^No player has the id/, /^No player's name/, /not a table's code/, /^There is no store/].map(refusal),
    );
    expect(existsSync(join(empty.folder ?? program.folder, "holdout.sqlite"))).toBe(false);
  });

  test.each([
    ["30", 0],
    ["", DELETE_BATCH + 1],
  ])(
    "with HOLDOUT_KEEP_DAYS=%s, %i old matches stay, as do all others and the ratings",
    async (days, left) => {
      const clock = new FakeClock();
      const { server, get } = await start({ clock, env: { HOLDOUT_KEEP_DAYS: days } });
      const { db, matches } = server.store;
      const players = await newPlayers(server, "Ann", "Bob");
      await establish(server, players);
      const old = [await finishedMatch(server, players)];
      await get(`/tables/${old[0]}/ratings`);
      // Copies are quicker than play.
      const row = await db.selectFrom("matches").selectAll().executeTakeFirst();
      const action = await db.selectFrom("actions").selectAll().executeTakeFirst();
      async function copy(code, changes, at = action.at) {
        await db
          .insertInto("matches")
          .values({ ...row, code, rated: 0, ...changes })
          .execute();
        await db
          .insertInto("actions")
          .values({ ...action, match: code, at })
          .execute();
        return code;
      }
      while (old.length <= DELETE_BATCH) old.push(await copy(`OLD${old.length}`, {}));
      const others = [
        await copy("UNDERWAY", { status: "playing" }),
        await copy("UNRATED", { rated: 1, ratings_applied: 0 }),
        await copy("ENDEDLATE", {}, action.at + 2 * DAY_MS),
      ];
      const kept = async (codes) =>
        (await Promise.all(codes.map((code) => matches.has(code)))).filter(Boolean).length;
      const leaders = await get("/leaderboards");
      expect(leaders[0].leaders).toHaveLength(2);

      clock.skipTo(action.at + 30 * DAY_MS - 1);
      await clock.advanceBy(0);
      expect(await kept(old)).toBe(DELETE_BATCH + 1);
      clock.isSettled = false;
      await clock.advanceBy(HOUR_MS);
      expect(await kept(old)).toBe(DELETE_BATCH + 1);
      clock.isSettled = true;
      await clock.advanceBy(MINUTE_MS);
      expect([await kept(old), await kept(others)]).toEqual([left, others.length]);
      expect(await db.selectFrom("seats").selectAll().execute()).toHaveLength(left ? 2 : 0);
      expect(await get("/leaderboards")).toEqual(leaders);

      await clock.advanceBy(2 * HOUR_MS);
      expect(await db.selectFrom("removals").selectAll().execute()).toEqual([]);
    },
  );
});
