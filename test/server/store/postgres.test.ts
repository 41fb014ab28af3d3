import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, chownSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openServerStore, openStore } from "../../../server/match/store/match-store.ts";
import { IDENTITY_SETTING, reseedIfRestored } from "../../../server/match/store/restores.ts";
import { withPostgres } from "../../../server/ops/commands/stores.ts";
import { log } from "../../../server/platform/log.ts";
import { randomSeed } from "../../../server/platform/random.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { describeWith } from "../../support/needs.ts";
import { startPgBouncer } from "../../support/pgbouncer.ts";
import { startPostgres } from "../../support/postgres.ts";
import { startTestServer } from "../../support/server.ts";
import { query } from "../../support/stores.ts";
import { startTcpProxy } from "../../support/tcp-proxy.ts";
import { startMatch, Visitor } from "../../support/visitors.ts";

const SOON = { timeout: 15_000 };
const END_TURN = { type: "endTurn", model: "mara" };
const SECOND_SERVER = /^Another Holdout server is using the store at DATABASE_URL: .+REDIS_URL.+\.$/;

describeWith("postgres", "PostgreSQL", (pgCtl) => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres(pgCtl);
  });
  afterAll(() => postgres.remove());

  async function newDatabase() {
    const name = `holdout_${randomBytes(6).toString("hex")}`;
    await query(postgres.url, `create database ${name}`);
    return { name, url: new URL(name, postgres.url).href };
  }

  async function proxyTo(url, onFinished = onTestFinished) {
    const proxy = await startTcpProxy(url);
    onFinished(() => proxy.close());
    return proxy;
  }

  async function open(url, isClustered = false) {
    const store = await openServerStore({ url }, GAMES, { isClustered });
    onTestFinished(() => store.close());
    return store;
  }

  async function startPlaying(url) {
    const errors = vi.spyOn(log, "error").mockImplementation(() => {});
    errors.mockClear();
    const server = await startTestServer({ location: { url } });
    onTestFinished(() => server.stop());
    const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
    const readiness = async () => (await fetch(`${server.origin}/readyz`)).status;
    return {
      server,
      code,
      players,
      readiness,
      logged: () => errors.mock.calls.map(([, message]) => message),
    };
  }

  async function playThroughSilence(url) {
    const proxy = await proxyTo(url);
    const { server, code, players, readiness, logged } = await startPlaying(proxy.url);
    // Fills the pool, so that each dead connection would cost a timeout of its own.
    await Promise.all(Array.from({ length: 10 }, () => sql`select pg_sleep(0.05)`.execute(server.store.db)));

    // The row arrives, so the abandoned transaction holds a lock that the next try needs.
    proxy.silenceAt('insert into "actions"', { isDelivered: true });
    expect(await players[0].play(END_TURN)).toEqual({ version: 2 });
    await players[1].reach(2);
    expect(await server.store.matches.actions(code, 2)).toHaveLength(1);
    await expect.poll(proxy.countSilent, SOON).toBe(0);
    await expect.poll(readiness, SOON).toBe(200);
    expect(logged()).toEqual(["The store is unavailable"]);
  }

  test("when every connection goes silent in mid-write, the move is played on a new one", async () => {
    await playThroughSilence((await newDatabase()).url);
  });

  test.each([true, false])("a silent commit is played once (it arrived: %s)", async (isDelivered) => {
    const proxy = await proxyTo((await newDatabase()).url);
    const { server, code, players } = await startPlaying(proxy.url);
    // A probe's commit must not take the move's place.
    await server.services.store.health.stop();
    const wish = players[0].wish(END_TURN);

    proxy.silenceAt("commit", { isDelivered });
    // The room closes with no answer, as neither would be certain.
    await expect(players[0].request("intent", wish)).rejects.not.toHaveProperty("reason");
    const back = await Visitor.join(server.origin, code, players[0].player);
    expect(await back.request("intent", wish)).toEqual({ version: 2 });
    expect(await server.store.matches.actions(code, 2)).toHaveLength(1);
  });

  test("a line of chat whose answer is lost is still heard, once", async () => {
    const proxy = await proxyTo((await newDatabase()).url);
    const { players } = await startPlaying(proxy.url);
    const heard = new Promise((resolve) => players[1].room.onMessage("said", resolve));

    proxy.silenceAt('insert into "chat"', { isDelivered: true });
    await players[0].request("say", { text: "Hello" });
    expect(await heard).toMatchObject({ line: 1, text: "Hello" });
    expect((await players[1].request("chat", {})).lines).toHaveLength(1);
  });

  test("while it is cut off, those who wait are told too; then play goes on", async () => {
    const proxy = await proxyTo((await newDatabase()).url);
    const { players, readiness, logged } = await startPlaying(proxy.url);
    const notices = [];
    players[1].room.onMessage("store", ({ isUsable }) => notices.push(isUsable));
    const wish = players[0].wish(END_TURN);

    proxy.cut();
    expect(await players[0].refusal("intent", wish)).toMatchObject({ code: "store-down" });
    await expect.poll(() => notices, SOON).toEqual([false]);
    expect(await readiness()).toBe(503);

    proxy.heal();
    await expect.poll(() => notices, SOON).toEqual([false, true]);
    expect(await players[0].request("intent", wish)).toEqual({ version: 2 });
    expect(logged()).toEqual(["The store is unavailable"]);
  });

  test("a read-only database makes the server unready until that ends", async () => {
    const { name, url } = await newDatabase();
    const { readiness } = await startPlaying(url);
    const alter = (change) => query(postgres.url, `alter database ${name} ${change}`);
    await alter("set default_transaction_read_only = on");
    await query(
      postgres.url,
      `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`,
    );
    await expect.poll(readiness, SOON).toBe(503);
    await expect(withPostgres(url, (db) => sql`delete from players`.execute(db))).rejects.toThrow(
      /^The store at DATABASE_URL cannot be used: .+ read-only transaction\. Name the primary/,
    );

    // Connections that are open keep the old setting, so they must have been discarded.
    await alter("reset default_transaction_read_only");
    await expect.poll(readiness, SOON).toBe(200);
  });

  test("a server does not start on a read-only database", async () => {
    const { name, url } = await newDatabase();
    await (await openStore({ url }, GAMES)).close();
    await query(postgres.url, `alter database ${name} set default_transaction_read_only = on`);
    await expect(open(url)).rejects.toThrow(/^The store at DATABASE_URL cannot be written: .+read-only/);
  });

  describe.concurrent("past the time limit", () => {
    test("a command waits for a statement that takes long", async ({ expect }) => {
      const { rows } = await withPostgres(postgres.url, (db) =>
        sql`select 1 as n from pg_sleep(6.5)`.execute(db),
      );
      expect(rows).toEqual([{ n: 1 }]);
    });

    test("a node that starts waits for the one that is reseeding", async ({ expect, onTestFinished }) => {
      const location = { url: (await newDatabase()).url };
      const store = await openServerStore(location, GAMES, { isClustered: true });
      onTestFinished(() => store.close());
      await store.db.insertInto("settings").values({ name: IDENTITY_SETTING, value: "elsewhere" }).execute();

      let starting: Promise<unknown>;
      await withPostgres(location.url, async (other) => {
        await sql`begin`.execute(other);
        await other.deleteFrom("settings").where("name", "=", IDENTITY_SETTING).execute();
        starting = reseedIfRestored(store.db, location, randomSeed).catch(String);
        await sql`select pg_sleep(4); commit`.execute(other);
      });
      expect(await starting).toBeUndefined();
    });

    test("a command ends with a sentence when its connection goes silent", async ({
      expect,
      onTestFinished,
    }) => {
      const proxy = await proxyTo(postgres.url, onTestFinished);
      proxy.silenceAt("select 42", { isDelivered: true });
      await expect(withPostgres(proxy.url, (db) => sql`select 42`.execute(db))).rejects.toThrow(
        "The store at DATABASE_URL cannot be used: PostgreSQL did not answer in time.",
      );
    });
  });

  test("only the nodes of a cluster share a database, and they may start together", async () => {
    const [alone, shared] = [(await newDatabase()).url, (await newDatabase()).url];
    await Promise.all([open(alone), open(shared, true), open(shared, true)]);
    await Promise.all(
      [open(alone), open(alone, true), open(shared)].map((second) =>
        expect(second).rejects.toThrow(SECOND_SERVER),
      ),
    );
    await (await openStore({ url: alone }, GAMES)).close();
  });

  test("a server that lost the store to another while it was cut off writes no more, until that one stops", async () => {
    const { name, url } = await newDatabase();
    const proxy = await proxyTo(url);
    const { server, players } = await startPlaying(proxy.url);
    const { health } = server.services.store;
    proxy.cut();
    await query(
      postgres.url,
      `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`,
    );
    const second = await openServerStore({ url }, GAMES, { isClustered: false });
    proxy.heal();

    const failure = () =>
      server.store.matches.markSeen(players[0].view.code, players[0].player.id, 1).catch(String);
    await expect.poll(failure, SOON).toMatch(/taken over/);
    expect(await health.check()).toBe(false);
    await second.close();
    await expect.poll(() => health.check(), SOON).toBe(true);
    expect(await players[0].play(END_TURN)).toEqual({ version: 2 });
  });

  test("sslmode means what it does to psql, and a refused certificate comes with a hint", async () => {
    const connectWith = (settings) =>
      withPostgres(`${postgres.url}?${settings}`, async (db) => {
        const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db);
        return rows[0].ssl;
      });
    await expect(connectWith("sslmode=require")).rejects.toThrow(/does not support SSL.+sslmode=disable/);

    const folder = (await query(postgres.url, "show data_directory")).rows[0].data_directory;
    const [key, certificate] = ["server.key", "server.crt"].map((name) => join(folder, name));
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=elsewhere";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], {
      stdio: "ignore",
    });
    chmodSync(key, 0o600);
    chownSync(key, statSync(folder).uid, statSync(folder).gid);
    await query(postgres.url, "alter system set ssl = on");
    await query(postgres.url, "select pg_reload_conf()");

    await expect.poll(() => connectWith("sslmode=require"), SOON).toBe(true);
    expect(await connectWith(`sslmode=verify-ca&sslrootcert=${certificate}`)).toBe(true);

    const warnings = vi.spyOn(log, "warn").mockImplementation(() => {});
    onTestFinished(() => warnings.mockRestore());
    const { url } = await newDatabase();
    for (const settings of ["require", `verify-ca&sslrootcert=${certificate}`]) {
      await (
        await openServerStore({ url: `${url}?sslmode=${settings}` }, GAMES, { isClustered: false })
      ).close();
    }
    expect(warnings.mock.calls).toEqual([
      [expect.stringMatching(/^With sslmode=require, .+ is not verified/)],
    ]);

    for (const settings of ["sslmode=verify-full", `sslmode=verify-full&sslrootcert=${certificate}`]) {
      await expect(connectWith(settings)).rejects.toThrow(/cannot be opened: .+\. Add sslrootcert=FILE/);
    }
  });

  describeWith("pgbouncer", "behind PgBouncer", (program) => {
    test.each(["session", "transaction"])("in %s mode, a server starts alone and plays", async (mode) => {
      const { url } = await newDatabase();
      const bouncer = await startPgBouncer(program, url, mode);
      onTestFinished(() => bouncer.remove());
      await playThroughSilence(bouncer.url);

      // A command migrates too, and would wait for ever on a lock left with a session.
      await (await openStore({ url: bouncer.url }, GAMES)).close();
      const held = `select from pg_locks join pg_database on oid = database
        where locktype = 'advisory' and datname = current_database()`;
      await expect.poll(async () => (await query(url, held)).rowCount, SOON).toBe(1);
      await expect(open(bouncer.url)).rejects.toThrow(SECOND_SERVER);
    });
  });
});
