import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { TAG_HEIGHT } from "../../../../client/games/horror/art/markers.ts";
import { PLATE } from "../../../../client/games/horror/art/rooms/label.ts";
import { WALL_FOOTING } from "../../../../client/games/horror/art/rooms/walls.ts";
import { Controls } from "../../../../client/games/horror/controls/controls.ts";
import { edgeCentre } from "../../../../client/games/horror/layout.ts";
import { clipsOf } from "../../../../client/games/horror/scene/clips.ts";
import { fallenIn } from "../../../../client/games/horror/scene/models.ts";
import { sceneOf } from "../../../../client/games/horror/scene/scene.ts";
import { stationOf } from "../../../../client/games/horror/scene/station.ts";
import { tagSprite } from "../../../../client/games/horror/scene/tokens.ts";
import { soundCuesOf } from "../../../../client/games/horror/sound/cues.ts";
import { start } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { isFloodlit } from "../../../../shared/games/horror/rules/board/light.ts";
import { TILE_SIZE } from "../../../../shared/games/horror/state/plan.ts";
import { quickDice } from "../../../support/dice.ts";
import { newMatch, position } from "../../../support/horror.ts";
import { levelAt } from "./light-probe.ts";
import { changesOf, openingTable } from "./matches.ts";

const NIGHTFALL = { scenario: "nightfall" };

function spritesOf(table, { frame, plans = [], aiming = false, square = undefined } = {}) {
  const session = {
    table: signal(table),
    mySeat: signal(0),
    log: { actions: signal([]) },
    team: { plans: signal(new Map(plans)) },
  };
  const controls = new Controls(session);
  if (aiming) controls.useTalent();
  if (square) controls.point({ square });
  return sceneOf(controls, signal(frame), signal(undefined)).value;
}

const isPlate = ({ art }) => art.key.startsWith("plate:");

/** The keys of the arts on a square. */
function keysAt(table, x, y = 0, options = {}) {
  return spritesOf(table, options)
    .filter((sprite) => Math.abs(sprite.x - x) < 0.5 && Math.abs(sprite.y - y) < 0.5)
    .map(({ art }) => art.key);
}

test("a Shape has no base, and a monster in the dark loses its colour", () => {
  const { table } = position("Q Z . M . Z", NIGHTFALL);
  expect(keysAt(table, 0).filter((key) => /^(smear|base)/.test(key))).toEqual([
    expect.stringMatching(/^smear/),
  ]);
  expect(keysAt(table, 1).join()).toContain("figure:silhouette");
  expect(keysAt(table, 5).join()).toContain("figure:painted");
});

test("each survivor shows its part in the phase, and whose it is", () => {
  const { table } = position("M I T J", { ...NIGHTFALL, seats: { ines: 1 }, ap: { mara: 2, ines: 3 } }).given(
    { type: "groundHeld", model: "mara", on: true },
    { type: "steadied", model: "ines" },
    { type: "readinessChanged", model: "teo", isDone: true },
    { type: "wentDown", model: "juno" },
  );
  const rounds = table.content.rules.down.lasts + 1;
  expect(keysAt(table, 0)).toEqual(expect.arrayContaining(["halo", "ap:2:true", "holds-ground"]));
  expect(keysAt(table, 1)).toEqual(expect.arrayContaining(["ap:3:false", "steadied"]));
  expect(keysAt(table, 2)).toContain("done");
  expect(keysAt(table, 3).join()).toContain(`tag:Down: ${rounds} rounds`);
});

test("the AP badges of neighbours are a square apart, whichever way they face", () => {
  const { table } = position("M I", { ...NIGHTFALL, facing: { mara: "S", ines: "E" } });
  const [one, other] = spritesOf(table).filter(({ art }) => art.key.startsWith("ap:"));
  expect(Math.abs(other.x - one.x)).toBeCloseTo(1);
});

test("while a talent is aimed, its targets take the place of the range", () => {
  const { table } = position(". T Z .", NIGHTFALL);
  const marks = spritesOf(table, { aiming: true }).filter(({ art }) => /^(target$|range:)/.test(art.key));
  expect(marks).toMatchObject([{ art: { key: "target" }, x: 2, y: 0 }]);
});

test("a flare that is aimed shows the squares that it will light, and says why it cannot go behind", () => {
  const scene = position(". S . .|.", { ...NIGHTFALL, facing: { sasha: "E" } });
  const row = [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 }));
  const previewAt = (x) => {
    const sprites = spritesOf(scene.table, { aiming: true, square: { x, y: 0 } });
    const maps = sprites.filter(({ art }) => art.key.startsWith("flare-preview:"));
    return row.filter((square) => levelAt(maps, square) > 0);
  };
  const talent = (x) => ({ type: "talent", model: "sasha", at: { x, y: 0 } });
  expect(previewAt(0)).toEqual([]);
  expect(horror.check(scene.table, 0, talent(0)).message).toContain("is facing");
  const previewed = previewAt(3);
  scene.act(talent(3));
  expect(previewed).toContainEqual({ x: 3, y: 0 });
  expect(previewed).toEqual(row.filter((square) => isFloodlit(scene.table, square)));
});

test("no badge covers the label of a survivor who is down", () => {
  const { table } = position("M\nZ", NIGHTFALL).given({ type: "wentDown", model: "mara" });
  const mara = { ...table.models.mara, foes: ["zombie-1"] };
  const keys = spritesOf({ ...table, models: { ...table.models, mara } }).map(({ art }) => art.key);
  expect(keys.filter((key) => /^(hand-to-hand|tag:Down)/.test(key))).toEqual([
    "hand-to-hand",
    expect.stringContaining("Down"),
  ]);
});

test("sites, marks, caches, noises and the stalker are shown with their counts", () => {
  const content = { sites: { alarm: { actions: 3 } } };
  const lurker = { kind: "bioWeapon", y: 0 };
  const { table } = position("M . . . . . .", { ...NIGHTFALL, content }).given(
    { type: "sitePlaced", kind: "alarm", at: { x: 1, y: 0 } },
    { type: "worked", model: "mara", kind: "alarm", at: { x: 1, y: 0 }, progress: 1, isDone: false, ap: 1 },
    { type: "marked", at: { x: 2, y: 0 } },
    { type: "cachePlaced", mark: { x: 3, y: 0, deck: "armoury" } },
    { type: "landed", model: "mara", thrown: { x: 4, y: 0, until: 1 } },
    { type: "stalkerHeard", lurker: { ...lurker, x: 5, round: 2, hasFallen: false } },
    { type: "stalkerHeard", lurker: { ...lurker, x: 6, round: 3, hasFallen: true } },
  );
  const shown = [
    /site:bell.*1 of 3/,
    /mark/,
    /cache/,
    /noise.*Last round/,
    /Comes next round/,
    /Rises in round 3/,
  ];
  for (const [index, keys] of shown.entries()) expect(keysAt(table, index + 1).join()).toMatch(keys);
});

test("a room's rule is shown for as long as it is true", () => {
  const scene = newMatch(undefined, NIGHTFALL);
  const plates = () =>
    spritesOf(scene.table)
      .filter(isPlate)
      .map(({ art }) => art.key)
      .join();
  const { sign } = scene.table.content.tiles.frontHall;
  expect(plates()).toContain(sign);
  scene.given({ type: "lightsSet", rooms: [0], on: false });
  expect(plates()).not.toContain(sign);
});

test("a teammate's plan is a ghost where the walk ends and a mark on its target, in their colour", () => {
  const { table } = position("M I . . Z", { ...NIGHTFALL, seats: { ines: 1 } });
  const { colour } = table.content.survivors.ines.look;
  const path = Array(2).fill({ type: "step", way: "E" });
  const plans = [[1, { type: "walk", model: "ines", path, end: { type: "attack", target: "zombie-1" } }]];
  expect(keysAt(table, 2, 0, { plans })).toContain(`bead:${colour}`);
  expect(keysAt(table, 3, 0, { plans })).toContain(`base:${colour}:#ffffff:${colour}`);
  expect(keysAt(table, 4, 0, { plans })).toContain(`brackets:${colour}`);
});

test("remains lie where a model died, after it changed places or was shoved", () => {
  const events = [
    { type: "survivorPlaced", model: "mara", at: { x: 0, y: 0 } },
    { type: "survivorJoined", model: "ines", at: { x: 1, y: 0 } },
    { type: "swapped", model: "mara", target: "ines" },
    { type: "shoved", model: "mara", target: "zombie-1", to: { x: 4, y: 0 } },
    ...["mara", "ines", "zombie-1"].map((model) => ({ type: "died", model })),
  ];
  expect(fallenIn(events).map(({ x }) => x)).toEqual([1, 0, 4]);
});

test("every clip of a match can be drawn and heard", () => {
  const met = new Set();
  for (const { before, events } of changesOf(1, "nightfall")) {
    for (const clip of clipsOf(before, events)) {
      for (const { type } of clip.events) met.add(type);
      soundCuesOf(clip);
      const sprites = spritesOf(before, { frame: { clip, progress: 0.4 } });
      const isDrawable = ({ x, y, scale = 1, alpha = 1 }) =>
        Number.isFinite(x + y + scale) && alpha >= 0 && alpha <= 1;
      expect(sprites.filter((sprite) => !isDrawable(sprite))).toEqual([]);
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(["shapeRevealed", "marked", "shot", "fought"]));
});

test("a room's plates lie on its wall, clear of its door, and no model, token or door is drawn over them", () => {
  for (const { after: table } of [...changesOf(1, "nightfall")].filter((_, index) => index % 20 === 0)) {
    const sprites = spritesOf(table);
    const plates = sprites.filter(isPlate);
    for (const tile of table.tiles) {
      const name = table.content.tiles[tile.card].name;
      const y = tile.cell.y * TILE_SIZE - 0.5;
      expect(plates.filter((plate) => plate.y === y).map(({ art }) => art.key.split(":")[2])).toContain(name);
    }
    for (const door of Object.values(table.doors).map(edgeCentre)) {
      const gaps = plates.map(({ x, y }) =>
        Math.max(Math.abs(x - door.x) - PLATE.width / 2, Math.abs(y - door.y)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(0.5);
    }
    const later = sprites.slice(sprites.findLastIndex(isPlate)).map(({ art }) => art.key);
    expect(later.filter((key) => /^(figure|base|smear|door|site|tag|wounds)/.test(key))).toEqual([]);
  }
});

test("a plate's letters are 11 px on a phone, and a tag beside the wall moves out from under it", () => {
  const leastComfortableScale = 46;
  expect(PLATE.fontSize * leastComfortableScale).toBeGreaterThan(11);
  for (const y of [-6, -1, 4]) {
    const foot = tagSprite({ x: 0, y }, "1 of 3", "#ffffff").y + TAG_HEIGHT / 2;
    expect(foot).toBeCloseTo(y + 0.5 - PLATE.height / 2);
  }
  expect(tagSprite({ x: 0, y: 2 }, "1 of 3", "#ffffff").y).toBeCloseTo(2.44);
});

test("pointing under a room's sign gives its rule in full", () => {
  const table = openingTable(1, "nightfall");
  const cardsAt = (square) =>
    spritesOf(table, { square }).filter(({ art }) => art.key.startsWith("rule-card"));
  expect(cardsAt({ x: 3, y: 0 }).map(({ art }) => art.key)).toEqual(["rule-card:Its lights start on."]);
  expect(cardsAt({ x: 3, y: 1 })).toEqual([]);
});

test("a doorway that is walled up between two rooms is drawn as sealed", () => {
  const { table: before } = start(horror, horror.content({ scenario: "holdOut" }), [["mara"]], quickDice(1));
  const door = { x: 2, y: -1, side: "S" };
  const sealed = (table) => spritesOf(table).filter(({ art }) => art.key === "sealed-door");
  expect(sealed(before)).toEqual([]);
  expect(sealed(horror.apply(before, { type: "doorsWalled", doors: [door] }))).toMatchObject([
    edgeCentre(door),
  ]);
});

test("a collapsed room keeps its outline and its name, and loses its rule", () => {
  const opening = openingTable(1, "nightfall");
  const table = { ...opening, tiles: [{ ...opening.tiles[0], isCollapsed: true }] };
  const { walls, plates } = stationOf(table);
  expect(walls.filter(({ art }) => art === WALL_FOOTING)).toHaveLength(4 * TILE_SIZE);
  expect(plates.map(({ art }) => art.key)).toEqual([expect.stringContaining("Front Hall")]);
});
