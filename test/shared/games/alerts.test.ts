import { expect, test } from "vitest";
import { attack, MIDNIGHT, move, position as ring } from "../../support/hive.ts";
import { position as station } from "../../support/horror.ts";

function alertsAfter(scene, intent, faces = []) {
  const events = scene.act(intent, faces);
  return scene.game.alerts(events, scene.table).map(({ seat, text }) => `${seat}: ${text}`);
}

test.each([
  ["", "b1 lost 1 Hit"],
  [" 1h", "b1 is dead"],
])("Hinterhive: only the team under attack is alerted (%j)", (hits, harm) => {
  const scene = ring({ a1: "leader @0", b1: `leader @0${hits}`, b2: "heavy @2", c1: "leader @3" });
  expect(alertsAfter(scene, attack("a1", "b1"))).toEqual([`1: Attacked by Team: ${harm}.`]);
});

test("Hinterhive: a move raises no alert, and a new day is for the teams still left", () => {
  const scene = ring({ a1: "leader @0", b1: "leader @2", c1: "leader @3" });
  expect(alertsAfter(scene, move("a1", 1))).toEqual([]);
  scene.act({ type: "resign", by: 1 });
  expect(alertsAfter(scene, MIDNIGHT)).toEqual(["0: Day 4 has begun.", "2: Day 4 has begun."]);
});

test("Hinterhive: a new day raises no alert at the live pace", () => {
  const scene = ring({ a1: "leader @0", b1: "leader @3" }, { pace: "live" });
  scene.act(move("a1", 1));
  expect(alertsAfter(scene, move("b1", 4))).toEqual([]);
  expect(scene.table.day).toBe(4);
});

const FOUGHT = { type: "fought", model: "zombie-1", target: "ines" };
const WOUNDED = { type: "wounded", model: "ines", wounds: 1 };

test.each([
  [[FOUGHT, FOUGHT], "attacked, and is unhurt"],
  [[FOUGHT, WOUNDED, FOUGHT], "wounded"],
  [[FOUGHT, WOUNDED, { type: "died", model: "ines" }], "killed"],
])("Survival Horror: a survivor's player is alerted to the worst harm (%#)", (events, harm) => {
  const { game, table } = station("M I Z", { seats: { ines: 1 } });
  const { name } = table.content.survivors.ines;
  expect(game.alerts(events, table)).toEqual([{ seat: 1, text: `${name} was ${harm}.` }]);
});

test("Survival Horror: a monster's death raises no alert", () => {
  expect(alertsAfter(station("M Z"), { type: "attack", target: "zombie-1" }, [6, 1, 1])).toEqual([]);
});
