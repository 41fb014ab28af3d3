import { describe, expect, test } from "vitest";
import { clipsOf, FIRING } from "../../../../client/games/horror/scene/clips.ts";
import { movingLighting, restingLighting } from "../../../../client/games/horror/scene/lighting.ts";
import { litSquares } from "../../../../shared/games/horror/rules/board/light.ts";
import { canSee } from "../../../../shared/games/horror/rules/board/sight.ts";
import { squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { sum } from "../../../../shared/util/collections.ts";
import { newMatch, position } from "../../../support/horror.ts";
import { colourAt, levelAt } from "./light-probe.ts";
import { changesOf, openingTable } from "./matches.ts";

const NIGHTFALL = { scenario: "nightfall" };
const EASTWARD = { ...NIGHTFALL, facing: { mara: "E" } };
const DARK = { brightness: "dark" };
const HALL = ". . . . .\n\n. . . . .\n\n. . M . .\n\n. . . . .\n\n. . . . .";

const shadeOf = (table, options = DARK) => restingLighting(table, options).shade;
const AMBIENT = colourAt(shadeOf(position("M|. .", NIGHTFALL).table), { x: 2, y: 0 });

/** The light that falls on a point, over the ambient. */
function addedAt(shade, point) {
  return Math.max(...colourAt(shade, point).map((level, channel) => level - AMBIENT[channel]));
}

/** That, at a lattice of points about the middle of a square. */
function levelsOn(shade, { x, y }, offsets) {
  return offsets.flatMap((dx) => offsets.map((dy) => addedAt(shade, { x: x + dx, y: y + dy })));
}

/** The lighting at each progress of the first clip of an intent. */
function during(scene, intent, faces?) {
  const before = scene.table;
  const [clip] = clipsOf(before, scene.act(intent, faces));
  return (progress) => movingLighting({ clip, progress }, DARK);
}

function flareScene() {
  return position("M|. . X .\n\n.|. . . .", NIGHTFALL).given({
    type: "landed",
    model: "mara",
    thrown: { x: 2, y: 0, until: 2, radius: 2 },
  });
}

test("every square that the rules light reads as lit, and no other does", () => {
  const played = ["nightfall", "witness", "nest"].flatMap((scenario) =>
    [...changesOf(1, scenario)].filter((_, index) => index % 5 === 0).map(({ after }) => after),
  );
  const [lit, dark] = [[], []];
  for (const table of [flareScene().table, ...played]) {
    const { shade, isLit } = restingLighting(table, DARK);
    const { floor } = gridOf(table);
    expect(new Set(floor.filter(isLit).map(squareKey))).toEqual(litSquares(table));
    for (const square of floor) {
      const whole = levelsOn(shade, square, [-0.4, -0.2, 0, 0.2, 0.4]);
      const middle = levelsOn(shade, square, [-0.12, 0.12]);
      (isLit(square) ? lit : dark).push({ middle, mean: sum(whole) / whole.length });
    }
  }
  const least = (values) => values.reduce((a, b) => Math.min(a, b));
  const most = (values) => values.reduce((a, b) => Math.max(a, b));
  expect(Math.min(lit.length, dark.length)).toBeGreaterThan(1000);
  expect(least(lit.flatMap(({ middle }) => middle))).toBeGreaterThan(0.35);
  expect(most(dark.flatMap(({ middle }) => middle))).toBe(0);
  expect(1.5 * most(dark.map(({ mean }) => mean))).toBeLessThan(least(lit.map(({ mean }) => mean)));
});

describe("a shadow", () => {
  test("fans out from the survivor behind furniture, which is lit itself", () => {
    const shade = shadeOf(position(". . . . .\n\nM . X . .\n\n. . . . .", EASTWARD).table);
    const isShaded = (x, aside) => addedAt(shade, { x, y: 1 + aside }) < 0.1;
    expect([isShaded(2, 0), isShaded(2.6, 0), isShaded(2.6, 1.2), isShaded(4.3, 0.7)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  test.each([
    ["|", false],
    ["d", false],
    ["o", true],
  ])("beyond the edge %s, light is %s", (edge, isLit) => {
    const shade = shadeOf(position(`M${edge}. .`, EASTWARD).table);
    expect(addedAt(shade, { x: 0.55, y: 0 }) > 0).toBe(isLit);
  });
});

test("a torch is warm, a lamp cold, and a flare red and guttering", () => {
  const [red, , blue] = colourAt(shadeOf(position("M . .", EASTWARD).table), { x: 2, y: 0 });
  expect(red).toBeGreaterThan(1.5 * blue);
  const lamp = position("M|. .", NIGHTFALL).given({ type: "lightsSet", rooms: [0], on: true });
  const cold = colourAt(shadeOf(lamp.table), { x: 2, y: 0 });
  expect(cold[2]).toBeGreaterThan(cold[0]);
  const { shade, glow } = restingLighting(flareScene().table, DARK);
  const flare = colourAt(shade, { x: 1, y: 0 });
  expect(flare[0]).toBeGreaterThan(3 * flare[1]);
  expect(glow.filter(({ idle }) => idle)).toHaveLength(1);
});

test("a figure takes the colour of the light on it, and stays bright enough to read", () => {
  const tint = restingLighting(flareScene().table, DARK).tintAt({ x: 1, y: 0 });
  const [red, green, blue] = [tint >> 16, (tint >> 8) & 255, tint & 255];
  expect(red).toBeGreaterThan(green + 50);
  expect(Math.min(green, blue)).toBeGreaterThan(127);
});

describe("in a clip", () => {
  test("the light follows a walk step by step, and ends as it will rest", () => {
    const scene = position("M . . . .", NIGHTFALL);
    const at = during(scene, { type: "walk", path: Array(4).fill({ type: "step", way: "E" }) });
    const firstLit = (progress) => [0, 1, 2, 3, 4].find((x) => at(progress).isLit({ x, y: 0 }));
    expect([0, 0.25, 0.5, 0.75, 0.999].map(firstLit)).toEqual([0, 0, 1, 2, 3]);
    for (const x of [0, 1, 2, 3, 4])
      expect(levelAt(at(0.999).shade, { x, y: 0 })).toBeCloseTo(
        levelAt(shadeOf(scene.table), { x, y: 0 }),
        1,
      );
  });

  test("a torch sweeps over what lies between two facings", () => {
    const at = during(position(HALL, { ...NIGHTFALL, facing: { mara: "N" } }), {
      type: "turn",
      facing: "SE",
    });
    const levels = [0, 0.2, 0.999].map((progress) => levelAt(at(progress).shade, { x: 4, y: 1.3 }));
    expect(levels[1]).toBeGreaterThan(2 * Math.max(levels[0], levels[2]));
  });

  test("only the rooms that a moving torch falls in are painted again", () => {
    const scene = newMatch([["mara", "ines"]], { scenario: "holdOut", rules: { darkness: true } });
    scene.given({ type: "lightsSet", rooms: [1, 2], on: true });
    const at = during(scene, { type: "turn", facing: "SW" });
    const [early, late] = [0.2, 0.4].map((progress) => at(progress).shade);
    const repainted = early.filter(({ art }, room) => art.key !== late[room].art.key);
    expect(repainted).toHaveLength(1);
  });

  test("a shot lights the room for an instant, and a jam does not", () => {
    const shot = (faces) =>
      during(position(". . M . Z", EASTWARD), { type: "shoot", item: "handgun", target: "zombie-1" }, faces);
    expect(levelAt(shot([1, 2])(FIRING).shade, { x: 0, y: 0 })).toBeGreaterThan(1);
    expect([shot([1, 2])(0), shot([1, 2])(0.6), shot([1, 1])(FIRING)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

test("the brightness setting brightens lit and dark squares, and keeps them apart", () => {
  const { table } = position("M . .|. .", EASTWARD);
  const [dark, dim, bright] = ["dark", "dim", "bright"].map((brightness) =>
    [2, 4].map((x) => levelAt(shadeOf(table, { brightness }), { x, y: 0 })),
  );
  for (const square of [0, 1]) expect(dark[square] < dim[square] && dim[square] < bright[square]).toBe(true);
  expect(bright[0]).toBeGreaterThan(1.5 * bright[1]);
});

test("Classic hides nothing, and brightens exactly what the chosen model sees", () => {
  const table = openingTable();
  const viewer = table.models.mara;
  const [plain, seen] = [shadeOf(table), shadeOf(table, { ...DARK, viewer })];
  const { floor } = gridOf(table);
  expect(floor.filter((square) => levelAt(plain, square) < 0.55)).toEqual([]);
  const warmed = floor.filter((square) => colourAt(seen, square)[0] > colourAt(plain, square)[0] + 0.1);
  expect(warmed).toEqual(floor.filter((square) => canSee(table, viewer, square)));
  expect(warmed).not.toEqual([]);
});
