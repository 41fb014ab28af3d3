import { Decoder, Encoder } from "@colyseus/schema";
import { beforeAll, expect, test } from "vitest";
import { mirror } from "../../../../../server/rooms/mirror.ts";
import { applyAll, decide } from "../../../../../shared/engine/play.ts";
import { checkDice } from "../../../../../shared/engine/replay/check.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { isLit } from "../../../../../shared/games/horror/rules/board/light.ts";
import { threatOf } from "../../../../../shared/games/horror/rules/horde/threat.ts";
import { endsOf } from "../../../../../shared/games/horror/rules/horde/victims.ts";
import { squareKey } from "../../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../../shared/games/horror/state/grid.ts";
import { checkLoad, itemsOf, shotsLeft } from "../../../../../shared/games/horror/state/inventory.ts";
import {
  isDown,
  isShape,
  profileOf,
  survivorsOf,
  touch,
} from "../../../../../shared/games/horror/state/models.ts";
import { survivorsInside } from "../../../../../shared/games/horror/state/party.ts";
import { isSameJson, mapValues, sum, times } from "../../../../../shared/util/collections.ts";
import { quickDice } from "../../../../support/dice.ts";
import { eventsOf, throughJson } from "../../../../support/properties.ts";
import { hordeChecker, shortestActions } from "../oracle.ts";
import { unrulyMatch } from "./unruly-match.ts";

const MATCHES = Number(process.env.MATCHES ?? 20);
let matches = [];
let moments = [];
beforeAll(() => {
  matches = times(MATCHES, (number) => unrulyMatch(number));
  moments = matches.flatMap((match) => match.moments);
});

const everyModel = (holds) => (table) => Object.values(table.models).every((model) => holds(table, model));

const INVARIANTS = {
  "one model to a square, and that square is floor": everyModel(
    (table, model) =>
      gridOf(table).isFloor(model) &&
      Object.values(table.models).filter((other) => squareKey(other) === squareKey(model)).length === 1,
  ),
  "foes are mutual and touch": everyModel((table, model) =>
    model.foes.every(
      (id) => table.models[id]?.foes.includes(model.id) && touch(table, model, table.models[id]),
    ),
  ),
  "a Snap Fire marker names a loaded, working gun in a standing survivor's hand": everyModel(
    (table, model) => {
      const gun = table.items[model.snapFire];
      return (
        !model.snapFire ||
        (gun?.holder === model.id && !gun.jammed && shotsLeft(table, gun) > 0 && !isDown(model))
      );
    },
  ),
  "a model has no wounds left exactly while it is down": everyModel(
    (table, model) =>
      model.wounds >= 0 &&
      Math.sign(profileOf(table, model).wounds - model.wounds) === Number(!isDown(model)),
  ),
  "no Shape stays hidden in the light, or beside a survivor": everyModel(
    (table, model) =>
      !isShape(table, model) ||
      model.isExposed ||
      !(isLit(table, model) || survivorsOf(table).some((survivor) => touch(table, survivor, model))),
  ),
  "nobody carries too much": (table) =>
    table.survivors.every(({ id }) => !checkLoad(table, id, itemsOf(table, id))),
  "no AP, shots, Dread or Threat are owed": (table) =>
    [
      ...Object.values(table.phase).map(({ ap }) => ap),
      ...Object.values(table.items).map((item) => shotsLeft(table, item)),
      table.turn?.ap ?? 0,
      table.dread,
      threatOf(table),
    ].every((left) => left >= 0),
  "the phase has all of the survivors who move or none, and no turn goes on in it": (table) => {
    const ids = Object.keys(table.phase);
    const movers = survivorsOf(table).filter((model) => profileOf(table, model).ap > 0);
    return (
      ids.length === 0 ||
      (!table.turn &&
        !table.hordeTurn &&
        isSameJson(
          ids,
          movers.map(({ id }) => id),
        ))
    );
  },
  "no two marks share a square": ({ marks }) => new Set(marks.map(squareKey)).size === marks.length,
  "a player who has left has no survivor, and is promised none": (table) =>
    [...survivorsInside(table), ...table.replacements].every(({ seat }) => !horror.hasResigned(table, seat)),
  "until the end, every seat that is waited for can run out of time": (table) => {
    const seats = horror.seatsToAct(table);
    return (
      (seats.length === 0) === Boolean(table.winner) &&
      seats.every((seat) => !horror.check(table, seat, horror.timeout(table, seat)))
    );
  },
};

/** The first action of a match after which a table is not as it should be, or -1. */
const firstBreach = (match, holds) => match.moments.findIndex(({ table }) => !holds(table));

test("the players get far, and do everything", () => {
  const happened = new Set(eventsOf(moments).map(({ type }) => type));
  const wanted = `swapped groundHeld shapeRevealed marked markMoved eventTurned reloaded wentDown lifted survivorJoined
    stalkerCame talentUsed threatSpent preyChosen takenOver hordeResigned doorAttacked`;
  expect(wanted.split(/\s+/).filter((type) => !happened.has(type))).toEqual([]);
  expect(new Set(matches.map((match) => match.moments[0].table.survivors.length))).toEqual(
    new Set([2, 3, 4, 5, 6]),
  );
});

test.each(Object.entries(INVARIANTS))("%s", (_, holds) => {
  for (const match of matches) expect(firstBreach(match, holds), `match ${match.number}`).toBe(-1);
});

/** What a survivor paid and did, up to where the rules take over. */
function billOf(events, { model }) {
  const end = events.findIndex((event) => event.type === "phaseEnded");
  const own = events.slice(0, end < 0 ? undefined : end).filter((event) => event.model === model);
  const last = (...types) => own.findLast((event) => types.includes(event.type));
  const fight = last("fought");
  return {
    ap: sum(own.map(({ ap = 0 }) => ap)),
    target: last("shot", "fought", "swapped", "shoved", "patchedUp")?.target,
    hitsOn: last("shot")?.hitsOn,
    fight: fight && [fight.rear, fight.attack.modifier, fight.defence.modifier],
  };
}

test("rule 46: nobody is charged for something other than what was previewed", () => {
  const late = moments.filter(({ shown, before, intent }) => intent?.preview && shown !== before);
  for (const { shown, before, seat, intent } of late) {
    const [promised, got] = [shown, before].map((table) => {
      const { events, table: after } = decide(horror, table, seat, intent, quickDice(1));
      const { x, y } =
        (events.some(({ type }) => type === "phaseEnded") ? table : after).models[intent.model] ??
        intent.preview.at;
      return { ...billOf(events, intent), at: { x, y }, round: table.round };
    });
    expect(got).toEqual(promised);
    expect(got).toMatchObject({ ap: intent.preview.ap, at: intent.preview.at });
  }
  expect(late.length).toBeGreaterThan(10 * MATCHES);
  expect(matches.flatMap(({ refusals }) => refusals).some(({ refusal }) => refusal.code === "stale")).toBe(
    true,
  );
});

test("an action or a planned walk is never refused on the table that it was chosen on", () => {
  const refused = matches.flatMap(({ refusals }) => refusals).filter(({ shown, table }) => shown === table);
  expect(refused.map(({ refusal }) => refusal.message)).toEqual([]);
});

test("rule 46: repeated timeouts end the round", () => {
  for (const [index, moment] of moments.entries()) {
    if (index % 25 !== 0) continue;
    let { table } = moment;
    // Each survivor may have a tile to lay, and the Horde is asked at most once after each of their actions.
    for (
      let left = 4 * table.survivors.length;
      left > 0 && !table.winner && table.round === moment.table.round;
      left--
    ) {
      const [seat] = horror.seatsToAct(table);
      ({ table } = decide(horror, table, seat, horror.timeout(table, seat), quickDice(index)));
    }
    expect(table.winner ?? table.round).not.toBe(moment.table.round);
  }
});

/** Calls `visit` with each event of a match, and the table before it. */
function follow({ moments: own }, visit) {
  eventsOf(own).reduce((table, event) => {
    visit(table, event);
    return horror.apply(table, event);
  }, horror.emptyTable(own[0].table.content));
}

test("rules 36 to 38 and 56: every monster's action passes the oracle, whoever chose it", () => {
  for (const match of matches) {
    const verify = hordeChecker();
    const check = () =>
      follow(match, (table, event) => {
        const isShapes = table.turn?.model.startsWith("shape-");
        verify(isShapes ? { ...table, turn: undefined } : table, event);
      });
    expect(check, `match ${match.number}`).not.toThrow();
  }
});

test("rule 49: a Shape never attacks and, with no noise to draw it, steps as a Zombie would", () => {
  let steps = 0;
  for (const match of matches) {
    follow(match, (table, { type, model, to }) => {
      if (!model?.startsWith("shape-")) return;
      expect(type).not.toBe("fought");
      if (type !== "stepped" || table.thrown.some(({ radius }) => radius === undefined) || steps++ % 4)
        return;
      expect(shortestActions(table, table.models[model])).toContain(`step ${squareKey(to)}`);
    });
  }
  expect(steps).toBeGreaterThan(MATCHES);
});

test("rule 56: no prompt is only a choice of way, and a monster goes where it is sent", () => {
  const prompts = moments.filter(({ table }) => horror.seatsToAct(table).includes(table.hordeSeat));
  for (const { table } of prompts) {
    const choices = horror.legalIntents(table, table.hordeSeat).filter(({ type }) => type !== "playRest");
    expect(choices.length).toBeGreaterThan(1);
    expect(choices.filter(({ type }) => type === "command" || type === "spawn")).toEqual([]);
    if (choices[0].type !== "choosePrey") continue;
    const outcomesOf = ({ target }) =>
      [...endsOf(table, table.models[target]).values()].map(({ at, attacks }) =>
        attacks ? target : squareKey(at),
      );
    const outcomes = choices.map(outcomesOf);
    const canAttack = choices.some(({ target }) => outcomes.flat().includes(target));
    const canEndAlike = outcomes[0].some((end) => outcomes.every((each) => each.includes(end)));
    expect(canAttack || !canEndAlike).toBe(true);
  }
  expect(prompts.length).toBeGreaterThan(MATCHES);

  const orders = moments.filter(({ intent }) => intent?.to);
  for (const { before, intent, events } of orders) {
    const stop = events.findIndex(
      ({ type }) =>
        !["preyChosen", "stepped", "doorWorked", "disengaged", "turned", "snapFireLost"].includes(type),
    );
    if (["shot", "shapeExposed"].includes(events[stop]?.type)) continue;
    const moves = events.slice(0, stop).filter(({ model }) => model === intent.model);
    expect(applyAll(horror, before, moves).models[intent.model]).toMatchObject(intent.to);
  }
  expect(orders.length).toBeGreaterThan(0);
});

test("every match passes the dice check, under new seeds too", () => {
  for (const { replay } of matches)
    expect(checkDice(horror, throughJson(replay))).toMatchObject({ kind: "fair" });
  expect(matches.some(({ replay }) => replay.reseeds.length > 0)).toBe(true);
});

const another = (cards, card) => Object.keys(cards).findLast((each) => each !== card);
const isDrawnShape = ({ type, threat }) => type === "shapeRevealed" && threat === undefined;

test.each([
  ["Shape", "the Shape", isDrawnShape, ({ card }, { shapes }) => ({ card: another(shapes, card) })],
  ["choice of Shape", "cannot choose", isDrawnShape, () => ({ card: "rats", threat: 0 })],
  ["price", "the price", ({ type, threat }) => type === "shapeRevealed" && threat > 0, () => ({ threat: 0 })],
  [
    "event",
    "the event",
    ({ type }) => type === "eventTurned",
    ({ card }, { events }) => ({ card: another(events, card) }),
  ],
  [
    "survivor",
    "the survivor",
    ({ type }) => type === "survivorJoined",
    ({ model }, { survivors }) => ({ model: another(survivors, model) }),
  ],
])("a forged %s fails the dice check", (_, complaint, isTarget, forge) => {
  const replay = throughJson(matches.find((match) => eventsOf(match.moments).some(isTarget)).replay);
  const event = eventsOf(replay.actions).find(isTarget);
  Object.assign(event, forge(event, replay.content));
  expect(checkDice(horror, replay)).toMatchObject({
    kind: "failed",
    message: expect.stringContaining(complaint),
  });
});

test("the events alone rebuild the table, through JSON", () => {
  for (const match of matches) {
    const { table } = match.moments.at(-1);
    expect(applyAll(horror, horror.emptyTable(table.content), throughJson(eventsOf(match.moments)))).toEqual(
      table,
    );
  }
});

test("a client's copy of the Schema follows every table", () => {
  for (const match of matches) {
    const [state, copy] = [new horror.TableSchema(), new horror.TableSchema()];
    const [encoder, decoder] = [new Encoder(state), new Decoder(copy)];
    let previous = {};
    for (const { table } of match.moments) {
      mirror(state, table, previous);
      previous = table;
      decoder.decode(encoder.encode());
      encoder.discardChanges();
      const [seen, plain] = [copy.toJSON(), { ...table, content: undefined }];
      if (!isSameJson(seen, plain)) expect(seen, `match ${match.number}`).toEqual(plain);
    }
  }
});

/** The board or another event's line shows these. */
const SILENT =
  `survivorPlaced hordeSeated turnStarted phaseStarted phaseJoined readinessChanged phaseEnded plottingEnded
  stepped turned groundHeld tileLaid spawned disengaged itemPlaced shapeExposed dreadChanged markMoved landed
  sprinted steadied roomEntered triggered picked`.split(/\s+/);

test("every event has a line in the log, or is silent on purpose, and reads the same from the last table", () => {
  for (const match of matches) {
    const lines = match.moments.flatMap(({ events, table }) =>
      events.map((event) => horror.describe(event, table)?.text),
    );
    const events = eventsOf(match.moments);
    expect(events.filter(({ type }, index) => !lines[index] && !SILENT.includes(type))).toEqual([]);
    expect(events.map((event) => horror.describe(event, match.moments.at(-1).table)?.text)).toEqual(lines);
    expect(lines.join("\n")).not.toMatch(/undefined|NaN|\w-\d|[a-z][A-Z]/);
  }
});

test("nothing that revealed anything can be undone", () => {
  const secretsOut = (table) => [
    table.round,
    table.draws,
    table.tiles,
    table.drawn,
    table.monstersMade,
    table.lurkers,
    table.fired,
    table.survivors.length,
    Object.values(table.models).filter(({ isExposed }) => isExposed),
  ];
  const undoable = moments.filter(
    ({ before, usedDice, events, table }) => before && !usedDice && !table.winner && horror.undoable(events),
  );
  const leaks = undoable.filter(({ before, table }) => !isSameJson(secretsOut(before), secretsOut(table)));
  expect(leaks.map(({ intent }) => intent)).toEqual([]);
  expect(undoable.length).toBeGreaterThan(10 * MATCHES);
});

function expectSound(match) {
  for (const [name, holds] of Object.entries(INVARIANTS))
    expect(firstBreach(match, holds), `${name}, in match ${match.number}`).toBe(-1);
  expect(checkDice(horror, match.replay).kind).toBe("fair");
}

const { items, monsters, survivors } = horror.content({ scenario: "nightfall" });

test.each([
  [46, { rules: { actTogether: null } }, "phaseStarted"],
  [47, { rules: { changePlaces: null } }, "swapped"],
  [48, { rules: { darkness: null } }],
  [49, { content: { monsters: { shape: { conceals: null } } } }, "shapeRevealed"],
  [50, { rules: { dread: null } }, "dreadChanged"],
  [51, { content: { items: mapValues(items, ({ gun }) => ({ gun: gun && { shots: null } })) } }, "reloaded"],
  [52, { rules: { teeth: null } }],
  [53, { rules: { down: null } }, "wentDown"],
  [53, { rules: { replacements: null } }, "replacementDue"],
  [54, { content: { monsters: { bioWeapon: { stalks: null } } } }, "stalkerHeard"],
  [55, { content: { survivors: mapValues(survivors, () => ({ talent: null })) } }, "talentUsed"],
  [56, { rules: { threat: null } }, "threatSpent"],
])("rule %i can be switched off alone, and matches still finish", (rule, options, absent = undefined) => {
  for (const match of times(Math.ceil(MATCHES / 20), (number) => unrulyMatch(rule + 1 + number, options))) {
    expect(eventsOf(match.moments).filter(({ type }) => type === absent)).toEqual([]);
    expectSound(match);
  }
});

const every = (round, ...effects) => ({ on: { type: "round", round }, repeats: true, effects });
const CROWDED = {
  content: {
    survivors: {
      witness: {
        ...survivors.mara,
        name: "Witness",
        startsWith: [],
        talent: null,
        bystander: { apAlone: 2 },
      },
      generator: { ...survivors.mara, name: "Generator", ap: 0, talent: null, bystander: { apAlone: 0 } },
    },
    monsters: { nest: { ...monsters.zombie, name: "Nest", ap: 0, wounds: 3 } },
  },
  triggers: [
    every(1, { type: "join", survivor: "generator", room: "here" }),
    { on: { type: "entered" }, effects: [{ type: "join", survivor: "witness", room: "here" }] },
    every(2, { type: "spawn", monsters: ["nest"], room: "near" }, { type: "collapse", room: "far" }),
    every(3, { type: "door", door: "nearest", state: "sealed" }, { type: "destroy", room: "any" }),
  ],
};

test.each([false, true])(
  "the rules hold among bystanders, things and falling rooms (rivals: %s)",
  (areRivals) => {
    const options = { content: CROWDED.content, mission: { triggers: CROWDED.triggers, areRivals } };
    for (const match of times(Math.ceil(MATCHES / 20), (number) =>
      unrulyMatch(number + 2 + Number(areRivals), options),
    )) {
      expect(match.moments.at(-1).table.survivors.map(({ id }) => id)).toContain("generator");
      expectSound(match);
    }
  },
);
