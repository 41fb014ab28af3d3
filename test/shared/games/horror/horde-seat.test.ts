import { expect, test } from "vitest";
import { horror } from "../../../../shared/games/horror/game.ts";
import { hordeChoices } from "../../../../shared/games/horror/rules/horde/horde-seat.ts";
import { squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { actionsOf, newMatch, ofType, position, ties } from "../../../support/horror.ts";

const HORDE = 1;
const playRest = { type: "playRest" };
const step = (way) => ({ type: "command", action: { type: "step", way } });
const seated = (drawing, options) => position(drawing, options).given({ type: "hordeSeated", seat: HORDE });
const offered = ({ table }) =>
  hordeChoices(table)
    .map(({ intent, square }) => `${(intent.action ?? intent).type} ${squareKey(square)}`)
    .sort();

function awaiting(drawing, options) {
  const match = seated(drawing, options);
  match.endRound();
  expect(horror.seatsToAct(match.table)).toEqual([HORDE]);
  return match;
}

const TWO_WAYS = `
  M . . . . . Z
  . . . . . . .`;

test("rule 39: the Horde needs a seat of its own, and exactly one player", () => {
  const options = horror.options.parse({ hordeSeat: true });
  const party = [["mara", "ines", "teo", "juno"]];
  expect(horror.checkLineup(["horde"], [], horror.options.parse({})).rule).toBe(39);
  expect(horror.checkLineup(["horde", "mara"], [], options).rule).toBe(39);
  expect(horror.checkLineup(["horde"], [["horde"]], options).code).toBe("taken");
  expect(horror.checkLineup(party[0], [["horde"]], options)).toBeUndefined();
  expect(horror.checkStart(party, options).rule).toBe(39);
  expect(horror.checkStart([["mara"], ["horde"]], options).rule).toBe(1);
  expect(horror.checkStart([...party, ["horde"]], options)).toBeUndefined();
});

test("rule 39: the Horde's player is nobody's teammate, and takes no survivor", () => {
  const match = newMatch([["mara", "teo"], ["horde"], ["ines"]]);
  expect([0, 1, 2].map((seat) => horror.teammates(match.table, seat))).toEqual([[2], [], [0]]);
  expect(horror.isOut(match.table, HORDE)).toBe(false);
  match.refuses({ type: "takeOver", model: "teo" }, 39, "against-rules", HORDE);
  match.refuses(horror.resignation(HORDE), 1, "against-rules", 0);
  match.refuses(playRest, 2, "not-your-turn", HORDE);
});

test("rule 39: forced moves play themselves", () => {
  const match = seated("M . . . . Z");
  expect(actionsOf(match.endRound(), "zombie-1")).toHaveLength(3);
  expect(match.table.round).toBe(2);
});

test("rule 37: the player chooses among the cheapest routes, and nothing else", () => {
  const match = awaiting(TWO_WAYS);
  expect(offered(match)).toEqual(["step 5,0", "step 5,1"]);
  match.refuses(step("S"), 37, "against-rules", HORDE);
  match.refuses({ ...step("W"), model: "zombie-2" }, 39, "not-your-turn", HORDE);
  match.refuses(step("W"), 39, "not-your-model", 0);
  const turn = horror.turnOf(match.table);
  expect(horror.undoable(match.act(step("SW"), [], HORDE))).toBe(true);
  expect(match.model("zombie-1")).toMatchObject({ x: 5, y: 1 });
  expect(horror.turnOf(match.table)).toEqual(turn);
  match.act(horror.timeout(match.table), [], HORDE);
  expect(match.table).toMatchObject({ round: 2, turn: { model: "mara" } });
});

test("rule 38: a hunter may do anything that leaves an attack within reach", () => {
  const match = awaiting("M . Fd. . .");
  expect(offered(match)).toEqual(["open 3,0", "step 1,0"]);
  match.act({ type: "command", action: { type: "open", side: "E" } }, [], HORDE);
  expect(offered(match)).toEqual(["step 1,0", "step 3,0"]);
  const events = match.act(step("E"), ties(1, 4), HORDE);
  expect(actionsOf(events, "fastZombie-1")).toEqual(["step 3,0", "step 2,0", "step 1,0", "attack mara"]);
});

test("rule 38: a hunter may force a door only with the AP to spare for its whole price", () => {
  const room = (gap) => `M ${". ".repeat(gap)}Fb.\n${". ".repeat(gap + 1)}.|.`;
  expect([1, 2].map((gap) => offered(awaiting(room(gap))).some((move) => move.startsWith("force")))).toEqual([
    true,
    false,
  ]);
});

test("rule 38: out of reach, the player picks a victim, and the hunter keeps to it", () => {
  const match = awaiting("M . . . . . . F . . . . . . . . . . . . I");
  expect(offered(match)).toEqual(["choosePrey 0,0", "choosePrey 20,0"]);
  match.refuses(step("W"), 38, "against-rules", HORDE);
  match.act({ type: "choosePrey", target: "ines" }, [], HORDE);
  expect(match.model("fastZombie-1").x).toBe(12);
});

test("rule 38: an attack is out of reach when the steps to it take the last AP", () => {
  const match = awaiting("M . . . . . F . . . . . . . I");
  expect(offered(match)).toEqual(["choosePrey 0,0", "choosePrey 14,0"]);
});

test("rule 42: the player chooses where reinforcements come in, out of sight if it can be", () => {
  const rules = { reinforcements: [{ fromRound: 1, arrivals: [{ monster: "zombie", rates: { 2: 1 } }] }] };
  const match = awaiting("M I z . . z|z z", { rules });
  expect(offered(match)).toEqual(["spawn 6,0", "spawn 7,0"]);
  match.refuses({ type: "spawn", at: { x: 5, y: 0 } }, 42, "against-rules", HORDE);
  match.act({ type: "spawn", at: { x: 7, y: 0 } }, [], HORDE);
  expect(match.table).toMatchObject({ round: 2, models: { "zombie-1": { x: 7 } } });
});

test("rule 40: a survivor waits while the player fills a new room, and then goes on", () => {
  const match = newMatch([["mara", "ines"], ["horde"]], { difficulty: "easy" });
  match.act({ type: "step", way: "N" });
  match.act({ type: "door", side: "N", action: "open" });
  const turn = horror.turnOf(match.table);
  match.act({ type: "layTile", turns: 0 }, [2]);
  match.refuses({ type: "endTurn" }, 39, "not-your-turn");
  match.refuses({ type: "spawn", at: { x: 0, y: 0 } }, 40, "against-rules", HORDE);
  const { intent, square } = hordeChoices(match.table).at(-1);
  expect(ofType(match.act(intent, [], HORDE), "spawned")).toMatchObject([{ at: square }]);
  expect([horror.turnOf(match.table), match.ap]).toEqual([turn, 4]);
});

test("rule 39: when its player leaves, the Horde plays on at once, and wins for nobody", () => {
  const match = awaiting(TWO_WAYS);
  match.act(horror.resignation(), [], HORDE);
  expect([match.table.round, horror.isOut(match.table, HORDE)]).toEqual([2, true]);
  match.act(horror.resignation(), [], 0);
  expect(horror.result(match.table).winners).toEqual([]);
});

test("rule 39: the Horde's player wins exactly when the Horde does", () => {
  const winners = (winner) =>
    horror.result(seated("M I").given({ type: "matchEnded", winner }).table).winners;
  expect([winners("horde"), winners("survivors")]).toEqual([[HORDE], [0]]);
});
