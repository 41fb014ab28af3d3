import { expect, test } from "vitest";
import { measuresOf, tagsOf } from "../../../../shared/games/horror/bot/statistics.ts";
import { apply } from "../../../../shared/games/horror/state/apply.ts";
import { newMatch } from "../../../support/horror.ts";

/** The statistics of a match in which these events follow the set-up. */
function after(...more) {
  const scene = newMatch([["mara"], ["ines"]], { scenario: "nightfall" });
  const events = [...scene.events, ...more];
  const table = more.reduce(apply, scene.table);
  return { tags: tagsOf(events, table), measures: measuresOf(events, table, [0, 0]) };
}

const spawned = (kind) => ({ type: "spawned", model: `${kind}-1`, kind, at: { x: 3, y: 0 }, facing: "S" });

function fought(model, target, lead, more) {
  const roll = (total) => ({ dice: [total], modifier: 0, total });
  return {
    type: "fought",
    model,
    target,
    rear: false,
    attack: roll(3 + lead),
    defence: roll(3),
    ap: 0,
    ...more,
  };
}

test("only a monster's own attacks count towards who was hurt, and none that spared the loser", () => {
  const { measures, tags } = after(
    spawned("bioWeapon"),
    ...[1, 2, 0, -2].map((lead) => fought("bioWeapon-1", "mara", lead)),
    fought("bioWeapon-1", "mara", -1, { spared: true }),
    fought("mara", "bioWeapon-1", -1),
  );
  expect(measures).toMatchObject({ survivorHurt: 2, monsterHurt: 1 });
  expect(tags).toContain("stalker wounded someone");
  expect(after(spawned("zombie"), fought("zombie-1", "mara", 1)).tags).not.toContain(
    "stalker wounded someone",
  );
});

test("a wait is the phases that begin while a seat has nobody alive", () => {
  const waiting = (phases) =>
    after(
      { type: "died", model: "ines" },
      ...Array(phases).fill({ type: "phaseStarted", budgets: { mara: 6 } }),
    );
  expect(waiting(2).measures.longestWait).toBe(2);
  expect(waiting(2).tags).not.toContain("wait over 2 rounds");
  expect(waiting(3).tags).toContain("wait over 2 rounds");
});

test("a gun runs dry with its last shot", () => {
  const shot = { type: "shot", model: "mara", item: "handgun-1", target: "zombie-1", outcome: "miss", ap: 0 };
  const firing = (shots) => after(spawned("zombie"), ...Array(shots).fill(shot)).tags;
  expect(firing(5)).not.toContain("gun ran dry");
  expect(firing(6)).toContain("gun ran dry");
});
