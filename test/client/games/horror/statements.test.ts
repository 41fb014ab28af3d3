import { expect, test } from "vitest";
import { fateOf, goalsOf, hordeFateOf } from "../../../../client/games/horror/controls/goals.ts";
import { adviceFor, waitingAdvice } from "../../../../client/games/horror/controls/guidance.ts";
import { approachOffer } from "../../../../client/games/horror/controls/moves.ts";
import { newsOf } from "../../../../client/games/horror/controls/news.ts";
import { actorOf } from "../../../../client/games/horror/controls/offer.ts";
import { creditsOf } from "../../../../client/games/horror/ending/recap.ts";
import { applyAll, decide } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { ForcedDice } from "../../../support/dice.ts";
import { newMatch, position } from "../../../support/horror.ts";

const fates = ({ table }) => table.survivors.map((survivor) => fateOf(table, survivor).text);
const goal = ({ table }, seat) => goalsOf(table, seat).findLast(({ done }) => !done).text;

test("an Escape that is resigned with half out leaves the rest behind, and the objective says so", () => {
  const match = newMatch().given({ type: "escaped", model: "ines" });
  expect(goal(match, 0)).toBe("Enough are out for a win: save the rest");
  match.act(horror.resignation(), [], 0);
  expect(fates(match)).toEqual(["Left behind", "Escaped"]);
  expect(goal(match, 0)).toBe("The survivors win. 1 of 2 got out.");
});

test("a rival who resigns has given up, and is no longer told to race", () => {
  const match = newMatch([["mara"], ["ines"]], { scenario: "lastSeats" });
  match.act(horror.resignation(), [], 0);
  expect(fates(match)).toEqual(["Gave up", "Still inside"]);
  expect([goal(match, 0), goal(match, 1)]).toEqual([
    "The first to reach the van win",
    "Beat the others to the van",
  ]);
});

test("the Horde's player who resigned has a spectator's goals, and no win", () => {
  const match = newMatch([["mara", "ines"], ["horde"]], { hordeSeat: true });
  match.act(horror.resignation(), [], 1);
  expect(goalsOf(match.table, 1)).toEqual(goalsOf(match.table, undefined));
  match.act(horror.resignation(), [], 0);
  expect(hordeFateOf(match.table).text).toBe("Resigned");
});

test("a player who resigned is invited to watch only while the match goes on", () => {
  const match = newMatch([["mara"], ["ines"]]);
  match.act(horror.resignation(), [], 0);
  expect(waitingAdvice(match.table, 0)).toBe("You have left the match, and can watch.");
  match.act(horror.resignation(), [], 1);
  expect(waitingAdvice(match.table, 0)).toBe("Pick any model to see its card and what it sees.");
});

test("a kill is credited to the seat that played the survivor then", () => {
  const kill = (model) => ({ type: "died", model, killer: "mara" });
  const events = [
    { type: "survivorPlaced", model: "mara", seat: 0 },
    kill("zombie-1"),
    kill("zombie-2"),
    { type: "takenOver", model: "mara", seat: 1 },
    kill("teo"),
    kill("hound-3"),
  ];
  expect(creditsOf("mara", events)).toEqual([
    { seat: 0, kills: 2 },
    { seat: 1, kills: 1 },
  ]);
});

test.each([
  ["M . Z", ["handgun"], "to shoot it"],
  ["M . . . Z", ["shotgun"], "or a door to open"],
  ["M Z", [], "to attack it"],
])("in %s with %s, the advice is %s", (drawing, mara, advice) => {
  expect(adviceFor(actorOf(position(drawing, { items: { mara } }).table, 0), false)).toContain(advice);
});

test.each([
  ["gym", "You found: Gym. Turn the tile the way you want, then lay it."],
  ["evidenceStore", "You found: Evidence Store. Lay the tile."],
])("the advice on the %s tile offers to turn it only if it can be turned", (card, advice) => {
  const { table } = newMatch();
  const door = Object.values(table.doors)[0];
  const { intent } = approachOffer(actorOf(table, 0), door);
  const drawn = decide(horror, table, 0, intent, new ForcedDice([], { tiles: [card] })).table;
  expect(adviceFor(actorOf(drawn, 0), false)).toBe(advice);
});

test("a seat's news is of its own survivors, and ends with a death", () => {
  const before = position("M I T Z", { seats: { teo: 1 } }).table;
  const events = [
    { type: "wounded", model: "mara", wounds: 4 },
    { type: "died", model: "mara", killer: "zombie-1" },
    { type: "wounded", model: "ines", wounds: 1 },
    { type: "wounded", model: "teo", wounds: 1 },
  ];
  const told = (seat) =>
    newsOf({ before, events, after: applyAll(horror, before, events) }, seat).map(({ text }) => text);
  expect(told(0)).toEqual(["Ines Okafor takes 1 wound.", "Mara Quill is dead."]);
  expect(told(undefined)).toEqual([]);
});

test("a shot that another model takes says who was hit", () => {
  const match = position("M . Z Z");
  const [shot] = match.act({ type: "shoot", item: "handgun", target: "zombie-2" }, [6, 6]);
  expect(horror.describe(shot, match.table).text).toBe(
    "Mara Quill fires the handgun at Zombie 2, but hits Zombie 1, who stands in front.",
  );
});
