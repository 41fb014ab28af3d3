import { expect, onTestFinished, test } from "vitest";
import { buildProgram } from "../support/process.ts";
import { barrage } from "./barrage.ts";

test("a server with little memory refuses every kind of bad input, and its matches take no harm", async () => {
  const program = await buildProgram();
  onTestFinished(() => program.remove());
  const report = await barrage(program, { count: 1500, seed: 1, heapMb: 128 });
  expect(report).toMatchObject({ sent: 1500, notRefused: [], changed: 0, errorsLogged: [] });
  expect(Math.min(report.movesBeside, ...Object.values(report.kinds))).toBeGreaterThan(0);
});
