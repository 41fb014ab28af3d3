import { expect } from "vitest";
import { doorsOf, roomsOf } from "../../../../../shared/games/horror/rules/board/rooms.ts";
import { openObjectives } from "../../../../../shared/games/horror/rules/mission/objectives.ts";
import { squareOf } from "../../../../../shared/games/horror/state/geometry.ts";
import { quickDice } from "../../../../support/dice.ts";

export const roomOf = ({ table }, card) => roomsOf(table, card)[0];
export const doorsIn = (scene, card) => doorsOf(scene.table, roomOf(scene, card));
export const statesIn = (scene, card) => doorsIn(scene, card).map(({ state }) => state);
export const required = ({ table }) =>
  openObjectives(table).flatMap(({ id, isOptional }) => (isOptional ? [] : id));
export const met = (objective) => ({ type: "objectiveMet", objective });
export const siteOf = ({ table }, kind) => Object.values(table.sites).find((site) => site.kind === kind);

/** Plays Mara's action with seeded dice, as the missions draw lots. */
export function play(scene, intent) {
  const decision = scene.decide({ model: "mara", ...intent }, quickDice(1));
  expect(decision.refusal).toBeUndefined();
  scene.table = decision.table;
  return decision.events;
}

/** Sets the stage, and gives what the mission makes of it. */
export function after(scene, ...events) {
  scene.given(...events, { type: "sprinted", model: "mara", gainedAp: 1 });
  return play(scene, { type: "turn", facing: scene.model("mara").facing === "N" ? "E" : "N" });
}

export function finish(scene, kind) {
  const site = siteOf(scene, kind);
  const { actions, ap } = scene.table.content.sites[kind];
  scene.given(
    { type: "stepped", model: "mara", to: squareOf(site), facing: "N", ap: 0 },
    { type: "sprinted", model: "mara", gainedAp: actions * ap },
  );
  for (let done = 0; done < actions; done++) play(scene, { type: "work" });
}
