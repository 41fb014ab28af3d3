import { describe, expect, test, vi } from "vitest";
import { loadProps, propLibrary, setsNamedBy } from "../../../../client/games/horror/art/rooms/props/load.ts";
import { Pen, SQUARE } from "../../../../client/games/horror/art/rooms/props/pen.ts";
import { piecesOf, squaresUnder } from "../../../../client/games/horror/art/rooms/props/pieces.ts";
import { roomSprite } from "../../../../client/games/horror/art/rooms/room.ts";
import { furnish, printedPlanOf, propNameAt } from "../../../../client/games/horror/furnishing.ts";
import { contentOf, STANDARD_LENGTH } from "../../../../shared/games/horror/content/content.ts";
import { tileLook } from "../../../../shared/games/horror/content/looks.ts";
import { DECALS, PROPS } from "../../../../shared/games/horror/content/props.ts";
import { MISSIONS, PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { parsePlan, planOf, TILE_SIZE } from "../../../../shared/games/horror/state/plan.ts";
import { times } from "../../../../shared/util/collections.ts";
import { pick, seededRandom } from "../../../support/dice.ts";

const ORIGIN = { x: 0, y: 0 };
const { tiles } = PACKS.nightfall;
const tileOf = (card, more = {}) => ({ card, cell: ORIGIN, turns: 0, ...more });

/** The tiles of all the missions of each place. */
const PLACES = {};
for (const [id, { pack, mission }] of Object.entries(MISSIONS)) {
  const { place } = mission.listing;
  PLACES[place] = { ...PLACES[place], ...contentOf(pack, id, "normal", STANDARD_LENGTH).tiles };
}

function shownIn(card) {
  const { props, decals = [] } = tiles[card].look;
  const standing = furnish(printedPlanOf({ tiles }, tileOf(card)), props);
  return [...standing.map(({ prop }) => prop), ...decals.map(({ decal }) => decal)];
}

describe.each(Object.keys(PLACES))("%s", (place) => {
  const cards = Object.keys(PLACES[place]);

  test("every room shows something that no other does", () => {
    const isUnique = (card) => (thing) =>
      cards.every((other) => other === card || !shownIn(other).includes(thing));
    expect(cards.filter((card) => !shownIn(card).some(isUnique(card)))).toEqual([]);
  });

  test("it needs one set of art", () => {
    expect(setsNamedBy(Object.values(PLACES[place]))).toHaveLength(1);
  });

  test("every prop that a look names has a square, and every rule has a sign", () => {
    for (const card of cards) {
      const { look, text, sign } = PLACES[place][card];
      expect(shownIn(card), card).toEqual(expect.arrayContaining(Object.values(look.props ?? {}).flat()));
      expect(Boolean(sign), card).toBe(Boolean(text));
    }
  });
});

test("a look with only a floor and a colour has ordinary furniture, and fetches nothing", () => {
  const gym = { ...tiles.gym, look: tileLook.parse({ floor: "boards", colour: "#57422a" }) };
  expect(setsNamedBy([gym])).toEqual([]);
  expect(propNameAt({ tiles: { gym } }, tileOf("gym"), { x: 1, y: 3 })).toBe("crates");
});

test.each([
  [{ props: { crates: ["piano"] } }, "props.crates.0"],
  [{ props: { piano: ["sofa"] } }, "props"],
  [{ decals: [{ decal: "rug", area: [3, 0, 3, 1] }] }, "decals.0.area"],
])("a look with %j is refused at %s", (fields, path) => {
  const { error } = tileLook.safeParse({ floor: "boards", colour: "#57422a", ...fields });
  expect(error.issues[0].path.join(".")).toContain(path);
});

test.each([0, 1, 2, 3])(
  "the text names the same props after %i turns, and rubble after a collapse",
  (turns) => {
    const tile = tileOf("gym", { cell: { x: -2, y: 1 }, turns });
    const { solid, floor } = planOf({ tiles }, tile);
    const named = solid.map((square) => `${square.furniture}: ${propNameAt({ tiles }, tile, square)}`);
    expect(named.sort()).toEqual(["bench: dumbbells", "crates: punch bag", "crates: weight bench"]);
    expect(floor.flatMap((square) => propNameAt({ tiles }, tile, square) ?? [])).toEqual([]);
    expect(propNameAt({ tiles }, { ...tile, isCollapsed: true }, solid[0])).toBe("rubble");
  },
);

describe("pieces", () => {
  const piecesIn = (rows, span) => {
    const plan = parsePlan(rows, ORIGIN);
    return piecesOf(plan, furnish(plan, undefined), () => span);
  };

  test("squares join up to a prop's length, but never through a wall", () => {
    const pieces = piecesIn(["+-+-+-+-+-+", "|C C C|C C|", "+         +"], { length: 2, depth: 1 });
    expect(pieces.map(({ x, width, back }) => [x, width, back])).toEqual([
      [0, 2, "N"],
      [2, 1, "N"],
      [3, 2, "N"],
    ]);
  });

  test("in any plan they cover every solid square once, and no floor", () => {
    const random = seededRandom(1);
    const markAt = (across, down) => pick(across % 2 && down % 2 ? [..."..CCCR"] : [..."    |"], random);
    for (let run = 0; run < 100; run++) {
      const rows = times(11, (down) => times(11, (across) => markAt(across, down)).join(""));
      const pieces = piecesIn(rows, { length: 1 + (run % 5), depth: 1 + (run % 2) });
      expect(pieces.flatMap(squaresUnder).map(squareKey).sort()).toEqual(
        parsePlan(rows, ORIGIN).solid.map(squareKey).sort(),
      );
    }
  });
});

test("a room's key changes with its look, its plan and the arrival of its props", async () => {
  const keyOf = (changes) =>
    roomSprite({ tiles: { gym: { ...tiles.gym, ...changes } } }, tileOf("gym")).art.key;
  const keys = [keyOf({}), keyOf({ look: tiles.garage.look }), keyOf({ plan: tiles.garage.plan })];
  await loadProps({ tiles: { gym: tiles.gym } });
  expect(propLibrary.value.outcomes).toEqual({ station: "loaded" });
  expect(new Set([...keys, keyOf({})]).size).toBe(4);
});

test("every prop and decal draws at every size that a look can give it", async ({ onTestFinished }) => {
  const faults = new Set();
  let [drawing, marks] = ["", 0];
  // A canvas throws on a negative radius, and skips a shape with a number that is not one.
  const check = (...values) =>
    values.some((value) => /NaN|undefined|Infinity/.test(value)) && faults.add(drawing);
  const checkRadii = (...radii) => radii.every((radius) => radius >= 0) || faults.add(drawing);
  class Path {
    constructor(data = "") {
      check(data);
    }
    roundRect = (x, y, width, height, radius) => [check(x, y), checkRadii(width, height, radius)];
    ellipse = (x, y, ...radii) => [check(x, y), checkRadii(...radii)];
  }
  vi.stubGlobal("Path2D", Path);
  onTestFinished(() => void vi.unstubAllGlobals());
  const ctx = {
    ...Object.fromEntries(["save", "restore", "clip", "beginPath"].map((method) => [method, () => {}])),
    ...Object.fromEntries(["fill", "stroke"].map((method) => [method, () => marks++])),
    ...Object.fromEntries(["translate", "rotate", "scale"].map((method) => [method, check])),
    arc: (x, y, radius) => [check(x, y), checkRadii(radius)],
    getTransform: () => ({ a: 1, b: 0 }),
    createRadialGradient: () => ({ addColorStop: check }),
  };

  await loadProps({ tiles });
  const { props, decals } = propLibrary.value;
  const wholeTile = { length: TILE_SIZE, depth: TILE_SIZE };
  for (const [name, paint, { length, depth }] of [
    ...PROPS.map((prop) => [prop, props[prop], props[prop].span ?? { length: 1, depth: 1 }]),
    ...DECALS.map((decal) => [decal, decals[decal], wholeTile]),
  ]) {
    for (const { x, y } of squaresUnder({ x: 1, y: 1, width: length, height: depth })) {
      [drawing, marks] = [`${name} at ${x} by ${y}`, 0];
      paint(new Pen(ctx, seededRandom(1)), x * SQUARE, y * SQUARE);
      if (marks === 0) faults.add(drawing);
    }
  }
  expect([...faults]).toEqual([]);
});
