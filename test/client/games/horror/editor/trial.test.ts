import { setImmediate } from "node:timers/promises";
import type { ReadonlySignal } from "@preact/signals";
import { describe, expect, test, vi } from "vitest";
import { Draft } from "../../../../../client/games/horror/editor/draft/draft.ts";
import { copyOfPack } from "../../../../../client/games/horror/editor/origins/copies.ts";
import { fallAt } from "../../../../../client/games/horror/editor/trial/bots/report.ts";
import { TASKS } from "../../../../../client/games/horror/editor/trial/bots/tasks.ts";
import { withSurvivor } from "../../../../../client/games/horror/editor/trial/party.ts";
import {
  OUR_WIN_RATES,
  summaryOf,
  verdictOn,
} from "../../../../../client/games/horror/editor/trial/results/summary.ts";
import { Trial } from "../../../../../client/games/horror/editor/trial/trial.ts";
import { packText } from "../../../../../shared/engine/pack-file.ts";
import { tally } from "../../../../../shared/engine/simulation/tally.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { planOf } from "../../../../../shared/games/horror/state/plan.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { readText } from "../../../../support/platform.ts";
import { buildProgram } from "../../../../support/process.ts";

vi.stubGlobal("navigator", { hardwareConcurrency: 2 });

const inWorker = (name, input) => structuredClone(TASKS[name](structuredClone(input)));
const NEVER = new Promise(() => {});

/** A trial whose workers answer in this thread. */
function trialOf(from = "starter", answer = inWorker) {
  const draft = new Draft(copyOfPack(from));
  const open = new Set();
  const trial = new Trial(draft, () => {
    const worker = { run: async (name, input) => answer(name, input), close: () => open.delete(worker) };
    open.add(worker);
    return worker;
  });
  return { draft, trial, open, mission: draft.mission.value };
}

function until<T>(signal: ReadonlySignal<T>, holds: (value: T) => unknown): Promise<T> {
  return new Promise((resolve) => signal.subscribe((value) => holds(value) && resolve(value)));
}

const ended = (run) => until(run.status, ({ type }) => type !== "running");

function reportWith({ isWon = false, rounds = 5, finished = true } = {}) {
  return { result: { finished, rounds, wins: { survivors: isWon } }, stuckAt: [], falls: [] };
}

describe("bots' runs", () => {
  test("give the results of simulate --pack for the same seed, with why and where the survivors fell", async () => {
    const matches = 4;
    const { draft, trial, mission } = trialOf("nightfall", (name, input) =>
      input.match < matches ? inWorker(name, input) : NEVER,
    );
    draft.set(["monsters", "zombie", "wounds"], 6);
    trial.difficulty.value = "hard";
    trial.partySize.value = 2;
    trial.runBots(mission);
    const reports = await until(trial.runsOf(mission).latest.reports, ({ length }) => length === matches);

    const program = await buildProgram();
    const flags = `--scenario ${mission} --difficulty hard --seats 2 --seed 1 --matches ${matches} --threads 1`;
    const { stdout } = await program
      .run(`simulate --pack - --json ${flags}`.split(" "), {}, packText(draft.pack.value))
      .finally(() => program.remove());
    expect(tally(reports.map(({ result }) => result))).toEqual(JSON.parse(stdout));

    const lost = reports.filter(({ result }) => result.wins.horde);
    expect(lost.length).toBeGreaterThan(0);
    for (const { defeat, stuckAt } of lost) expect([typeof defeat, stuckAt.length]).toEqual(["string", 1]);
    const { falls } = summaryOf(reports);
    expect(falls.length).toBeGreaterThan(0);
    for (const { card, x, y } of falls.filter(({ isDrawn }) => isDrawn)) {
      const { floor } = planOf(draft.pack.value, { card, cell: { x: 0, y: 0 }, turns: 0 });
      expect(floor).toContainEqual({ x, y });
    }
  }, 60_000);

  test.each([0, 1, 2, 3])(
    "place a fall on a drawn tile as that is printed, after %i quarter turns",
    (turns) => {
      const content = horror.content({});
      const printed = { card: "crimeLab", cell: { x: 0, y: 0 }, turns: 0 };
      const drawn = { ...printed, cell: { x: -2, y: 3 }, turns };
      const table = { content, tiles: [...content.mission.map.layout, drawn] };
      const falls = planOf(content, drawn).solid.map((square) => fallAt(table, square));
      const expected = planOf(content, printed).solid.map(({ x, y }) => ({
        card: "crimeLab",
        isDrawn: true,
        x,
        y,
      }));
      expect(new Set(falls)).toEqual(new Set(expected));
    },
  );

  test("keep the last run and its seed after an edit, and take a new seed in place of a repeat", async () => {
    const { draft, trial, open, mission } = trialOf("starter", () => reportWith());
    async function run() {
      trial.runBots(mission);
      await ended(trial.runsOf(mission).latest);
      return trial.runsOf(mission);
    }
    const { latest: first } = await run();
    expect([first.reports.value.length, open.size]).toEqual([100, 0]);
    draft.set(["monsters", "zombie", "wounds"], 6);
    expect(trial.hasChangedSince(first.plan.pack)).toBe(true);
    draft.undo();
    expect(trial.hasChangedSince(first.plan.pack)).toBe(false);
    draft.redo();
    const { latest, previous } = await run();
    expect(previous).toBe(first);
    expect([latest.plan.seed, (await run()).latest.plan.seed]).toEqual([1, 2]);
  });

  test.each([
    ["a worker fails", () => Promise.reject(new Error("The bots did not load.")), /did not load/],
    ["matches never end", () => reportWith({ finished: false }), /never ended/],
  ])("end in words, with every worker closed, if %s", async (_, answer, words) => {
    const { trial, open, mission } = trialOf("starter", answer);
    trial.runBots(mission);
    expect(await ended(trial.runsOf(mission).latest)).toEqual({
      type: "failed",
      message: expect.stringMatching(words),
    });
    expect(open.size).toBe(0);
  });

  test("leaving the editor ends every worker, and a draft with faults starts none", () => {
    const { draft, trial, open, mission } = trialOf("starter", () => NEVER);
    for (const _ of [1, 2]) {
      trial.runBots(mission);
      trial.play(mission);
    }
    expect(open.size).toBeGreaterThan(1);
    trial.close();
    draft.set(["missions", mission, "objectives", 0, "item"], "nothing");
    trial.runBots(mission);
    trial.play(mission);
    expect([open.size, trial.isMatchShown.value]).toEqual([0, false]);
  });
});

describe("a summary", () => {
  test("has the median and the middle 80% of the matches that ended", () => {
    const reports = times(10, (index) => reportWith({ rounds: 20 - index, isWon: index < 5 }));
    expect(summaryOf([...reports, reportWith({ finished: false, rounds: 900 })])).toMatchObject({
      rounds: { low: 11, middle: 15, high: 19 },
      winRate: { low: 21, middle: 45, high: 72 },
      endless: 1,
    });
  });

  test.each([
    [5, 10, /Too few/],
    [0, 100, /never won/],
    [20, 100, /^Harder/],
    [35, 100, /a little harder/],
    [50, 100, /About as hard/],
    [70, 100, /a little easier/],
    [90, 100, /^Easier/],
    [100, 100, /never lost/],
  ])("of %i wins in %i says %s", (won, played, verdict) => {
    const reports = times(played, (index) => reportWith({ isWon: index < won }));
    expect(verdictOn(summaryOf(reports), "normal")).toMatch(verdict);
  });

  test("compares with the rates in docs/measurements.md", () => {
    const text = readText(new URL("../../../../../docs/measurements.md", import.meta.url));
    const missions = text.matchAll(/(?<=\| )(\d+) \/ (\d+) \/ (\d+) +\|/g);
    const nightfall = text.matchAll(/^\| \d +\| (\d+)% \S+ +\| (\d+)% \S+ +\| (\d+)% /gm);
    const rows = [...missions, ...nightfall];
    expect(rows).toHaveLength(35);
    const ranges = [1, 2, 3].map((column) => {
      const rates = rows.map((row) => Number(row[column]));
      return { low: Math.min(...rates), high: Math.max(...rates) };
    });
    expect(Object.values(OUR_WIN_RATES)).toEqual(ranges);
  });
});

describe("the author's match", () => {
  const done = ({ table }) => horror.timeout(table.value, 0);

  test("has the party that was chosen, as far as the draft allows it", () => {
    const { draft, trial, mission } = trialOf();
    const { party } = trial.setupOf(mission);
    const [first, second, third] = party.map(({ survivor }) => survivor);
    trial.chosenParty.value = withSurvivor(party, 0, third).with(1, { survivor: second, isBot: false });
    const seats = () => {
      trial.play(mission);
      return trial.match.value.playtest.table.value.survivors.map(({ id, seat }) => `${id} ${seat}`);
    };
    expect(seats()).toEqual([`${third} 0`, `${second} 0`, `${first} 1`]);
    draft.set(["survivors", third], undefined);
    expect(seats()).toEqual([`${second} 0`, `${first} 1`, expect.stringMatching(/ 2$/)]);
  });

  test("is played to its end with bots, whatever becomes of the draft", async () => {
    const { draft, trial, mission } = trialOf();
    draft.set(["missions", mission, "losing", "lastRound"], 2);
    trial.play(mission, "seed");
    const { playtest } = trial.match.value;
    draft.set(["monsters"], {});
    while (!playtest.table.value.winner) {
      await playtest.send(done(playtest));
      await until(playtest.table, (table) => table.winner || horror.seatsToAct(table).includes(0));
    }
    expect(horror.result(playtest.table.value).summary).toMatch(/Time has run out/);
    expect(new Set(playtest.log.actions.value.map(({ seat }) => seat))).toEqual(
      new Set([undefined, 0, 1, 2]),
    );
    expect(playtest.undo.possible.value).toBe(false);
  });

  test("drops what a bot has planned once the author takes back being done", async () => {
    const { trial, mission } = trialOf("starter", (name, input) => setImmediate(inWorker(name, input)));
    trial.play(mission, "seed");
    const { playtest } = trial.match.value;
    const opening = playtest.table.value;
    await playtest.send(done(playtest));
    await playtest.undo.takeBack();
    await setImmediate();
    expect(playtest.table.value).toBe(opening);
    expect(playtest.log.actions.value.map(({ undo }) => undo)).toEqual([undefined, undefined, true]);
  });

  test("says why it cannot go on if its bots fail", async () => {
    const { trial, mission } = trialOf("starter", () => Promise.reject(new Error("The bots did not load.")));
    trial.play(mission, "seed");
    const { playtest } = trial.match.value;
    await playtest.send(done(playtest));
    expect(await until(playtest.failure, Boolean)).toBe("The bots did not load.");
  });
});
