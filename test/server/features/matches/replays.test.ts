import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { parseReplay } from "../../../../shared/engine/replay/parse.ts";
import { playBack } from "../../../../shared/engine/replay/playback.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { fixture } from "../../../shared/engine/replay/recordings.ts";
import { seededRandom } from "../../../support/dice.ts";
import { MATCHES, nextMove } from "../../../support/matches.ts";
import { buildProgram } from "../../../support/process.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer, newTable, startMatch } from "../../../support/visitors.ts";

const SEED = "5eed".repeat(16);

describe("a match's replay", () => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ seed: SEED });
  });
  afterAll(() => server.stop());
  const replayOf = (code) => call(server.origin, "GET", `/tables/${code}/replay`);

  test.each(GAMES)("of $title holds no secret until it is over, and then passes", async (game) => {
    const [{ lineups, options }] = MATCHES[game.id].setUps;
    const { code, players } = await startMatch(server.origin, game.id, lineups, options);
    const [host] = players;
    const random = seededRandom(1);
    while (!game.result(host.table)) {
      const { body } = await replayOf(code);
      expect(body.actions).toEqual(host.actions);
      for (const secret of [SEED, host.player.token, host.player.id])
        expect(JSON.stringify(body)).not.toContain(secret);

      const { seat, intent } = nextMove(game, host.table, random);
      const { version } = await players[seat].play(intent);
      await Promise.all(players.map((player) => player.reach(version)));
    }

    const { replay } = parseReplay((await replayOf(code)).body, GAMES);
    expect(replay).toMatchObject({ seed: SEED, seedHash: host.view.seedHash });
    expect(playBack(game, replay)).toEqual(host.table);
    expect(checkDice(game, replay).kind).toBe("fair");
    await Promise.all(players.map((player) => player.leave()));
  });

  test("is refused for an unknown table, and before the start", async () => {
    const code = await newTable(server.origin, await newPlayer(server.origin, "Ada"), "hive");
    expect((await replayOf(code)).body.code).toBe("not-started");
    expect(await replayOf("BCDFGHJK")).toMatchObject({ status: 404, body: { code: "unknown-table" } });
  });
});

describe("holdout verify", () => {
  let program: Awaited<ReturnType<typeof buildProgram>>;
  beforeAll(async () => {
    program = await buildProgram();
  });
  afterAll(() => program.remove());
  const verify = (file, input) => program.run(["verify", file], { INIT_CWD: process.cwd() }, input);

  test("passes an honest file, and prints its hash", async () => {
    const { status, stdout } = await verify("test/fixtures/replays/v1-hive.json");
    expect(stdout).toContain(JSON.parse(fixture("v1-hive")).seedHash);
    expect(status).toBe(0);
  });

  test("exits 1 at a changed die, naming the place", async () => {
    const file = JSON.parse(fixture("v1-horror"));
    const { version, events } = file.actions.find(({ events }) => events[0]?.type === "shot");
    events[0].dice[0] = (events[0].dice[0] % 6) + 1;
    const { status, stderr } = await verify("-", JSON.stringify(file));
    expect(stderr).toContain(
      `action ${version}, event 1 (shot): it shows the dice as ${events[0].dice.join(", ")}`,
    );
    expect(status).toBe(1);
  });

  test.each([
    ["test/fixtures/replays/v1-hive-unfinished.json", /^The dice cannot be checked yet/],
    ["nowhere.json", /^Cannot read nowhere.json: there is no such file.\n$/],
  ])("exits 1 for %s", async (file, message) => {
    expect(await verify(file)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});
