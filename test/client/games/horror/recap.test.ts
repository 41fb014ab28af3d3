import { expect, test } from "vitest";
import { creditsOf, recapOf } from "../../../../client/games/horror/ending/recap.ts";
import { totalsOf } from "../../../../client/games/horror/ending/totals.ts";
import { clipsOf } from "../../../../client/games/horror/scene/clips.ts";
import { fallenIn, remainsSprites } from "../../../../client/games/horror/scene/models.ts";
import { soundCuesOf } from "../../../../client/games/horror/sound/cues.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { newMatch } from "../../../support/horror.ts";
import { openingTable } from "./matches.ts";

const NIGHT: GameEvent[] = [
  { type: "spawned", model: "zombie-1", kind: "zombie", at: { x: 0, y: 0 }, facing: "S" },
  { type: "spawned", model: "bioWeapon-2", kind: "bioWeapon", at: { x: 4, y: 4 }, facing: "N" },
  { type: "stepped", model: "zombie-1", to: { x: 1, y: 0 }, facing: "E", ap: 1 },
  { type: "roundStarted", round: 2 },
  { type: "died", model: "zombie-1", killer: "mara" },
  { type: "died", model: "zombie-3", killer: "mara" },
  { type: "pickedUp", model: "teo", item: "keyCard-5", ap: 1 },
  { type: "roundStarted", round: 3 },
  { type: "died", model: "teo", killer: "bioWeapon-2" },
  { type: "pickedUp", model: "mara", item: "keyCard-5", ap: 1 },
  { type: "died", model: "ines", killer: "mara" },
  { type: "matchEnded", winner: "horde" },
];

test("the recap keeps the turning points, each with its round", () => {
  expect(recapOf(openingTable(), NIGHT).map(({ when, text }) => `${when}: ${text}`)).toEqual([
    "Round 1: The Bio Weapon wakes.",
    "Round 2: Mara Quill draws first blood: Zombie 1.",
    "Round 2: Teo Brandt takes the key card.",
    "Round 3: Teo Brandt falls to the Bio Weapon.",
    "Round 3: Ines Okafor is killed by a stray shot from Mara Quill.",
    "Round 3: The Horde wins.",
  ]);
});

test("a night of Nightfall is told with its objectives, falls, lifts, stalker and replacements", () => {
  const { table } = newMatch([["mara"], ["teo"]], {
    scenario: "nightfall",
    rules: { dread: { overrunAt: 50 } },
  });
  const [at, lurker] = [
    { x: 0, y: 0 },
    { kind: "bioWeapon", x: 0, y: 0, round: 3, hasFallen: true },
  ];
  const events: GameEvent[] = [
    { type: "pickedUp", model: "teo", item: "keyCard-5", ap: 1 },
    { type: "objectiveMet", objective: "keyCard" },
    { type: "spawned", model: "bioWeapon-1", kind: "bioWeapon", at, facing: "N" },
    { type: "wentDown", model: "teo" },
    { type: "lifted", model: "mara", target: "teo", budget: 3, ap: 2 },
    { type: "stalkerFell", model: "bioWeapon-1", killer: "mara", lurker },
    { type: "spawned", model: "bioWeapon-2", kind: "bioWeapon", at, facing: "N" },
    { type: "wentDown", model: "mara" },
    { type: "died", model: "mara" },
    { type: "survivorJoined", model: "dev", seat: 0, at, facing: "N" },
    { type: "died", model: "zombie-3", killer: "dev" },
  ];
  expect(recapOf(table, events).map(({ text }) => text)).toEqual([
    expect.stringContaining("Take the key card"),
    "The Bio Weapon wakes.",
    "Teo Brandt goes down.",
    "Mara Quill lifts Teo Brandt.",
    "Mara Quill brings down the Bio Weapon, for now.",
    "Mara Quill goes down.",
    "Mara Quill dies.",
    expect.stringContaining("Dev Anand"),
    "Dev Anand draws first blood: Zombie 3.",
  ]);
  expect(creditsOf("dev", events)).toEqual([{ seat: 0, kills: 1 }]);
  expect(totalsOf({ ...table, dreadPeak: 31 }, events)).toMatchObject({
    Downs: 2,
    Lifts: 1,
    Dread: "31 of 50",
  });
  expect(Object.keys(totalsOf(openingTable(), NIGHT))).toEqual(["Rounds", "Rooms", "Kills"]);
});

test("a monster leaves its mark where it fell, but not before the board has shown its death", () => {
  const [fallen, opening] = [fallenIn(NIGHT), openingTable()];
  const [{ after: alive }] = clipsOf(opening, NIGHT.slice(0, 1));
  expect(remainsSprites(opening, fallen)).toEqual([]);
  expect(remainsSprites(alive, fallen)).toEqual([]);
  expect(remainsSprites({ ...alive, models: opening.models }, fallen)).toMatchObject([
    { x: 1, y: 0 },
    { x: 1, y: 0 },
  ]);
});

test("the Bio Weapon comes in on a clip of its own, and with a sound of its own", () => {
  const [zombie, bioWeapon] = clipsOf(openingTable(), NIGHT.slice(0, 2));
  expect(bioWeapon.events).toEqual([NIGHT[1]]);
  const [[groan, ...others], entrance] = [zombie, bioWeapon].map((clip) =>
    soundCuesOf(clip).map(({ voice }) => voice),
  );
  expect(others).toEqual([]);
  expect(entrance).not.toEqual([]);
  expect(entrance).not.toContain(groan);
});
