import { SeededDice } from "../../../shared/engine/dice.ts";
import { decide } from "../../../shared/engine/play.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import { MISSIONS } from "../../../shared/games/horror/packs/classic/missions.ts";
import { gridOf } from "../../../shared/games/horror/state/grid.ts";
import { isMonsterId } from "../../../shared/games/horror/state/ids.ts";
import { sum, times } from "../../../shared/util/collections.ts";
import { record } from "../recordings.ts";
import { cpuUs, median, replay } from "./matches.ts";
import { positionOf } from "./positions.ts";

const HORROR_OPTIONS = ["normal", "hard"].flatMap((difficulty) =>
  Object.keys(MISSIONS).map((scenario) => ({ scenario, difficulty })),
);

const SCALE = 10;
/** With fewer, the compiler is still at work on the usual turn, which flatters the ratio. */
const WARM_UPS = 10;
const REPLAYS = 3;

/** As a turn finds it: the survivors have walked on the grid, but no route has been searched. */
function afresh({ table, intent }) {
  const copy = { ...table, tiles: [...table.tiles], doors: { ...table.doors }, models: { ...table.models } };
  gridOf(copy);
  return { table: copy, intent };
}

function turnUs(positions) {
  const fresh = positions.map(afresh);
  const us = cpuUs(() => {
    for (const { table, intent } of fresh) {
      const { refusal } = decide(horror, table, 0, intent, new SeededDice("bench"));
      if (refusal) throw new Error(refusal.message);
    }
  });
  return us / positions.length;
}

/** The Horde's turns in a match. Each takes the median of its times, as a garbage collection may land on any one. */
function turnsMs(match) {
  const runs = times(REPLAYS, () => {
    const turns = [];
    replay(horror, match, (act) => {
      const began = performance.now();
      const { events } = act();
      const ms = performance.now() - began;
      if (events.some(({ type, model }) => type === "turnStarted" && isMonsterId(model))) turns.push(ms);
    });
    return turns;
  });
  return runs[0].map((_, turn) => median(runs.map((run) => run[turn])));
}

/** The Horde's turn on the usual board and on ten times as much, and over matches that bots played. */
export async function measureHorde({ quick = false } = {}) {
  const boards = quick ? 4 : 16;
  const usual = times(boards * SCALE, (seed) => positionOf(seed, 1));
  const tenfold = times(boards, (seed) => positionOf(seed, SCALE));
  const samples = times(WARM_UPS + (quick ? 5 : 11), () => {
    const [usualUs, tenfoldUs] = [turnUs(usual), turnUs(tenfold)];
    return { usualUs, tenfoldUs, ratio: tenfoldUs / usualUs };
  }).slice(WARM_UPS);
  const middle = (key) => median(samples.map((sample) => sample[key]));
  const matches = times(quick ? 3 : 36, (number) =>
    record("horror", number, { options: HORROR_OPTIONS[number % HORROR_OPTIONS.length] }),
  );
  const turns = matches.flatMap(turnsMs);
  return {
    usualUs: middle("usualUs"),
    tenfoldUs: middle("tenfoldUs"),
    ratio: middle("ratio"),
    samples,
    matches: matches.length,
    turns: turns.length,
    meanMs: sum(turns) / turns.length,
    slowestMs: Math.max(...turns),
  };
}
