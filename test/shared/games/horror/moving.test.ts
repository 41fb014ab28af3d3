import { expect, test } from "vitest";
import { arcOf, FACINGS } from "../../../../shared/games/horror/state/geometry.ts";
import { actionsOf, position } from "../../../support/horror.ts";

const OPEN_FLOOR = `
  . . .
  . M .
  . . .`;

test("rule 4: models, solid squares, walls, shut doors and the map's edge all stop a step", () => {
  for (const drawing of ["M I", "M Z"]) position(drawing).refuses({ type: "step", way: "E" }, 11);
  for (const drawing of ["M X", "M|.", "Md.", "Mb.", "Mk.", ". M"]) {
    position(drawing).refuses({ type: "step", way: "E" }, 10);
  }
  position("Mo.").act({ type: "step", way: "E" });
});

test("rule 5: a base has three front edges, two side edges and three rear edges", () => {
  expect(FACINGS.map((way) => arcOf("N", way)).join(" ")).toBe("front front side rear rear rear side front");
});

test.each(FACINGS)("rule 6: the arcs turn with a model that faces %s", (facing) => {
  const fromAhead = FACINGS.map((_, eighths) => FACINGS[(FACINGS.indexOf(facing) + eighths) % 8]);
  const costs = fromAhead.map(
    (way) => position(OPEN_FLOOR, { facing: { mara: facing } }).act({ type: "step", way })[0].ap,
  );
  expect(costs).toEqual([1, 1, 1, 2, 2, 2, 1, 1]);
});

test.each([
  ["a wall on its own edge", "M|.\n. ."],
  ["a wall on a far edge", "M .\n.|."],
  ["a level wall", "M .\n-\n. ."],
  ["a closed door on a far edge", "M .\n  d\n. ."],
  ["a solid square", "M X\n. ."],
])("rule 7: a diagonal does not touch past %s", (_, drawing) => {
  position(drawing).refuses({ type: "step", way: "SE" }, 10);
});

test("rule 10: a model moves diagonally, past an open door too", () => {
  const match = position(`
    Mo.
    . .`);
  match.act({ type: "step", way: "SE" });
  expect(match.model("mara")).toMatchObject({ x: 1, y: 1 });
});

test("rule 11: two models block a diagonal, and one does not", () => {
  position("M Z\nI .").refuses({ type: "step", way: "SE" }, 11);
  position("M Z\n. .").act({ type: "step", way: "SE" });
});

test.each([
  ["NE", 5, "NE"],
  ["S", 5, "S"],
  ["SW", 4, "E"],
  ["W", 4, "E"],
])("rule 12: facing east, a step %s leaves %i AP and faces %s", (way, ap, facing) => {
  const match = position(OPEN_FLOOR);
  match.act({ type: "step", way });
  expect([match.ap, match.model("mara").facing]).toEqual([ap, facing]);
});

test("rule 12: a step that cannot be paid for is refused", () => {
  position(OPEN_FLOOR, { ap: 1 }).refuses({ type: "step", way: "W" }, 12, "cannot-pay");
});

test.each(["W", "NE"])("rule 13: turning from east to %s costs 1 AP", (facing) => {
  const match = position("M");
  match.act({ type: "turn", facing });
  expect([match.ap, match.model("mara").facing]).toEqual([5, facing]);
});

test("rule 13: there is no turning in hand-to-hand, but there is beside a monster", () => {
  position("M Z", { foes: [["mara", "zombie-1"]] }).refuses({ type: "turn", facing: "W" }, 13);
  position("M Z").act({ type: "turn", facing: "W" });
});

test.each([
  ["open", "d", "open", 1],
  ["close", "o", "closed", 1],
  ["unlock", "k", "closed", 1],
  ["unblock", "b", "closed", 1],
  ["block", "d", "blocked", 2],
])(
  "rule 14: to %s a door '%s' leaves it %s for %i AP, and works on no other",
  (action, mark, state, cost) => {
    const options = { items: { mara: ["keyCard"] } };
    const match = position(`.${mark}M`, options);
    match.act({ type: "door", side: "W", action });
    expect([match.table.doors["0,0,E"].state, match.ap]).toEqual([state, 6 - cost]);
    for (const other of "dokb| ".replace(mark, "")) {
      position(`.${other}M`, options).refuses({ type: "door", side: "W", action }, 14);
    }
  },
);

test("rule 14: the door must be on an edge of the survivor's own square", () => {
  position("M .d.").refuses({ type: "door", side: "E", action: "open" }, 14);
});

test("rule 15: a door that is forced is whole, and closes again", () => {
  const match = position("MbZ", { items: { mara: [] } });
  expect(actionsOf(match.endRound([1, 1, 6]), "zombie-1")).toEqual(["force", "force", "force"]);
  expect(match.table.doors["0,0,E"].state).toBe("open");
  match.act({ type: "door", side: "E", action: "close" });
  match.act({ type: "door", side: "E", action: "block" });
});
