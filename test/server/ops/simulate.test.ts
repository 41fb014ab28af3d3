import { afterAll, beforeAll, expect, test } from "vitest";
import { marginOf, wilsonInterval } from "../../../shared/engine/simulation/tally.ts";
import { sum } from "../../../shared/util/collections.ts";
import { buildProgram } from "../../support/process.ts";

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
});
afterAll(() => program.remove());

const simulate = (flags) => program.run(["simulate", ...flags.split(" ")]);

test.each([
  ["--game horror --difficulty easy --seats 2", ["horde", "survivors"]],
  ["--game hive --bots easy,normal --option relics=true monster=5 houseRules.quakeHits=2", ["0", "1"]],
])(
  "%s gives the same result on any number of threads, and another from another seed",
  async (flags, sides) => {
    const run = async (more) => (await simulate(`${flags} --matches 4 --json ${more}`)).stdout;
    const printed = await run("--seed a --threads 1");
    expect(await run("--seed a --threads 2")).toBe(printed);
    expect(await run("--seed b --threads 1")).not.toBe(printed);
    const result = JSON.parse(printed);
    expect(result).toMatchObject({ matches: 4, finished: 4, refused: 0 });
    expect(Object.keys(result.wins)).toEqual(sides);
    expect(result.meanRounds).toBeGreaterThan(1);
  },
);

test("--campaign plays whole campaigns", async () => {
  const result = JSON.parse((await simulate("--game horror --campaign --matches 1 --seats 2 --json")).stdout);
  expect(result).toMatchObject({ matches: 1, finished: 1, refused: 0 });
  expect([result.roads, result.endings].map((counts) => sum(Object.values(counts)))).toEqual([5, 1]);
});

test.each([
  ["--game hive --campaign", "Hinterhive has no campaign."],
  ["--game horror --campaign --scenario escape", 'There is no option called "scenario"'],
  ["--game horror --campaign --lineups mara", "A campaign has lineups of its own."],
  ["--game chess", 'There is no game called "chess", only "horror" and "hive".'],
  ["--game hive --matches 1e3", "--matches must be a whole number from 1 to 100000."],
  ["--game hive --scenario escape", 'There is no option called "scenario"'],
  ["--game hive --bots constructor", 'There is no bot called "constructor"'],
  ["--game hive --lineups knives,knives", "Spyre"],
  ["--game horror --difficulty brutal", 'in "difficulty"'],
  ["--game horror --option houseRules.costs.step=-1", "(rule 12, a step forwards or sideways) must be"],
  ["--game horror --seats 1", "at least 2 survivors"],
  ["--game horror --seats 7", "at most 4 seats"],
])("%s is refused in a sentence", async (flags, cause) => {
  const { status, stdout, stderr } = await simulate(flags);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(cause)]);
});

test("Nightfall gives its means, each with an interval", async () => {
  const flags = "--game horror --scenario nightfall --option tiles=6 --matches 3 --threads 1";
  const { means, margins } = JSON.parse((await simulate(`${flags} --json`)).stdout);
  expect(Object.keys(means)).toEqual(expect.arrayContaining(["kills", "survivorHurt", "monsterHurt"]));
  const high = (means.kills + margins.kills).toFixed(2);
  expect((await simulate(flags)).stdout).toMatch(
    new RegExp(`kills +${means.kills.toFixed(2)} .* to ${high}`),
  );
});

test("the margin of a mean is 1.96 standard errors", () => {
  expect(marginOf([2, 4, 6])).toBeCloseTo((1.96 * 2) / Math.sqrt(3));
  expect(marginOf([5])).toBe(0);
});

test("an interval is Wilson's", () => {
  const rounded = (won, played) => wilsonInterval({ won, played }).map((share) => share.toFixed(4));
  expect(rounded(50, 100)).toEqual(["0.4038", "0.5962"]);
  expect(rounded(0, 10)).toEqual(["0.0000", "0.2775"]);
});
