import { afterAll, expect, test } from "vitest";
import { buildProgram } from "../support/process.ts";
import { busy } from "./measures/actions.ts";
import { GAME_IDS, record } from "./recordings.ts";
import { ratiosOf } from "./report.ts";
import { withServer } from "./servers/servers.ts";

const program = await buildProgram();
afterAll(() => program.remove());

const SIZE = { matches: 2, windows: 1, moves: 5 };
const matches = GAME_IDS.map((game) => record(game, 0, { maxMoves: 30 }));

test("recorded matches play alike on Holdout and on the floor, and give a ratio", async () => {
  const take = (name) => withServer(program, name, (server) => busy(server, matches, SIZE));
  const servers = { holdout: { busy: await take("holdout") }, floor: { busy: await take("floor") } };
  expect(servers.holdout.busy.bytes.median).toBeGreaterThan(0);
  expect(Object.keys(ratiosOf({ servers }))).toEqual(["cpuVsFloor"]);
});

test("a run fails if the server refuses a move", async () => {
  const [first] = matches;
  const outOfTurn = { ...first, moves: first.moves.map((move) => ({ ...move, seat: (move.seat + 1) % 4 })) };
  const run = withServer(program, "holdout", (server) => busy(server, [outOfTurn], SIZE));
  await expect(run).rejects.toHaveProperty("cause.message", expect.stringContaining("Holdout refused"));
});
