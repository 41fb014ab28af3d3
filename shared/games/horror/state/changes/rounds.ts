import { mapValues, must } from "../../../../util/collections.ts";
import { someChanges } from "../events.ts";
import { changeActivity, changeModel } from "../updates.ts";

/** Whose move it is. */
export const ROUND_CHANGES = someChanges({
  roundStarted: (table, { round }) => ({
    ...table,
    round,
    turn: undefined,
    hordeTurn: undefined,
    thrown: table.thrown.filter(({ until }) => until >= round),
  }),
  turnStarted: (table, { model, budget }) => ({
    ...(table.models[model]?.budget === undefined ? table : changeModel(table, model, { budget: undefined })),
    turn: { model, ap: budget },
    hordeTurn: undefined,
  }),
  phaseStarted: (table, { budgets }) => ({
    ...table,
    phase: mapValues(budgets, (ap) => ({ ap, isDone: false })),
  }),
  phaseJoined: (table, { model, budget }) => ({
    ...table,
    phase: { ...table.phase, [model]: { ap: budget, isDone: false } },
  }),
  readinessChanged: (table, { model, isDone }) => changeActivity(table, model, { isDone }),
  phaseEnded: (table, { isPlotting }) => ({
    ...table,
    turn: undefined,
    phase: {},
    hordeTurn: isPlotting ? "plotting" : "due",
  }),
  plottingEnded: (table) => ({ ...table, hordeTurn: "due" }),
  preyChosen: (table, { target, to }) => ({
    ...table,
    turn: { ...must(table.turn, "turn"), prey: target, to },
  }),
  timeRanOut: (table, { cause }) => ({ ...table, timeUp: cause }),
  matchEnded: (table, { winner }) => ({
    ...table,
    winner,
    turn: undefined,
    phase: {},
    hordeTurn: undefined,
    arrivals: undefined,
  }),
});
