import { expect, test } from "vitest";
import { clipsOf } from "../../../../client/games/horror/scene/clips.ts";
import { movingPoses } from "../../../../client/games/horror/scene/poses.ts";
import { clips } from "../../../../shared/games/horror/clips.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { changesOf, openingTable } from "./matches.ts";

test.each(["escape", "nightfall"])(
  "clips of %s show every event in order, and leave every model where the rules have it",
  (scenario) => {
    for (const { before, events, after } of changesOf(2, scenario)) {
      const clips = clipsOf(before, events);
      expect(clips.flatMap((clip) => clip.events)).toEqual(events);
      expect(clips.at(-1)?.after.models).toEqual(after.models);
      for (const clip of clips) {
        const visible = movingPoses({ clip, progress: 1 }).filter(({ alpha }) => alpha > 0);
        expect(Object.fromEntries(visible.map(({ model, x, y }) => [model.id, { x, y }]))).toEqual(
          Object.fromEntries(Object.values(clip.after.models).map(({ id, x, y }) => [id, { x, y }])),
        );
      }
    }
  },
);

test("models that walk one after another are shown walking together", () => {
  const walk = (model: string, x: number, rows: number[]) =>
    rows.map((y): GameEvent => ({ type: "stepped", model, to: { x, y }, facing: "S", ap: 1 }));
  const [longest] = clipsOf(openingTable(), walk("mara", 1, [2, 3, 4]));
  const together = clipsOf(openingTable(), [...walk("mara", 1, [2, 3, 4]), ...walk("ines", 3, [3, 4])]);
  expect(together.map(({ duration }) => duration)).toEqual([longest?.duration]);
});

test("a monster walks during another's fight, but not during its own", () => {
  const roll = { dice: [3], modifier: 0, total: 3 };
  const fight = { type: "fought", model: "zombie-1", target: "mara", attack: roll, defence: roll };
  const step = (model: string) => ({ type: "stepped", model });
  const sizes = (...events) => clips(events, openingTable()).map((clip) => clip.events.length);
  expect(sizes(fight, step("zombie-2"), step("zombie-3"))).toEqual([3]);
  expect(sizes(fight, step("zombie-1"), step("zombie-2"))).toEqual([1, 2]);
  expect(sizes({ type: "shot", model: "mara", target: "zombie-1" }, step("zombie-1"))).toEqual([1, 1]);
});

test("a walk that ends in a turn is shown turning", () => {
  const [clip] = clipsOf(openingTable(), [
    { type: "stepped", model: "mara", to: { x: 2, y: 0 }, facing: "N", ap: 1 },
    { type: "turned", model: "mara", facing: "E", ap: 1 },
  ]);
  const pose = movingPoses({ clip, progress: 1 }).find(({ model }) => model.id === "mara");
  expect(pose).toMatchObject({ x: 2, y: 0, rotation: Math.PI / 2 });
});
