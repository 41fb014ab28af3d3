import { expect, test } from "vitest";
import { hashSeed, SeededDice } from "../../../../../shared/engine/dice.ts";
import { decide, start } from "../../../../../shared/engine/play.ts";
import { checkDice } from "../../../../../shared/engine/replay/check.ts";
import { writeReplay } from "../../../../../shared/engine/replay/file.ts";
import { parseReplay } from "../../../../../shared/engine/replay/parse.ts";
import { trialOf } from "../../../../../shared/engine/simulation/trial.ts";
import { horrorBots } from "../../../../../shared/games/horror/bot/bots.ts";
import { mission as missionValidator } from "../../../../../shared/games/horror/content/mission.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { MISSIONS, PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";

/** Nightfall's missions, but for the plain escape that teaches its rules. */
const STORIES = Object.entries(PACKS.nightfall.missions).filter(([id]) => id !== "nightfall");
const objectives = STORIES.flatMap(([, mission]) => mission.objectives);

/** A longer match has stalled. */
const MAX_ACTIONS = 5000;

/** Bots play a match, and are never refused. Gives its replay file. */
function playedByBots({ seed, options, seats }) {
  const content = horror.content(options);
  const dice = new SeededDice(seed);
  const lineups = seats.map(({ lineup }) => lineup);
  let { table, events } = start(horror, content, lineups, dice);
  const actions = [{ version: 1, events }];
  while (!table.winner && actions.length < MAX_ACTIONS) {
    const [seat] = horror.seatsToAct(table);
    const plan = horrorBots.byName.normal({ table, seat, seed: `${seed} ${actions.length}`, people: [] });
    expect(plan).not.toEqual([]);
    for (const intent of plan) {
      const decision = decide(horror, table, seat, intent, dice);
      expect(decision.refusal).toBeUndefined();
      ({ table, events } = decision);
      actions.push({ version: actions.length + 1, seat, events });
    }
  }
  expect(table.winner).toBeDefined();
  return writeReplay({
    code: "BCDFGHJK",
    game: horror.id,
    seats: seats.map(({ name }) => ({ name, salt: "" })),
    seedHash: hashSeed(seed),
    seed,
    reseeds: [],
    rolls: dice.rolls,
    content,
    actions,
  });
}

test.each(Object.keys(MISSIONS))("bots finish %s, and its replay passes the dice check", (scenario) => {
  const spec = {
    game: horror.id,
    seed: scenario,
    seats: 3,
    options: { scenario },
    bots: ["normal"],
    lineups: [],
  };
  const { replay } = parseReplay(JSON.parse(playedByBots(trialOf(horrorBots, spec, 0))), [horror]);
  expect(checkDice(horror, replay)).toMatchObject({ kind: "fair" });
});

test("ten missions in three places use every kind of objective", () => {
  expect(STORIES).toHaveLength(10);
  expect(new Set(STORIES.map(([, { listing }]) => listing.place)).size).toBe(3);
  const kinds = missionValidator.shape.objectives.element.options.map(({ shape }) => shape.type.value);
  expect(new Set(objectives.map(({ type }) => type))).toEqual(new Set(kinds));
});

test.each(["after", "either", "isHidden", "carrying", "escorting", "monster"])(
  "some objective has `%s`",
  (field) => {
    expect(objectives.some((objective) => field in objective)).toBe(true);
  },
);

test.each(["deaths", "protect", "lastRound"])("some mission can be lost by `%s`", (field) => {
  expect(STORIES.some(([, { losing }]) => field in losing)).toBe(true);
});

test("no two missions share an icon", () => {
  expect(new Set(STORIES.map(([, { look }]) => look.icon)).size).toBe(STORIES.length);
});

test.each(STORIES)("%s has a briefing, an optional objective with a reward, and a lot", (_, mission) => {
  const { briefing, objectives, triggers, map } = mission;
  expect(briefing.length).toBeGreaterThanOrEqual(2);
  expect(objectives.some(({ isOptional, reward }) => isOptional && reward?.length > 0)).toBe(true);

  const effects = [
    ...triggers.flatMap(({ effects }) => effects),
    ...objectives.flatMap(({ reward = [] }) => reward),
  ];
  const drawsLot = ({ type, room }) => type === "oneOf" || room === "any";
  expect(map.pack !== undefined || effects.some(drawsLot)).toBe(true);
});
