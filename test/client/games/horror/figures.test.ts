import { describe, expect, test } from "vitest";
import { piecesOf } from "../../../../client/games/horror/art/figures/anatomy.ts";
import { figureArt } from "../../../../client/games/horror/art/figures/figure.ts";
import { WEAPONS } from "../../../../client/games/horror/art/figures/weapons.ts";
import { clipsOf } from "../../../../client/games/horror/scene/clips.ts";
import { bearingOf, sizeOf, walkingArts } from "../../../../client/games/horror/scene/miniatures.ts";
import { modelSprites, remainsSprites } from "../../../../client/games/horror/scene/models.ts";
import { movingPoses, restingPoses } from "../../../../client/games/horror/scene/poses.ts";
import { PACK } from "../../../../shared/games/horror/campaign/cards.ts";
import { modelLook } from "../../../../shared/games/horror/content/looks.ts";
import { FACINGS, neighbour } from "../../../../shared/games/horror/state/geometry.ts";
import { times } from "../../../../shared/util/collections.ts";
import { position } from "../../../support/horror.ts";

const PIXELS_TO_A_SQUARE = 28;

/** The pixels that a figure covers, by scan lines through its pieces. */
function silhouetteOf(card, bearing): Set<string> {
  const scale = (sizeOf(card) * PIXELS_TO_A_SQUARE) / 100;
  const pixels = new Set<string>();
  for (const { outline } of piecesOf(card.look, bearing)) {
    for (let row = -PIXELS_TO_A_SQUARE; row < PIXELS_TO_A_SQUARE; row++) {
      const y = (row + 0.5) / scale;
      const crossings = outline
        .flatMap(([toX, toY], index) => {
          const [x, fromY] = outline.at(index - 1);
          return fromY < y === toY < y
            ? []
            : Math.round(scale * (x + ((toX - x) * (y - fromY)) / (toY - fromY)));
        })
        .sort((a, b) => a - b);
      for (let span = 0; span < crossings.length; span += 2)
        for (let column = crossings[span]; column < crossings[span + 1]; column++)
          pixels.add(`${column},${row}`);
    }
  }
  return pixels;
}

test("at 28 px, every two outlines differ in a quarter of the pixels that they cover", () => {
  const outlines = [
    ...Object.values(PACK.survivors).map((card) => [card, card.bystander ? {} : { right: "pistol" }]),
    ...Object.values(PACK.monsters).flatMap((card) => (card.conceals ? [] : [[card, {}]])),
  ].map(([card, bearing]) => ({ name: card.name, pixels: silhouetteOf(card, bearing) }));
  const alike = outlines.flatMap((one, index) =>
    outlines.slice(0, index).flatMap((other) => {
      const shared = [...one.pixels].filter((pixel) => other.pixels.has(pixel)).length;
      const overlap = shared / (one.pixels.size + other.pixels.size - shared);
      return overlap <= 0.75 ? [] : `${one.name} and ${other.name}: ${overlap.toFixed(2)}`;
    }),
  );
  expect(alike).toEqual([]);
});

test("any mix of parts fits its texture, whatever it holds or does", () => {
  const { body, pose, hair, beard, headgear, outfit, gear, marks } = modelLook.shape;
  const optionsOf = (field) => field.options ?? optionsOf(field.unwrap());
  const bearings = [
    { fallen: "down" },
    { fallen: "dead" },
    { stride: 1, hasBackpack: true },
    { stride: -1, right: "burden" },
    ...Object.keys(WEAPONS).map((right) => ({ right, left: "axe" })),
  ];
  const mixes = optionsOf(body).flatMap((body) => optionsOf(pose).map((pose) => ({ body, pose })));
  const reach = 50 * figureArt({ look: PACK.survivors.mara.look }).width;
  const clipped = times(2 * mixes.length, (index) => {
    const pick = (options, salt) =>
      options[Math.floor(1e4 * Math.abs(Math.sin(index + salt))) % options.length];
    const look = modelLook.parse({
      ...mixes[index % mixes.length],
      colour: "#808080",
      hair: pick(optionsOf(hair), 0.1),
      beard: pick(optionsOf(beard), 0.2),
      headgear: pick(optionsOf(headgear), 0.3),
      outfit: pick(optionsOf(outfit), 0.4),
      gear: [pick(optionsOf(gear), 0.5)],
      marks: [pick(optionsOf(marks), 0.6)],
    });
    return { look, bearing: pick(bearings, 0.7) };
  }).filter(({ look, bearing }) =>
    piecesOf(look, bearing).some(
      ({ outline }) => !outline.every(([x, y]) => Math.abs(x) < reach && Math.abs(y) < reach),
    ),
  );
  expect(clipped.map((mix) => JSON.stringify(mix))).toEqual([]);
});

test("figures that look different have different keys", () => {
  const { look } = PACK.survivors.mara;
  const bearings = [
    {},
    { right: "axe" },
    { left: "axe" },
    { hasBackpack: true },
    { stride: 1 },
    { fallen: "down" },
    { fallen: "dead" },
  ];
  const arts = [
    ...bearings.map((bearing) => figureArt({ look }, bearing)),
    figureArt({ look, isSilhouette: true }),
    figureArt({ look: { ...look, hair: "long" } }),
  ];
  expect(new Set(arts.map(({ key }) => key)).size).toBe(arts.length);
});

describe("a survivor holds", () => {
  function kitWith(kinds, foes = []) {
    const { table } = position("M");
    const harpoon = { ...PACK.items.rifle, look: { icon: "mast" } };
    const content = { ...table.content, items: { ...PACK.items, harpoon } };
    const items = Object.fromEntries(kinds.map((kind) => [kind, { id: kind, kind, holder: "mara" }]));
    return bearingOf({ ...table, content, items }, { ...table.models.mara, foes });
  }

  test.each([
    [["bandage"], { right: undefined }],
    [["handgun", "shotgun"], { right: "shotgun", left: undefined }],
    [["knife", "handgun"], { right: "pistol", left: "knife" }],
    [["fireAxe", "knife", "backpack"], { right: "axe", hasBackpack: true }],
    [["handgun", "serum"], { right: "burden" }],
    [["harpoon"], { right: "pistol" }],
  ])("%j as %j", (kinds, kit) => {
    expect(kitWith(kinds)).toMatchObject(kit);
  });

  test("its blade in hand-to-hand", () => {
    expect(kitWith(["rifle", "knife"], ["zombie-1"]).right).toBe("knife");
  });
});

test("a walker changes feet at each square, and one who stands does not", () => {
  const scene = position("I M . .");
  const [clip] = clipsOf(
    scene.table,
    scene.act({ type: "walk", model: "mara", path: Array(2).fill({ type: "step", way: "E" }) }),
  );
  const stridesOf = (id) =>
    [0.25, 0.75, 1].map(
      (progress) => movingPoses({ clip, progress }).find(({ model }) => model.id === id).stride,
    );
  expect([stridesOf("mara"), stridesOf("ines")]).toEqual([
    [1, -1, 0],
    [0, 0, 0],
  ]);
});

test("a walk shows no figure that was not baked ahead, in the light or the dark", () => {
  const { table } = position("M . Z", { scenario: "nightfall" });
  const baked = walkingArts(table).map(({ key }) => key);
  const shown = [true, false].flatMap((lit) =>
    [0, 1, -1].flatMap((stride) =>
      modelSprites(
        table,
        restingPoses(table).map((pose) => ({ ...pose, stride })),
        { isLit: () => lit },
      ),
    ),
  );
  const figures = shown.map(({ art }) => art.key).filter((key) => key.startsWith("figure:"));
  expect(new Set(figures)).toEqual(new Set(baked));
  expect(baked).toHaveLength(9);
});

const spritesOf = (table) => modelSprites(table, restingPoses(table), { isLit: () => true });

test.each(FACINGS)("facing %s, a figure turns with its base, and its badges keep off its front", (facing) => {
  const { table } = position("M", { scenario: "nightfall", facing: { mara: facing }, wounds: { mara: 1 } });
  const [base, figure, ...badges] = spritesOf(table);
  const ahead = neighbour(base, facing);
  const reach = 0.4 / Math.hypot(ahead.x, ahead.y);
  expect(figure.rotation).toBe(base.rotation);
  expect(badges).toHaveLength(2);
  for (const { x, y } of badges)
    expect(Math.hypot(x - reach * ahead.x, y - reach * ahead.y)).toBeGreaterThan(0.39);
});

test("the dead leave a body with no base", () => {
  const { table } = position("M Z").given({ type: "died", model: "zombie-1" });
  const keys = remainsSprites(table, [{ id: "zombie-1", x: 1, y: 0 }]).map(({ art }) => art.key);
  expect(keys.filter((key) => /^(figure|base)/.test(key))).toEqual([expect.stringMatching(/^figure:corpse/)]);
});
