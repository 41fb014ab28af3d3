import { signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { Controls } from "../../../../client/games/horror/controls/controls.ts";
import { adviceFor } from "../../../../client/games/horror/controls/guidance.ts";
import { actorOf } from "../../../../client/games/horror/controls/offer.ts";
import { gunOddsOn } from "../../../../client/games/horror/controls/shots.ts";
import { cursorOf } from "../../../../client/games/horror/cursor.ts";
import { attackerBearings } from "../../../../client/games/horror/hud/bearings.ts";
import { arrowSprites } from "../../../../client/games/horror/scene/arrows.ts";
import { outlookSprites } from "../../../../client/games/horror/scene/outlook.ts";
import { rangeSprites } from "../../../../client/games/horror/scene/range.ts";
import { survivorChoices } from "../../../../client/games/horror/text/choices.ts";
import { monsterFacts } from "../../../../client/games/horror/text/facts.ts";
import { monstersOf } from "../../../../shared/games/horror/state/models.ts";
import { times } from "../../../../shared/util/collections.ts";
import { position } from "../../../support/horror.ts";

const NIGHTFALL = { scenario: "nightfall" };

function controlsAt(table, square?) {
  const controls = new Controls({ table: signal(table), mySeat: signal(0) });
  controls.point(square && { square });
  return controls;
}

function keysOf(table, square?) {
  const controls = controlsAt(table, square);
  const { under, over } = outlookSprites(controls, table, controls.pointed.value);
  return [...under, ...over].map(({ art }) => art.key);
}

const count = (keys, key) => keys.filter((each) => each === key).length;

describe("the range's outline", () => {
  const block = times(9, (index) => ({ x: index % 3, y: Math.floor(index / 3) }));
  const ring = block.filter(({ x, y }) => x !== 1 || y !== 1);
  const piecesOf = (drawing, squares) => {
    const keys = rangeSprites(position(drawing).table, squares[0], squares.slice(1)).map(
      ({ art }) => art.key,
    );
    return ["corner", "side", "notch"].map((piece) => count(keys, `range:${piece}`));
  };

  test("goes once around, with nothing on the squares inside", () => {
    expect(piecesOf("M . .\n. . .\n. . .", block)).toEqual([4, 8, 0]);
    expect(piecesOf("M . .\n. . .\n. . .", block.slice(0, 1))).toEqual([0, 0, 0]);
  });

  test("is named by the advice only while there is one", () => {
    const adviceOn = (drawing) => adviceFor(actorOf(position(drawing).table, 0));
    expect(adviceOn("M .")).toContain("outline");
    expect(adviceOn("M|.")).not.toContain("outline");
  });

  test("leaves out a free square that is out of reach, but not one that is only occupied", () => {
    expect(piecesOf("M . .\n. . .\n. . .", ring)).toEqual([4, 8, 4]);
    expect(piecesOf("M . .\n. Z .\n. . .", ring)).toEqual([4, 8, 0]);
  });
});

describe("the Horde's arrows", () => {
  const { table } = position("M . . . . . Z", NIGHTFALL);
  const near = { x: 4, y: 0 };

  test("change their shape with the walk that is previewed", () => {
    expect(keysOf(table)).toContain("approach-head");
    expect(keysOf(table)).not.toContain("strike-head");
    expect(keysOf(table, near)).toContain("strike-head");
    expect(keysOf(table, near)).not.toContain("approach-head");
  });

  test.each(["M Z", "M . Z", "M . . . . . . . Z Z Z Z Z"])(
    "keep off their monster's base in %s",
    (drawing) => {
      const { table } = position(drawing, NIGHTFALL);
      const { under, over } = arrowSprites(table, []);
      const last = monstersOf(table).at(-1);
      const gaps = [...under, ...over].map(({ x, y }) => Math.hypot(x - last.x, y - last.y));
      expect(gaps).not.toEqual([]);
      expect(Math.min(...gaps)).toBeGreaterThan(0.55);
    },
  );

  test("are stood in for at the edge of the screen while an attacker is out of view", () => {
    const labelsOn = (drawing, width) =>
      attackerBearings(position(drawing, NIGHTFALL).table, {
        view: { x: 150, y: 200, scale: 40 },
        size: { width, height: 400 },
      }).map(({ label, x }) => [label, x]);
    expect(labelsOn("M . Z", 200)).toEqual([["Zombie 1 would attack", 1]]);
    expect(labelsOn("M . Z\n. . Z", 200)).toEqual([["2 monsters would attack", 1]]);
    expect(labelsOn("M . Z", 300)).toEqual([]);
    expect(labelsOn("M . . . . . Z", 200)).toEqual([]);
  });

  test("are said by the text board and at the keyboard's cursor", () => {
    const warning = "Zombie 1 would attack here this round.";
    expect(monsterFacts(table, table.models["zombie-1"]).map(({ text }) => text)).toContain(
      "Would go for Mara Quill, with no attack this round.",
    );
    const walks = survivorChoices(actorOf(table, 0)).flatMap(({ offers }) => offers);
    const warningAt = (x) => walks.find(({ path, aim }) => !aim && path?.at(-1).x === x).warning;
    expect([warningAt(1), warningAt(near.x)]).toEqual([undefined, warning]);
    expect(cursorOf(controlsAt(table, near)).describe(near)).toMatch(new RegExp(`4 AP.*${warning}`));
  });

  test("come with a caveat where a person plays the Horde", () => {
    const versus = position("M . Z", NIGHTFALL).given({ type: "hordeSeated", seat: 1 }).table;
    expect(monsterFacts(versus, versus.models["zombie-1"]).map(({ text }) => text)).toContain(
      "Would attack Mara Quill this round. The Horde's player may choose otherwise.",
    );
  });

  test("are only stubs for a crowd that is far off, but for the one that is pointed at", () => {
    const row = (first) => `${first} . . . . . . . Z Z Z Z`;
    const crowd = position(times(10, (y) => row(y ? "." : "M")).join("\n"), NIGHTFALL).table;
    const [calm, pointed] = [keysOf(crowd), keysOf(crowd, { x: 11, y: 9 })];
    expect(count(calm, "approach-head")).toBe(40);
    expect(count(calm, "approach-dot")).toBeLessThan(100 + 2 * 40);
    expect(count(pointed, "approach-dot")).toBeGreaterThan(count(calm, "approach-dot"));
  });
});

describe("odds on a target", () => {
  const odds = (keys) => keys.filter((key) => key.startsWith("odds:"));

  test("show on a monster with nobody in front, from where a previewed walk ends", () => {
    expect(odds(keysOf(position("M . Z Z").table))).toEqual(["odds:pistol:42%"]);
    const { table } = position("M . . . . . . . Z");
    expect(odds(keysOf(table))).toEqual([]);
    expect(odds(keysOf(table, { x: 2, y: 0 }))).toEqual(["odds:pistol:42%"]);
  });

  test("keep to a side of the target where no other model stands", () => {
    const { table } = position(". . I\nM . Z\n. . .");
    const tag = outlookSprites(controlsAt(table), table, undefined).over.find(({ art }) =>
      art.key.startsWith("odds:"),
    );
    expect(tag.y).toBeGreaterThan(1.5);
  });

  test("are given once for each kind of gun, or the reason that it has none", () => {
    const { table } = position("M . . . . . Z", { items: { mara: ["shotgun", "handgun", "handgun"] } });
    expect(gunOddsOn(actorOf(table, 0), table.models["zombie-1"])).toMatchObject([
      { card: { name: "Handgun" }, chance: expect.closeTo(15 / 36), note: "1 wound" },
      { card: { name: "Shotgun" }, chance: undefined, note: "Out of range" },
    ]);
  });
});
