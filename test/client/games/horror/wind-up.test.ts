import { expect, test } from "vitest";
import { DRAW_BACK } from "../../../../client/board/wind-up.ts";
import { adviceFor } from "../../../../client/games/horror/controls/guidance.ts";
import { offersHere } from "../../../../client/games/horror/controls/menus.ts";
import { actorOf } from "../../../../client/games/horror/controls/offer.ts";
import { isApproach, windUpSprites } from "../../../../client/games/horror/scene/wind-up.ts";
import { survivorChoices } from "../../../../client/games/horror/text/choices.ts";
import { Rooms, Survivors, Threats } from "../../../../client/games/horror/text/situation.tsx";
import { applyAll } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { takeWhile, times } from "../../../../shared/util/collections.ts";
import { randomMatch } from "../../../shared/games/horror/random-match.ts";
import { position } from "../../../support/horror.ts";

const model = "mara";
const target = "zombie-1";

test.each([
  ["an attacker draws back", { type: "attack", model, target }, true],
  [
    "so does one that has walked up",
    { type: "walk", model, path: [], end: { type: "attack", target } },
    true,
  ],
  ["a shooter stands still", { type: "shoot", model, target }, false],
])("%s, with its target marked", (_, intent, drawsBack) => {
  const sprites = windUpSprites(position("M Z I").table, { intent, progress: 1 }, { isLit: () => true });
  expect(sprites.some(({ x }) => x < 0)).toBe(drawsBack);
  expect(sprites.at(-1)).toMatchObject({ art: { key: "crosshair" }, x: 1, y: 0 });
});

test("the board can rest on the table after a walk's steps, even outside the Exit", () => {
  const met = new Set();
  const moments = times(12, randomMatch).flat();
  for (const [index, { events }] of moments.entries()) {
    const steps = takeWhile(events, isApproach);
    if (steps.length === 0 || steps.length === events.length) continue;
    met.add(events[steps.length].type);
    const table = applyAll(horror, moments[index - 1].table, steps);
    const [seat] = horror.seatsToAct(table);
    const actor = actorOf(table, seat);
    for (const show of [offersHere, adviceFor, survivorChoices]) expect(() => show(actor)).not.toThrow();
    for (const Part of [Rooms, Survivors, Threats]) expect(() => Part({ table, seat })).not.toThrow();
  }
  expect([...met]).toContain("escaped");
});

test("while the survivors act together, the one that the intent names winds up", () => {
  const { table } = position("M Z I", { scenario: "nightfall", facing: { ines: "W" } });
  const intent = { type: "attack", model: "ines", target };
  const sprites = windUpSprites(table, { intent, progress: 1 }, { isLit: () => true });
  const bases = sprites.filter(({ art }) => art.key.startsWith("base:"));
  expect(bases.map(({ x }) => x).sort()).toEqual([0, 1, 2 + DRAW_BACK]);
});
