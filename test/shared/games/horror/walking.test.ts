import { expect, test } from "vitest";
import { decide, start } from "../../../../shared/engine/play.ts";
import { horrorBots } from "../../../../shared/games/horror/bot/bots.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { hordeWalks } from "../../../../shared/games/horror/rules/horde/horde-seat.ts";
import { partsOf } from "../../../../shared/games/horror/rules/survivors/walking.ts";
import { FACINGS } from "../../../../shared/games/horror/state/geometry.ts";
import { MAX_LEGS } from "../../../../shared/games/horror/state/intents.ts";
import { times } from "../../../../shared/util/collections.ts";
import { pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { position } from "../../../support/horror.ts";
import { randomMatch } from "./random-match.ts";

const steps = (...ways) => ways.map((way) => ({ type: "step", way }));
const typesOf = (events) => events.map(({ type }) => type);

/** Sends intents one by one, as far as the first refusal or the end of the match. */
function inTurn(table, seat, intents, dice) {
  let outcome = { table, events: [] };
  for (const intent of intents) {
    if (outcome.table.winner) break;
    const decision = decide(horror, outcome.table, seat, horror.intent.parse(intent), dice);
    if (decision.refusal) return decision;
    outcome = { table: decision.table, events: [...outcome.events, ...decision.events] };
  }
  return outcome;
}

/** Mostly legal steps, now and then a wild one, and any door or attack that is open at the end. */
function randomWalk(table, seat, random) {
  const { model } = table.turn;
  const bare = (types) =>
    horror
      .legalIntents(table, seat)
      .flatMap(({ model: _, ...action }) => (types.includes(action.type) ? action : []));
  const path = [];
  for (let legs = 1 + Math.floor(random() * 4); legs > 0 && table.models[model]; legs--) {
    const legal = random() < 0.9 && pick(bare(random() < 0.8 ? ["step"] : ["turn"]), random);
    path.push(legal || steps(pick(FACINGS, random))[0]);
    table = decide(horror, table, seat, { ...path.at(-1), model }, quickDice(0)).table ?? table;
  }
  return { type: "walk", model, path, end: table.models[model] && pick(bare(["door", "attack"]), random) };
}

test("a walk leaves the same table and events as its parts, or is refused as the first bad part is", () => {
  const seen = new Set();
  for (const [seed, { table }] of times(20, randomMatch).flat().entries()) {
    if (table.winner) continue;
    const [seat] = horror.seatsToAct(table);
    const walk = randomWalk(table, seat, seededRandom(seed));
    const whole = inTurn(table, seat, [walk], quickDice(seed));
    expect(whole).toEqual(inTurn(table, seat, partsOf(walk), quickDice(seed)));
    for (const kind of whole.refusal ? [whole.refusal.rule] : typesOf(whole.events)) seen.add(kind);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(["turned", "disengaged", "snapFireLost", "tileDrawn", "fought", 9, 10, 11, 12]),
  );
}, 60_000);

test("a bot's plan plays the same when it is condensed into walks", () => {
  const dice = quickDice(1);
  let { table } = start(horror, horror.content({}), [["mara", "ines", "teo"]], dice);
  let saved = 0;
  for (let seed = 0; !table.winner; seed++) {
    const plan = horrorBots.byName.normal({ table, seat: 0, seed: `${seed}`, people: [] });
    const condensed = horrorBots.condense(plan);
    const outcome = inTurn(table, 0, plan, quickDice(seed));
    expect(inTurn(table, 0, condensed, quickDice(seed))).toEqual(outcome);
    expect(typesOf(condensed)).not.toContain("step");
    saved += plan.length - condensed.length;
    ({ table } = outcome);
  }
  expect(saved).toBeGreaterThan(20);
}, 60_000);

test("a path is bounded, and holds only steps and turns", () => {
  const isValid = (path, end) => horror.intent.safeParse({ type: "walk", model: "mara", path, end }).success;
  const east = (legs) => steps(...times(legs, () => "E"));
  expect([0, 1, MAX_LEGS, MAX_LEGS + 1].map((legs) => isValid(east(legs)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(isValid([{ type: "endTurn" }])).toBe(false);
  expect(isValid(east(1), { type: "walk", path: east(1) })).toBe(false);
});

test("nobody walks another's model, or one whose turn it is not", () => {
  const { table } = position("M . .\nI . Z", { seats: { ines: 1 } });
  const ruleFor = (seat, model) => horror.check(table, seat, { type: "walk", model, path: steps("E") }).rule;
  expect([ruleFor(1, "mara"), ruleFor(1, "ines"), ruleFor(0, "zombie-1"), ruleFor(0, "nobody")]).toEqual([
    1, 2, 39, 1,
  ]);
});

/** The Horde is seat 1's, and its monster has a choice to make. */
function hordeTurn(drawing, ...events) {
  const match = position(drawing).given({ type: "hordeSeated", seat: 1 }, ...events);
  return decide(horror, match.table, 0, { type: "endTurn", model: "mara" }, quickDice(1)).table;
}

test("rule 39: each of a monster's walks plays as its commands do, where they are not made for it", () => {
  const table = hordeTurn(". . . . .\nM . . . F\n. . . . .");
  const walks = hordeWalks(table);
  expect(walks.some(({ intent }) => intent.end)).toBe(true);
  expect(walks.map(({ intent }) => intent.path)).toContainEqual(steps("W", "W", "W"));
  for (const { intent } of walks) {
    const dice = quickDice(1);
    let byHand = { table, events: [] };
    for (const [index, part] of partsOf(intent).entries()) {
      if (byHand.events.filter(({ ap }) => ap > 0).length > index) continue;
      const next = decide(horror, byHand.table, 1, part, dice);
      byHand = { table: next.table, events: [...byHand.events, ...next.events] };
    }
    expect(decide(horror, table, 1, intent, quickDice(1))).toEqual(byHand);
  }
});

test("a monster's walk is refused if it strays, outruns its AP or turns", () => {
  const table = hordeTurn(". . . . . . .\nM . . . . . Z\n. . . . . . .");
  const ruleFor = (path) => horror.check(table, 1, { type: "walk", model: "zombie-1", path })?.rule;
  expect(ruleFor(steps("W", "NW", "W"))).toBeUndefined();
  expect(ruleFor(steps("W", "N"))).toBe(37);
  expect(ruleFor(steps("W", "W", "W", "W"))).toBe(34);
  expect(ruleFor([{ type: "turn", facing: "N" }])).toBe(34);
});

test("Snap Fire stops a monster's walk, even when it misses", () => {
  const marker = { type: "snapFireSet", model: "mara", item: "handgun-1", ap: 0 };
  const table = hordeTurn(". . . . .\nM . . . Z\n. . . . .", marker);
  const walk = { type: "walk", model: "zombie-1", path: steps("W", "W", "W") };
  const { events } = decide(horror, table, 1, walk, { roll: () => 2 });
  expect(events).toMatchObject([{ type: "stepped" }, { type: "shot", outcome: "miss" }]);
});
