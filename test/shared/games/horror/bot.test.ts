import { describe, expect, test } from "vitest";
import { horrorBots } from "../../../../shared/games/horror/bot/bots.ts";
import { distance } from "../../../../shared/games/horror/state/geometry.ts";
import { newMatch, position } from "../../../support/horror.ts";
import { turnOf } from "../../../support/horror-bot.ts";

function lying(scene, kind, x, y = 0) {
  return scene.given({ type: "itemPlaced", item: `${kind}-99`, kind, at: { x, y } });
}

/** A match whose Exit lies south of the Front Hall, with its locked door south of 2, 9. */
function atTheExit({ key, ...squares }) {
  const scene = newMatch([["mara"], ["ines"]]);
  const tile = { card: "exit", cell: { x: 0, y: 1 }, turns: 2 };
  scene.given({ type: "tileLaid", tile, doors: [{ x: 2, y: 9, side: "S", state: "locked" }], searches: [] });
  for (const [model, [x, y]] of Object.entries(squares)) {
    scene.given({ type: "stepped", model, to: { x, y }, facing: "S", ap: 0 });
  }
  return scene.given({ type: "itemPlaced", item: "keyCard-99", kind: "keyCard", ...key });
}

describe("a survivor bot", () => {
  test("opens a new room, and turns the tile so that the key card is near", () => {
    const scene = newMatch([["mara"], ["ines"]]);
    scene.table = { ...scene.table, unsearched: {} };
    expect(turnOf(scene)).toEqual(["open", "layTile"]);

    const drawn = { card: "crimeLab", cell: { x: 1, y: 0 }, entry: "W" };
    const lab = newMatch().given({ type: "tileDrawn", model: "mara", tile: drawn, spare: false });
    turnOf(lab);
    const { at } = Object.values(lab.table.items).find(({ kind }) => kind === "keyCard");
    expect(distance(at, { x: 5, y: 2 })).toBe(2);
  });

  test("searches a mark", () => {
    expect(turnOf(position("M . ?"))[0]).toBe("search");
  });

  test("swaps its worst weapon for a better one, and leaves a worse one", () => {
    const armed = () => position("M . .", { items: { mara: ["handgun", "fireAxe"] } });
    expect(turnOf(lying(armed(), "rifle", 1)).slice(0, 2)).toEqual(["drop handgun", "pickUp rifle"]);
    expect(turnOf(lying(armed(), "knife", 1))).toEqual(["snapFire handgun"]);
  });

  test.each([
    ["a spare gun", { items: { mara: ["shotgun", "shotgun"] } }, "pass shotgun ines"],
    ["a bandage, to the wounded", { items: { mara: ["bandage"] }, wounds: { ines: 2 } }, "pass bandage ines"],
  ])("shares %s", (_, options, action) => {
    expect(turnOf(position("M . I", options))).toContain(action);
  });

  test("heals when none of the healing would be wasted", () => {
    const hurt = (mara) => position("M .", { items: { mara: ["firstAidKit"] }, wounds: { mara } });
    expect(turnOf(hurt(1))).toEqual([]);
    expect(turnOf(hurt(2))).toEqual(["use firstAidKit"]);
  });

  test("unjams its gun", () => {
    const scene = position("M . . . Z");
    scene.act({ type: "shoot", item: "handgun", target: "zombie-1" }, [1, 1]);
    expect(turnOf(scene)).toEqual(["unjam handgun"]);
  });

  test("shoots the greater danger, with the gun that has the better odds", () => {
    const scene = position("M . . Z\n. . . .\n. . . H", { items: { mara: ["handgun", "submachineGun"] } });
    expect(turnOf(scene)).toEqual(["shoot submachineGun hound-2"]);
  });

  test("steps out from behind a friend to shoot, and holds its fire where it cannot", () => {
    const open = position("M I . Z\n. . . .");
    expect(turnOf(open)).toEqual(["shoot handgun zombie-1"]);
    expect(open.model("mara").y).toBe(1);
    expect(turnOf(position("M I . Z")).join()).not.toContain("shoot");
  });

  test("covers a door with Snap Fire", () => {
    const scene = position("M . .d. . . Z", { facing: { mara: "W" }, ap: 2 });
    expect(turnOf(scene)).toEqual(["snapFire handgun"]);
    expect(scene.model("mara").facing).toMatch(/E/);
  });

  test("shuts and blocks a door on what it cannot fight", () => {
    expect(turnOf(position("Mo. . B", { items: { mara: [] } }))).toEqual(["close", "block"]);
  });

  test("ends its turn with its back to a wall", () => {
    const scene = position(". . .\nM . .\n. . .", { facing: { mara: "W" } });
    turnOf(scene);
    expect(scene.model("mara")).toMatchObject({ x: 0, facing: "E" });
  });

  test("rejoins the group", () => {
    const scene = position("I . . . . . . T . J");
    turnOf(scene);
    expect(scene.model("ines").x).toBe(6);
  });

  test("fetches the key card, unlocks the Exit and leaves", () => {
    const scene = atTheExit({ mara: [2, 8], key: { at: { x: 2, y: 9 } } });
    expect(turnOf(scene)).toEqual(["pickUp keyCard", "unlock", "open"]);
    expect(scene.table.survivors[0].fate).toBe("escaped");
  });

  test("lets the Horde play itself", () => {
    const { table } = newMatch([["mara", "ines"], ["horde"]], { hordeSeat: true });
    expect(horrorBots.byName.normal({ table, seat: 1, seed: "test", people: [] })).toEqual([
      { type: "playRest" },
    ]);
  });
});

describe("beside a person, a survivor bot", () => {
  const people = [1];
  const seats = { ines: 1 };

  test("follows, and leaves new rooms and nearer searches to them", () => {
    const scene = position("M . . . . . . I ?", { seats });
    expect(turnOf(scene, { people })).not.toContain("search");
    expect(scene.model("mara").x).toBe(5);
    expect(turnOf(newMatch([["mara"], ["ines"]]), { people })).not.toContain("open");
  });

  test("unlocks the Exit when they wait at it, and does not run off to it when they do not", () => {
    const key = { holder: "mara" };
    expect(turnOf(atTheExit({ mara: [2, 7], ines: [3, 9], key }), { people })).toContain("unlock");
    expect(turnOf(atTheExit({ mara: [2, 7], ines: [2, 0], key }), { people })).not.toContain("unlock");
  });

  test("leaves by itself once they are out, whatever they last pinged", () => {
    const scene = atTheExit({ mara: [2, 8], key: { holder: "mara" } }).given({
      type: "escaped",
      model: "ines",
    });
    turnOf(scene, { people, ping: { x: 1, y: 6 } });
    expect(scene.table.winner).toBe("survivors");
  });

  const pinging = (x) => ({ people, ping: { x, y: 0.2 } });

  test("goes to a ping", () => {
    const scene = position("I M . . . . . .", { seats });
    turnOf(scene, pinging(6.3));
    expect(scene.model("mara").x).toBe(6);
  });

  test.each([
    ["search", position("I M . . . . ?", { seats })],
    ["open", position("I M . . . . .d.", { seats })],
    ["pickUp handgun", lying(position("I M . . . . .", { seats }), "handgun", 6)],
    ["shoot handgun zombie-1", position("I M . . . . Z\n. . . Z . . .", { seats })],
  ])("answers a ping with: %s", (action, scene) => {
    expect(turnOf(scene, pinging(6))[0]).toBe(action);
  });
});

describe("the benchmarks", () => {
  test("the waiter blocks the doors of the Front Hall", () => {
    const actions = turnOf(newMatch(), { bot: "waiter" });
    expect(actions).toContain("block");
    expect(actions).not.toContain("open");
  });

  test("the rusher passes a search by", () => {
    expect(turnOf(position("M . ?"), { bot: "rusher" })).not.toContain("search");
  });
});
