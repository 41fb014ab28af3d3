import { describe, expect, test } from "vitest";
import { hasteOf } from "../../../../shared/games/horror/bot/pace.ts";
import { trackOf } from "../../../../shared/games/horror/rules/world/dread.ts";
import { distance } from "../../../../shared/games/horror/state/geometry.ts";
import { newMatch, position } from "../../../support/horror.ts";
import { planOf, turnOf } from "../../../support/horror-bot.ts";

const night = (drawing, options = {}) =>
  position(drawing, { scenario: "nightfall", legend: { D: "dev", L: "lena" }, ...options });

function withShots(scene, spent) {
  const [gun] = Object.values(scene.table.items);
  scene.table = { ...scene.table, items: { ...scene.table.items, [gun.id]: { ...gun, spent } } };
  return scene;
}

function fallen(scene, model) {
  return scene.given({ type: "wounded", model, wounds: 4 }, { type: "wentDown", model });
}

describe("in Nightfall, a survivor bot", () => {
  test("keeps its last shot from a Zombie that cannot reach it, which the shooter does not", () => {
    const scene = () => withShots(night("L . . . . . Z"), 5);
    expect(turnOf(scene()).join()).not.toContain("shoot");
    expect(turnOf(scene(), { bot: "shooter" })).toEqual(["shoot handgun zombie-1"]);
  });

  test("shoots a Hound that would reach it, which the quiet one does not", () => {
    const scene = () => night("L . . H");
    expect(turnOf(scene())).toEqual(["shoot handgun hound-1"]);
    expect(turnOf(scene(), { bot: "quiet" }).join()).not.toMatch(/shoot|snapFire/);
  });

  test("goes round a Zombie to strike it from behind", () => {
    const scene = night(". . .\nL Z .\n. . .", { items: { lena: [] } });
    expect(turnOf(scene)).toEqual(["attack zombie-1"]);
    expect(scene.model("lena").x).toBe(2);
  });

  test("reloads only an empty gun", () => {
    const scene = (spent) => withShots(night("L .", { items: { lena: ["handgun", "ammunition"] } }), spent);
    expect(turnOf(scene(6))).toEqual(["reload handgun"]);
    expect(turnOf(scene(3))).toEqual([]);
  });

  test("gives ammunition to a teammate whose gun is empty", () => {
    const scene = night("L M", { items: { mara: ["handgun"], lena: ["handgun", "ammunition"] } });
    withShots(scene, 6).act({ type: "endTurn", model: "mara" });
    expect(turnOf(scene)).toContain("pass ammunition mara");
  });

  test("turns its light on a Shape behind it, and stops to see what it is", () => {
    const scene = night("Q . . L");
    expect(planOf(scene)).toEqual([{ type: "turn", model: "lena", facing: expect.stringMatching("W") }]);
  });

  test("runs from the stalker, and fells it when it is nearly down", () => {
    const scene = (wounds) =>
      night("B . L . . . . . .", { facing: { lena: "W" }, wounds: { "bioWeapon-1": wounds } });
    const whole = withShots(scene(0), 4);
    expect(turnOf(whole)).toEqual([]);
    const { ap, wounds } = whole.table.content.monsters.bioWeapon;
    expect(whole.model("lena").x).toBeGreaterThan(ap);
    expect(turnOf(scene(wounds - 1))).toEqual(["shoot handgun bioWeapon-1"]);
  });

  test("changes places to reach a fallen teammate, and lifts it", () => {
    expect(turnOf(fallen(night("M I . T"), "teo")).slice(0, 2)).toEqual(["swap", "lift teo"]);
  });

  test("crawls towards help", () => {
    const scene = fallen(night(". M . . . I", { seats: { ines: 1 } }), "mara");
    scene.given({ type: "phaseStarted", budgets: { mara: 1, ines: 6 } });
    turnOf(scene);
    expect(scene.model("mara").x).toBe(2);
  });

  test("stops an alarm that is near, and not one that is far", () => {
    const ringing = (x) =>
      night(`L${" .".repeat(24)}`).given({ type: "sitePlaced", kind: "alarm", at: { x, y: 0 } });
    expect(turnOf(ringing(2))).toContain("work");
    const far = ringing(24);
    turnOf(far);
    expect(far.model("lena").x).toBe(0);
  });

  test("hurries as the overrun nears", () => {
    const scene = newMatch([["mara", "ines"]], { scenario: "nightfall" });
    expect(hasteOf(scene.table)).toBeLessThanOrEqual(1);
    scene.given({ type: "dreadChanged", by: trackOf(scene.table).overrunAt - 15, cause: "effect" });
    expect(hasteOf(scene.table)).toBeGreaterThan(2);
  });

  test.each([
    ["steadies a shot", night("M . . H"), ({ models }) => models["hound-1"] === undefined],
    ["throws a flare before a shot", night("S . . H"), ({ thrown }) => thrown[0]?.x === 3],
    [
      "shoves a foe off",
      night("T Z . .", { foes: [["teo", "zombie-1"]] }),
      ({ models }) => models.teo.foes.length === 0,
    ],
    [
      "patches up a teammate",
      night("I . T", { wounds: { teo: 2 } }),
      ({ models }) => models.teo.wounds === 1,
    ],
    [
      "sprints away",
      night("B J . . . . . .", { ap: 3, items: { juno: [] } }),
      ({ models }) => models.juno.x > 4,
    ],
    ["bars a door", night("B . .oW ."), ({ doors }) => Object.values(doors)[0].state === "blocked"],
    ["lures a Shape away", night(". . . Q .d. . D"), ({ thrown }) => thrown[0]?.x < 3],
  ])("%s with its talent", (_, scene, isDone) => {
    expect(turnOf(scene)).toContain("talent");
    expect(isDone(scene.table)).toBe(true);
  });
});

describe("beside a person in Nightfall, a survivor bot", () => {
  const people = [1];
  const seats = { ines: 1 };

  test("stops in no doorway, and in no corridor if it can help it", () => {
    const doorway = night(". . .|. . .\nM . .o. . I\n. . .|. . .", { seats });
    turnOf(doorway, { people });
    expect(doorway.model("mara")).not.toMatchObject({ x: expect.toSatisfy((x) => x === 2 || x === 3), y: 1 });
    const corridor = night("M . X X X\n. . . . I\n. . X X X", { seats });
    turnOf(corridor, { people });
    expect(corridor.model("mara").x).toBeLessThan(2);
  });

  test("keeps out of their line of fire", () => {
    const scene = night(". . . . . . . . . .\nI . M . . . . . . Z\n. . . . . . . . . .", {
      seats,
      items: { mara: [] },
    });
    turnOf(scene, { people });
    expect(scene.model("mara").y).not.toBe(1);
  });

  test("comes through a door to shoot what is closing on them", () => {
    const scene = night(". .|. . . . .\nM .d. I . . Z\n. .|. . . . .", { seats });
    expect(turnOf(scene, { people })).toContain("shoot handgun zombie-1");
  });

  test("holds its square when told to, and fights from it", () => {
    const scene = night("I . . . . . M . . H", { seats });
    expect(turnOf(scene, { people, order: "hold" })).toContain("shoot handgun hound-1");
    expect(turnOf(scene, { people, order: "hold" })).toEqual([]);
    expect(scene.model("mara").x).toBe(6);
  });

  test("passes a search by when told to follow", () => {
    const scene = () => night("? M . . . . I\n. . . . . . .", { seats });
    expect(turnOf(scene(), { people })).toContain("search");
    const told = scene();
    expect(turnOf(told, { people, order: "follow" })).toEqual([]);
    expect(distance(told.model("mara"), told.model("ines"))).toBe(2);
  });

  test("opens new rooms only when told to scout", () => {
    const scene = () => newMatch([["mara"], ["ines"]], { scenario: "nightfall" });
    expect(turnOf(scene(), { people })).not.toContain("open");
    expect(turnOf(scene(), { people, order: "scout" })).toContain("open");
  });
});

describe("a bot in the Horde's seat", () => {
  function hordeOf(drawing, dread, options) {
    const scene = night(drawing, options).given({ type: "hordeSeated", seat: 1 });
    scene.table = { ...scene.table, dreadPeak: dread, marksMade: 99 };
    return scene;
  }

  test("names the victim with the fewest wounds left", () => {
    const scene = hordeOf("M . Z . I", 0, { wounds: { ines: 2 } });
    scene.endRound();
    expect(planOf(scene)).toEqual([{ type: "choosePrey", model: "zombie-1", target: "ines" }]);
  });

  test("keeps its Threat for an ambush", () => {
    const scene = hordeOf("Q . . M", 12);
    scene.endRound();
    expect(planOf(scene)).toEqual([{ type: "endPlotting" }]);
    scene.given(
      { type: "plottingEnded" },
      { type: "stepped", model: "shape-1", to: { x: 2, y: 0 }, facing: "E", ap: 0 },
    );
    scene.given({ type: "shapeExposed", model: "shape-1" });
    expect(planOf(scene)).toEqual([{ type: "reveal", card: "twoZombies" }]);
  });
});
