import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readConfig, settings } from "../../../server/platform/config.ts";
import { gang } from "../../support/hive.ts";
import { describeWith } from "../../support/needs.ts";
import { readText } from "../../support/platform.ts";
import { startPostgres } from "../../support/postgres.ts";
import { buildProgram } from "../../support/process.ts";
import { query } from "../../support/stores.ts";
import { call, startMatch } from "../../support/visitors.ts";

const PAGE = readText("docs/hosting.md");
const GREETING = /Holdout is running\.\n( {2}.+\n)+/;

test("the page lists every setting, with its default", () => {
  const rows = [...PAGE.matchAll(/^\| `([A-Z_]+)` +\| (?:`(.+?)`)?/gm)];
  expect(rows.map(([, name]) => name).sort()).toEqual(Object.keys(settings.shape).sort());
  expect(readConfig(Object.fromEntries(rows.map(([, name, value]) => [name, value])))).toEqual(
    readConfig({}),
  );
});

test.each([
  ["", undefined],
  ["9464", { host: "127.0.0.1", port: 9464 }],
  ["0.0.0.0:9464", { host: "0.0.0.0", port: 9464 }],
  ["[::1]:9464", { host: "::1", port: 9464 }],
])("HOLDOUT_METRICS=%s is read as %o", (HOLDOUT_METRICS, address) => {
  expect(readConfig({ HOLDOUT_METRICS }).metrics).toEqual(address);
});

test.each([
  ["HOLDOUT_METRICS", "true"],
  ["HOLDOUT_METRICS", "70000"],
  ["HOLDOUT_KEEP_DAYS", "0"],
  ["HOLDOUT_KEEP_DAYS", "30d"],
  ["HOLDOUT_LOG_LEVEL", "loud"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(
    new RegExp(`^${name} must .+, but it is "${value}"\\.$`),
  );
});

test("PM2's agent, which Colyseus would load and which takes over uncaught errors, is an empty package", async () => {
  expect((await import("@pm2/io")).default?.metric).toBeUndefined();
});

/** Stands in for a careless library: on a signal, it prints what is in the variable STRAY and fails with it. */
const STRAY = `process.on("SIGUSR2", () => {
  console.warn("A library says", process.env.STRAY);
  process.emitWarning("Node says so too");
  Promise.reject(new Error("Stray", { cause: new Error(process.env.STRAY) }));
})`;

describeWith("postgres", "a server's process", (pgCtl) => {
  let program: Awaited<ReturnType<typeof buildProgram>>;
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    [program, postgres] = await Promise.all([buildProgram(), startPostgres(pgCtl)]);
  });
  afterAll(() => Promise.all([program.remove(), postgres.remove()]));

  async function serve(env) {
    const server = await program.serve({ DATABASE_URL: postgres.url.replace("@", ":hunter2@"), ...env });
    const lines = () =>
      server
        .printed()
        .replace(GREETING, "")
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    const line = (msg) =>
      expect
        .poll(() => lines().some((each) => each.msg === msg))
        .toBe(true)
        .then(() => lines().find((each) => each.msg === msg));
    return { ...server, lines, line };
  }
  const startHive = ({ origin }) => startMatch(origin, "hive", [gang("Rats"), gang("Cogs")], { teams: 2 });

  test("logs only JSON and no secret, counts what it does, and outlives faults", async () => {
    const quoted = ["p@ss/w0rd", "Sess10nId", "T".repeat(43), "5eed".repeat(16), "short-token"];
    const server = await serve({
      HOLDOUT_LOG_LEVEL: "debug",
      HOLDOUT_METRICS: "0",
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(STRAY)}`,
      STRAY: `redis://:${quoted[0]}@redis /a/b?sessionId=${quoted[1]} (${quoted[2]}, ${quoted[3]}) Bearer ${quoted[4]}`,
    });
    const started = await server.line("Started");
    expect(started).toMatchObject({ level: "info", port: server.port, store: "postgres" });
    const { code, players } = await startHive(server);
    const { token } = players[0].player;
    const { body: pass } = await call(server.origin, "POST", "/me/recovery", { token });

    process.kill(started.pid, "SIGUSR2");
    expect((await server.line("Stray")).err.cause.message).toBe(
      "redis://:[hidden]@redis /a/b?sessionId=[hidden] ([hidden], [hidden]) Bearer [hidden]",
    );
    // PostgreSQL quotes the row that it refuses, seed and all.
    await query(postgres.url, "alter table matches add constraint broken check (false) not valid");
    expect((await players[0].refusal("resign")).code).toBe("store-down");
    await query(postgres.url, "alter table matches drop constraint broken");
    expect(await server.line("The store failed")).toMatchObject({
      level: "error",
      match: code,
      err: { type: "StoreError", cause: { code: "23514" } },
    });
    await players[0].request("resign");

    const { host, port } = await server.line("Serving metrics");
    const metrics = await (await fetch(`http://${host}:${port}/metrics`)).text();
    expect(metrics.split("\n")).toEqual(
      expect.arrayContaining([
        "holdout_rooms 1",
        "holdout_sockets 2",
        'holdout_ready{check="store"} 1',
        'holdout_actions_total{game="hive"} 2',
        'holdout_actions_total{game="horror"} 0',
        'holdout_matches_started_total{game="hive"} 1',
        'holdout_matches_finished_total{game="hive"} 1',
        'holdout_log_lines_total{level="error"} 2',
        expect.stringMatching(/^process_resident_memory_bytes \d+$/),
      ]),
    );
    for (const [name] of metrics.matchAll(/^holdout_\w+/gm)) expect(PAGE).toContain(`\`${name}\``);
    expect(await (await fetch(`${server.origin}/metrics`)).text()).not.toContain("holdout_rooms");

    expect(await server.kill("SIGTERM")).toEqual([0, null]);
    const said = server.lines().map(({ msg }) => msg);
    expect(said).toEqual(
      expect.arrayContaining(["Node says so too", expect.stringMatching(/^A library says redis/)]),
    );
    expect(said.slice(-2)).toEqual(["Stopping", "Stopped"]);
    const [{ seed }] = (await query(postgres.url, "select seed from matches")).rows;
    for (const secret of [...quoted, "hunter2", token, pass.secret, seed, players[0].room.sessionId]) {
      expect(server.printed()).not.toContain(secret);
    }
  });

  test("is unready while its store is locked, says so once, and still stops", async () => {
    const server = await serve();
    const readiness = async () => {
      const response = await fetch(`${server.origin}/readyz`);
      return { status: response.status, ...(await response.json()) };
    };
    const checks = { store: true, cluster: true, running: true };
    expect(await readiness()).toEqual({ status: 200, ready: true, checks });

    const locker = new pg.Client(postgres.url);
    await locker.connect();
    onTestFinished(() => locker.end());
    await locker.query("begin; lock table actions");
    expect(await readiness()).toEqual({ status: 503, ready: false, checks: { ...checks, store: false } });
    expect((await fetch(`${server.origin}/healthz`)).status).toBe(200);

    expect(await server.kill("SIGTERM")).toEqual([0, null]);
    const said = server.lines().map(({ msg }) => msg);
    expect(said.sort()).toEqual(["Started", "Stopped", "Stopping", "The store is unavailable"]);
  });
});
