import { expect, test } from "vitest";
import { monstersOf } from "../../../../../shared/games/horror/state/models.ts";
import { ofType, position } from "../../../../support/horror.ts";
import { planOf, turnOf } from "../../../../support/horror-bot.ts";
import { HIT, MISS, nightOptions, SHOOT, step, tied } from "./night.ts";

const ward = (drawing, options = {}) =>
  position(
    drawing,
    nightOptions({
      scenario: "quietWard",
      legend: { A: "sleeper", C: "screamer" },
      content: {
        monsters: {
          shape: null,
          hound: null,
          bioWeapon: null,
          screamer: { ap: 1, screams: 5 },
          sleeper: { sleeps: { monster: "patient", hears: 3 } },
          patient: { ap: 1, dice: 2 },
        },
      },
      mission: { objectives: [{ type: "last", id: "dawn", text: "Last", rounds: 9 }] },
      ...options,
    }),
  );
const kindsOf = ({ table }) => monstersOf(table).map(({ kind, x }) => `${kind} ${x}`);
const screamsIn = (events) => ofType(events, "dreadChanged").filter(({ cause }) => cause === "scream");

test("rule 57: a screamer screams only if it is lit as the survivors are done", () => {
  expect(screamsIn(ward("M . . . C").endRound())).toMatchObject([{ by: 5 }]);
  const away = ward("M . . . C");
  away.act({ type: "turn", facing: "W" });
  expect(screamsIn(away.endRound())).toEqual([]);
  expect(screamsIn(ward("M . . . C", { facing: { mara: "W" }, lit: true }).endRound())).toHaveLength(1);
});

test("rule 57: a shot wakes the sleepers that hear it, through a wall too", () => {
  const match = ward("A A . .|M . . Z");
  match.act({ ...SHOOT, target: "zombie-3" }, HIT);
  expect(kindsOf(match)).toEqual(["sleeper 0", "patient 1"]);
  expect(match.table.slain).toEqual({ zombie: 1 });
});

test("rule 57: a scream wakes sleepers, and a silent gun does not", () => {
  const match = ward("M . . . . C . . A");
  match.endRound();
  expect(kindsOf(match)).toEqual(["screamer 4", "patient 7"]);

  const silent = ward("A . M . Z", { rules: { dread: { perShot: 0 } } });
  silent.act({ ...SHOOT, target: "zombie-2" }, MISS);
  expect(kindsOf(silent)).toContain("sleeper 0");
});

test.each([true, null])(
  "rule 57: stopping by a sleeper wakes it in time to act (together: %s)",
  (actTogether) => {
    const passing = ward("M . . . .\n. . A X X", { rules: { actTogether } });
    for (const way of "EEEE") passing.act(step(way));
    expect(ofType(passing.endRound(), "woke")).toEqual([]);

    const events = ward("M A I", { rules: { actTogether } }).endRound(tied(1));
    expect(ofType(events, "woke")).toHaveLength(1);
    expect(ofType(events, "fought")).toMatchObject([{ model: "patient-2" }]);
  },
);

test("a bot steps away from a sleeper, and keeps its torch off a screamer that it cannot kill", () => {
  const beside = ward("A M . .");
  turnOf(beside);
  expect(ofType(beside.endRound(), "woke")).toEqual([]);

  const unarmed = ward("M . . . . . . . . . C", { items: { mara: [] } });
  turnOf(unarmed);
  expect(screamsIn(unarmed.endRound())).toEqual([]);
});

test("a bot holds a shot that would wake a ward", () => {
  const shoots = (drawing) => planOf(ward(drawing, { ap: 1 })).some(({ type }) => type === "shoot");
  expect([shoots(". . .|M . Z"), shoots("A A A|M . Z")]).toEqual([true, false]);
});
