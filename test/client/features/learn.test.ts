import { describe, expect, test, vi } from "vitest";
import { LEARNER } from "../../../client/board/lesson.ts";
import { LessonSession } from "../../../client/features/learn/session.ts";
import hiveLesson from "../../../client/games/hive/lesson.ts";
import horrorLesson from "../../../client/games/horror/lesson/lesson.ts";
import { applyAll, decide } from "../../../shared/engine/play.ts";
import { hive } from "../../../shared/games/hive/game.ts";
import { unitOf } from "../../../shared/games/hive/state/units.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import { isLit } from "../../../shared/games/horror/rules/board/light.ts";
import { lastRoundOf } from "../../../shared/games/horror/rules/survivors/fallen.ts";
import { apOf } from "../../../shared/games/horror/state/ap.ts";
import { shotsLeft } from "../../../shared/games/horror/state/inventory.ts";
import { modelOf } from "../../../shared/games/horror/state/models.ts";
import { ForcedDice } from "../../support/dice.ts";
import { attack } from "../../support/hive.ts";
import { ofType } from "../../support/scene.ts";

const ownMoves = (step) => step.moves.filter(({ seat }) => seat === undefined);

/** A lesson, played as far as the start of a step. */
function at(game, lesson, title) {
  const session = new LessonSession(game, lesson);
  while (session.step.value && session.step.value.title !== title) session.demonstrate();
  expect(session.step.value?.title).toBe(title);
  return session;
}

/** The table that a step begins with, and the events that it brings. */
function stepOf(game, lesson, title) {
  const session = at(game, lesson, title);
  const [table, events] = [session.table.value, []];
  session.onChange((change) => events.push(...change.events));
  session.demonstrate();
  return { table, events, after: session.table.value };
}

describe.each([
  [horror.title, horror, horrorLesson, [LEARNER, 1]],
  [hive.title, hive, hiveLesson, [LEARNER]],
])("the lesson of %s", (_, game, lesson, winners) => {
  test("ends in the learner's win, by the real rules and with exactly the dice that it sets", async () => {
    const session = new LessonSession(game, lesson);
    let table = session.table.value;
    for (const step of lesson.steps) {
      expect(session.step.value).toBe(step);
      for (const { seat = LEARNER, intent, dice } of step.moves) {
        const forced = new ForcedDice(dice);
        table = decide(game, table, seat, game.intent.parse(intent), forced).table;
        expect(forced.left).toEqual([]);
      }
      for (const { intent } of ownMoves(step)) expect(await session.send(intent)).toBeDefined();
      expect(session.table.value).toEqual(table);
    }
    expect(session.step.value).toBeUndefined();
    expect(game.result(table).winners).toEqual(winners);
    const logged = session.log.actions.value.flatMap(({ events }) => events);
    expect(applyAll(game, game.emptyTable(lesson.content), logged)).toEqual(table);
  });

  test("plays no other legal move, asks for a hint each time, and still goes on", async () => {
    const session = new LessonSession(game, lesson);
    const changed = vi.fn();
    session.onChange(changed);
    for (const { intent: right } of lesson.steps.flatMap(ownMoves)) {
      const [table, log] = [session.table.value, session.log.actions.value];
      const isRight = (intent) => wording(intent) === wording(right);
      const wrong = game.legalIntents(table, LEARNER).filter((intent) => !isRight(intent));
      changed.mockClear();
      for (const intent of wrong) expect(await session.send(intent), wording(intent)).toBeUndefined();
      expect(session.mistakes.value).toBe(wrong.length);
      expect(wrong.length).toBeGreaterThan(0);
      expect(changed).not.toHaveBeenCalled();
      expect(session.table.value).toBe(table);
      expect(session.log.actions.value).toBe(log);

      await session.send(right);
      expect(session.mistakes.value).toBe(0);
    }
    expect(session.step.value).toBeUndefined();
  });

  test("can be done for the learner from the middle of any step", async () => {
    const session = new LessonSession(game, lesson);
    for (const [index, step] of lesson.steps.entries()) {
      for (const { intent } of ownMoves(step).slice(0, -1)) await session.send(intent);
      session.demonstrate();
      expect(session.stepsDone.value).toBe(index + 1);
    }
    expect(game.result(session.table.value).winners).toEqual(winners);
  });
});

/** The same for two intents that differ only in the order of their fields or lists. */
function wording(intent) {
  const fields = Object.entries(intent).map(([key, value]) => `${key}=${[value].flat().toSorted()}`);
  return fields.toSorted().join(" ");
}

test("a lesson that the rules do not allow names the step at fault", () => {
  const steps = horrorLesson.steps.filter(({ title }) => title !== "Facing is light");
  expect(() => new LessonSession(horror, { ...horrorLesson, steps })).toThrow(
    /"A Shape revealed" is refused: A shot is aimed at a monster on the board/,
  );
});

test("a walk may do all or part of a step, and one that goes too far does none of it", async () => {
  const east = (squares) => ({
    type: "walk",
    model: "mara",
    path: Array(squares).fill({ type: "step", way: "E" }),
  });
  const first = new LessonSession(horror, horrorLesson);
  expect(await first.send(east(3))).toBeUndefined();
  expect(await first.send(east(2))).toHaveLength(2);
  expect(first.step.value.title).toBe("Facing is light");

  const later = at(horror, horrorLesson, "It will rise");
  expect(await later.send(east(1))).toHaveLength(1);
  await later.send({ ...east(2), end: { type: "door", side: "E", action: "unlock" } });
  await later.send({ type: "endTurn", model: "mara" });
  expect(later.step.value.title).toBe("The way out");
});

describe("what the coach says of Survival Horror is so", () => {
  const step = (title) => stepOf(horror, horrorLesson, title);

  test("two steps cost 2 of 6 AP, and turning lights the Shape, which is a Zombie", () => {
    const { table, events } = step("Facing is light");
    expect([apOf(step("Into the dark").table, "mara"), apOf(table, "mara")]).toEqual([6, 4]);
    expect(isLit(table, modelOf(table, "shape-1"))).toBe(false);
    expect(ofType(events, "spawned")).toMatchObject([{ model: "zombie-3", at: { x: 3, y: 1 } }]);
  });

  test("the shot costs 1 of 6 shots and 2 Dread", () => {
    const { table, after } = step("A Shape revealed");
    expect([table, after].map((each) => shotsLeft(each, each.items["handgun-2"]))).toEqual([6, 5]);
    expect(after.dread - table.dread).toBe(2);
  });

  test("the blow from behind turns a tie into a kill, adds no Dread, and leaves 1 AP", () => {
    const { table, events, after } = step("The price of a shot");
    expect(ofType(events, "fought")).toMatchObject([
      { rear: true, attack: { total: 4 }, defence: { dice: [4, 1], total: 3 } },
    ]);
    expect(ofType(events, "died")).toMatchObject([{ model: "zombie-2" }]);
    expect([after.dread, apOf(after, "mara")]).toEqual([table.dread, 1]);
  });

  test("Ines is lifted in her last round, with 1 wound left, and the key card is an objective", () => {
    const { table, after } = step("Down, not out");
    expect(lastRoundOf(table, modelOf(table, "ines"))).toBe(table.round);
    expect([apOf(table, "mara"), apOf(after, "mara"), modelOf(after, "ines").wounds]).toEqual([6, 4, 3]);
    expect(ofType(step("The key card").events, "objectiveMet")).toHaveLength(1);
  });

  test("the stalker is heard, comes a round later, falls to the steady shot and rises after two", () => {
    expect(step("Laying a tile").after).toMatchObject({ round: 2, lurkers: [{ x: 8, y: 1, round: 3 }] });
    expect(apOf(step("The stalker").table, "mara")).toBe(2);
    const { table, events, after } = step("Worth the noise");
    expect(modelOf(table, "bioWeapon-4").wounds).toBe(1);
    expect(ofType(events, "wounded")).toMatchObject([{ wounds: 3 }]);
    expect(after).toMatchObject({ round: 3, lurkers: [{ hasFallen: true, round: 5 }] });
  });
});

describe("what the coach says of Hinterhive is so", () => {
  const step = (title) => stepOf(hive, hiveLesson, title);
  const blows = ({ table, events }) =>
    ofType(events, "hit").map(({ by, unit, hits }) => [
      unitOf(table, by).name,
      unitOf(table, unit).name,
      hits,
    ]);

  test("each side charges with a stack", () => {
    expect(blows(step("One action a day"))).toEqual([["Grist", "Pip", 3]]);
    const stack = step("A stack");
    expect(stack.events[0]).toMatchObject({ type: "acted", use: ["attacker", "charger"] });
    expect(blows(stack)).toEqual([["Brick", "Grist", 2]]);
  });

  test("the last action ends the day, and at 2 Hits Grist has lost his double", () => {
    const day = step("The day");
    expect(ofType(day.events, "dayStarted")).toMatchObject([{ day: 2 }]);
    expect(blows(day)).toEqual([["Grist", "Brick", 2]]);
    const dawn = applyAll(hive, day.table, day.events.slice(0, day.events.findLastIndex(isAction)));
    expect(hive.check(dawn, 1, attack("1.1", "0.1", "attacker!"))).toMatchObject({ rule: 14 });
  });

  test("Fighter leaves Grist on 1 Hit, whichever target is named first", async () => {
    const session = at(hive, hiveLesson, "Down to 2 Hits");
    const events = await session.send(attack("0.2", ["1.0", "1.1"], "fighter"));
    expect(ofType(events, "hit")).toHaveLength(2);
    expect(ofType(session.log.actions.value.at(-1).events, "restored")).toMatchObject([{ hits: 1 }]);
    expect(unitOf(session.table.value, "1.1").hits).toBe(2);
  });

  test("the order gives Brick a second action in one day", () => {
    const { table, events, after } = step("An order");
    expect(ofType(events, "ordered")).toMatchObject([{ targets: ["0.1"], keepsTurn: true }]);
    expect([unitOf(table, "0.1").actions, unitOf(after, "0.1").actions]).toEqual([0, 1]);
    expect(blows(step("The last blow"))).toEqual([["Brick", "Mange", 2]]);
  });

  const isAction = ({ type }) => type === "acted";
});
