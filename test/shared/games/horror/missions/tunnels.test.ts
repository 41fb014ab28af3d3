import { expect, test } from "vitest";
import { horrorBots } from "../../../../../shared/games/horror/bot/bots.ts";
import { middleOf } from "../../../../../shared/games/horror/rules/board/rooms.ts";
import { edgeOnly } from "../../../../../shared/games/horror/state/geometry.ts";
import { monsterProfile, monstersOf } from "../../../../../shared/games/horror/state/models.ts";
import { newMatch, ofType, position } from "../../../../support/horror.ts";
import { after, doorsIn, finish, met, required, roomOf, siteOf, statesIn } from "./staging.ts";

const spawned = (kind, at) => ({ type: "spawned", model: `${kind}-90`, kind, at, facing: "N" });

function atTheNest(party) {
  const scene = newMatch([party], { scenario: "nest" });
  const tile = { card: "broodChamber", cell: { x: 0, y: -1 }, turns: 0 };
  after(scene, { type: "tileLaid", tile, doors: [], searches: [] });
  return scene;
}

test("the nest has more wounds against more survivors", () => {
  const woundsFor = (party) => monsterProfile(atTheNest(party).table, "nest").wounds;
  expect(woundsFor(["mara", "ines", "teo"])).toBeGreaterThan(woundsFor(["mara", "ines"]));
});

test("the Mother climbs out of the burnt nest, and her death is the win", () => {
  const scene = atTheNest(["mara", "ines"]);
  const kill = (kind) => {
    const { id } = monstersOf(scene.table).find((monster) => monster.kind === kind);
    after(scene, { type: "died", model: id });
  };
  kill("nest");
  expect([scene.table.winner, required(scene)]).toEqual([undefined, ["mother"]]);
  kill("mother");
  expect(scene.table.winner).toBe("survivors");
});

/** The stalker has been shut in. */
function trapped() {
  const scene = newMatch(undefined, { scenario: "furnace" });
  const inside = middleOf(scene.table, roomOf(scene, "furnace"));
  const doors = doorsIn(scene, "furnace").map(edgeOnly);
  after(scene, spawned("bioWeapon", inside), met("gas"), { type: "doorsSet", doors, state: "blocked" });
  return scene;
}

test("the Furnace bolts itself and fails to light, and the pilot light then kills the stalker", () => {
  const scene = trapped();
  expect([statesIn(scene, "furnace"), required(scene)]).toEqual([["locked", "locked"], ["burn"]]);
  finish(scene, "pilotLight");
  expect(scene.table.winner).toBe("survivors");
});

test("the Furnace's bolts shear, and a fire that misses the stalker can be lit again", () => {
  const scene = trapped();
  after(scene, { type: "roundStarted", round: 4 }, { type: "phaseStarted", budgets: { mara: 6 } });
  expect(statesIn(scene, "furnace")).toEqual(["open", "open"]);

  scene.given({ type: "stepped", model: "bioWeapon-90", to: { x: 4, y: 2 }, facing: "W", ap: 0 });
  finish(scene, "pilotLight");
  expect([scene.table.winner, siteOf(scene, "pilotLight").progress]).toEqual([undefined, 0]);
});

function aboard() {
  const scene = newMatch(undefined, { scenario: "lastTrain", faces: [1, 1] });
  after(scene, met("power"), met("points"), met("board"));
  return scene;
}

test("the last train does not leave until its rear carriage is cut loose", () => {
  const scene = aboard();
  expect(statesIn(scene, "rearCarriage")).toEqual(["locked"]);
  const events = after(scene, met("air"));
  expect([statesIn(scene, "rearCarriage"), required(scene)]).toEqual([["open"], ["uncouple"]]);
  const rooms = ofType(events, "appeared").map(({ room }) => room);
  expect(new Set(rooms)).toEqual(new Set([roomOf(scene, "rearCarriage")]));

  scene.given(...monstersOf(scene.table).map(({ id }) => ({ type: "died", model: id })));
  finish(scene, "coupling");
  expect(scene.table.winner).toBe("survivors");
});

test("the last train is lost with its driver", () => {
  const scene = aboard();
  after(scene, { type: "died", model: "trainDriver" });
  expect(scene.table.winner).toBe("horde");
});

test("a bot goes back to guard the driver, and does not follow a person away", () => {
  const { table } = position("N . . I . . . . M", {
    scenario: "lastTrain",
    mission: { triggers: [], objectives: [{ type: "last", id: "air", text: "Last", rounds: 9 }] },
    legend: { N: "trainDriver" },
    seats: { ines: 1 },
    facing: { ines: "W" },
  });
  const [first] = horrorBots.byName.normal({ table, seat: 1, seed: "guard", people: [0] });
  expect(first).toMatchObject({ type: "step", way: "W" });
});
