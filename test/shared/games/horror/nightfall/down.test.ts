import { expect, test } from "vitest";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { itemsOf, shotsLeft } from "../../../../../shared/games/horror/state/inventory.ts";
import { isDown, touch } from "../../../../../shared/games/horror/state/models.ts";
import { seatOf } from "../../../../../shared/games/horror/state/party.ts";
import { ofType } from "../../../../support/horror.ts";
import { ATTACKER_WINS, HIT, night, SHOOT, step, tied, typesOf } from "./night.ts";

const LIFT = { type: "lift", model: "ines", target: "mara" };
const LAST_WOUND = { wounds: { mara: 3 } };

/** Mara fell in round 1, and has a player of her own. */
function fallen(drawing, options = {}) {
  const match = night(drawing, { wounds: { mara: 4 }, seats: { ines: 1, teo: 1 }, ...options });
  return match.given({ type: "wentDown", model: "mara" });
}

/** Mara has bled to death as round 3 ended. */
function bereaved(drawing, options) {
  const match = fallen(drawing, { tops: { survivors: ["ines", "dev"] }, ...options });
  for (let round = 1; round <= 3; round++) match.endRound();
  return match;
}

test("rule 53: the last wound puts a survivor down, and it is safe for the rest of that round", () => {
  const match = night("I|M Z", LAST_WOUND);
  const events = match.endRound([...ATTACKER_WINS, ...ATTACKER_WINS, ...ATTACKER_WINS]);
  expect(ofType(events, "wounded")).toHaveLength(1);
  expect([isDown(match.model("mara")), match.kindsHeld("mara")]).toEqual([true, ["handgun"]]);
  expect(ofType(match.endRound(ATTACKER_WINS), "died")).toMatchObject([{ model: "mara" }]);
});

test("rule 53: falling takes its AP and its Snap Fire marker", () => {
  const match = night("I M Z", LAST_WOUND);
  match.act({ type: "snapFire", item: "handgun" });
  match.act({ ...SHOOT, model: "ines" }, HIT);
  expect([match.apOf("mara"), match.model("mara").snapFire]).toEqual([0, undefined]);
});

test("rule 53: it fills its square, and can crawl one square a round and drop an item, but not fight", () => {
  const match = fallen("I M . .");
  match.refuses(step("E", "ines"), 11);
  match.endRound();
  match.refuses({ type: "turn", facing: "N" }, 53);
  match.refuses({ type: "snapFire", item: "handgun" }, 53);
  match.act({ type: "drop", item: "handgun" });
  match.act(step("E"));
  match.refuses(step("E"), 12, "cannot-pay");
});

test("rule 53: it never hurts the monster that attacks it", () => {
  const match = fallen("I|M Z");
  match.endRound([1, 1, 6, 6, ...tied(2)]);
  expect(match.model("zombie-1").wounds).toBe(0);
});

test("rule 53: it dies as the second round after its fall ends", () => {
  const match = fallen("M I");
  const dies = () => typesOf(match.endRound()).includes("died");
  expect([dies(), dies(), dies()]).toEqual([false, false, true]);
});

test("rule 53: with nobody standing, the mission is lost", () => {
  const match = night("I|M Z", LAST_WOUND).given({ type: "wentDown", model: "ines" });
  match.endRound(ATTACKER_WINS);
  expect(match.table.winner).toBe("horde");
  expect(horror.result(match.table).summary).toBe("The Horde wins. Nobody is left standing.");
});

test("rule 53: a teammate who touches it lifts it for 2 AP, with 1 wound left and some AP", () => {
  fallen("M . I").refuses(LIFT, 53);
  fallen("MdI").refuses(LIFT, 53);
  const match = fallen("M I");
  match.act({ type: "endTurn", model: "mara" });
  match.act(LIFT);
  expect([isDown(match.model("mara")), match.model("mara").wounds, match.apOf("ines")]).toEqual([
    false,
    3,
    4,
  ]);
  expect(match.table.phase.mara).toEqual({ ap: 3, isDone: false });
  match.refuses(LIFT, 53);
});

test("rule 53: house rules set what a lifted survivor has left, and how full a new one's gun is", () => {
  const woundsOnceLifted = (liftedWounds) => {
    const match = fallen("I M", { content: { liftedWounds } });
    match.act(LIFT);
    return match.model("mara").wounds;
  };
  expect([3, 10].map(woundsOnceLifted)).toEqual([1, 0]);
  const match = bereaved("M . . I .", { content: { loadedPercent: 100 } });
  match.endRound();
  expect(itemsOf(match.table, "dev").map((gun) => shotsLeft(match.table, gun))).toEqual([6]);
});

test("rule 53: a survivor is lifted once, and its second fall kills it", () => {
  const match = fallen("I M Z");
  match.act(LIFT);
  expect(ofType(match.act({ ...SHOOT, model: "ines" }, HIT), "died")).toMatchObject([{ model: "mara" }]);
});

test("rule 53: its player gets another survivor in the next round but one, by the group, half loaded", () => {
  const match = bereaved("M . . I .");
  expect([horror.isOut(match.table, 0), seatOf(match.table, "dev")]).toEqual([false, undefined]);
  match.endRound();
  const { table } = match;
  expect([table.round, seatOf(table, "dev"), match.apOf("dev"), table.replacements]).toEqual([5, 0, 6, []]);
  expect(touch(table, table.models.dev, table.models.ines)).toBe(true);
  expect(itemsOf(table, "dev").map((gun) => shotsLeft(table, gun))).toEqual([3]);
});

test("rule 53: there is none for a player who has another, or when the pack has nobody left", () => {
  expect(bereaved("M I", { seats: {} }).table.replacements).toEqual([]);
  const others = Object.keys(horror.content({ scenario: "nightfall" }).survivors).filter(
    (id) => id !== "mara" && id !== "ines",
  );
  const survivors = Object.fromEntries(others.map((id) => [id, null]));
  expect(bereaved("M I", { content: { survivors } }).table.replacements).toEqual([]);
});

test("rule 53: taking over a spare gives up the replacement, but being left a bystander does not", () => {
  const taking = bereaved("M I T");
  taking.act({ type: "takeOver", model: "teo" }, [], 0);
  expect(taking.table.replacements).toEqual([]);
  const left = bereaved("M I T", { content: { survivors: { teo: { bystander: { apAlone: 1 } } } } });
  left.given({ type: "takenOver", model: "teo", seat: 0 });
  expect(left.table.replacements).toHaveLength(1);
});

test.each([false, true])("rule 53: a player who leaves while waiting gets none (rivals: %s)", (areRivals) => {
  const match = bereaved("M I .", { mission: { areRivals } });
  match.act({ type: "resign" }, [], 0);
  expect([horror.hasResigned(match.table, 0), horror.isOut(match.table, 0)]).toEqual([true, true]);
  expect(typesOf(match.endRound())).not.toContain("survivorJoined");
});

test("rule 53: one death more than the mission bears loses it, and promises nobody a survivor", () => {
  const match = bereaved("M I", { mission: { losing: { deaths: 0 } } });
  expect([match.table.winner, match.table.replacements]).toEqual(["horde", []]);
});

test("rule 53: in place of crawling it can pass an item, even with a monster on it", () => {
  const match = night("I M Z", { wounds: { mara: 4 }, items: { ines: [] }, foes: [["mara", "zombie-1"]] });
  match.given({ type: "wentDown", model: "mara" }, { type: "sprinted", model: "mara", gainedAp: 1 });
  match.act({ type: "pass", model: "mara", item: "handgun", target: "ines" });
  expect([match.kindsHeld("ines"), match.apOf("mara")]).toEqual([["handgun"], 0]);
});
