import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { Cues } from "../../../../client/board/canvas/cues.ts";
import { IMPACT, mayFlash } from "../../../../client/board/timeline.ts";
import { BREACH, clipsOf, FIRING, HIT_STOP } from "../../../../client/games/horror/scene/clips.ts";
import { EntranceTitle } from "../../../../client/games/horror/scene/entrance-title.ts";
import { cuesOf } from "../../../../client/games/horror/scene/motion/cues.ts";
import { withMovingDoors } from "../../../../client/games/horror/scene/motion/doors.ts";
import { stillSprites } from "../../../../client/games/horror/scene/motion/still.ts";
import { movingPoses } from "../../../../client/games/horror/scene/poses.ts";
import { stationOf } from "../../../../client/games/horror/scene/station.ts";
import { soundCuesOf } from "../../../../client/games/horror/sound/cues.ts";
import { heardBy } from "../../../../client/games/horror/sound/hearing.ts";
import { moodOf } from "../../../../client/games/horror/sound/mood.ts";
import { GUNS, MONSTERS } from "../../../../client/games/horror/sound/voices.ts";
import { trackOf } from "../../../../shared/games/horror/rules/world/dread.ts";
import { position } from "../../../support/horror.ts";

const NIGHTFALL = { scenario: "nightfall" };
const [HIT, MISS] = [
  [5, 6],
  [1, 2],
];
const LURKER = { kind: "bioWeapon", x: 2, y: 0, round: 2, hasFallen: false };

function clipsOfAct(scene, intent, dice) {
  const before = scene.table;
  return clipsOf(before, scene.act(intent, dice));
}

function shotClip(dice, item = "handgun") {
  const scene = position("M . Z", { items: { mara: [item] } });
  return clipsOfAct(scene, { type: "shoot", item, target: "zombie-1" }, dice)[0];
}

function entranceClip() {
  return clipsOf(position("M . .", NIGHTFALL).table, [
    { type: "stalkerCame", lurker: LURKER },
    { type: "spawned", model: "bioWeapon-1", kind: "bioWeapon", at: { x: 2, y: 0 }, facing: "W" },
  ])[0];
}

const poseOf = (clip, id, progress) => movingPoses({ clip, progress }).find(({ model }) => model.id === id);
const burstsOf = (clip, art) => cuesOf(clip).filter(({ particles }) => particles?.art.key.includes(art));

afterEach(() => vi.useRealTimers());

test("a shooter recoils, and its victim is held and then thrown the way of the shot, with its blood", () => {
  const clip = shotClip(HIT);
  expect(poseOf(clip, "mara", IMPACT).x).toBeLessThan(0);
  const [early, struck, held, thrown] = [FIRING, IMPACT, HIT_STOP, 0.7].map(
    (at) => poseOf(clip, "zombie-1", at).x,
  );
  expect([early, held]).toEqual([2, struck]);
  expect(thrown).toBeGreaterThan(held);
  expect(burstsOf(clip, "drop")).toMatchObject([{ x: 2, y: 0, direction: 0, when: IMPACT }]);
  expect(burstsOf(clip, "spark")).toEqual([]);
});

test("a miss strikes sparks beside its target, and draws no blood", () => {
  const clip = shotClip(MISS);
  const [sparks] = burstsOf(clip, "spark");
  expect(Math.abs(sparks.y)).toBeGreaterThan(0.4);
  expect(burstsOf(clip, "drop")).toEqual([]);
});

test("an attacker who loses is the one thrown back", () => {
  const roll = (total) => ({ dice: [total], modifier: 0, total });
  const [clip] = clipsOf(position("M Z").table, [
    { type: "fought", model: "mara", target: "zombie-1", attack: roll(1), defence: roll(6), ap: 1 },
    { type: "wounded", model: "mara", wounds: 1 },
  ]);
  expect(burstsOf(clip, "drop")).toMatchObject([{ x: 0, direction: Math.PI }]);
});

test("a battered door stays shut until the blow lands, and splinters only if it gives", () => {
  const { table } = position("M .dZ");
  const [door] = Object.values(table.doors);
  const [holds, gives] = [false, true].map(
    (forced) =>
      clipsOf(table, [{ type: "doorAttacked", model: "zombie-1", door, dice: [6], forced, ap: 1 }])[0],
  );
  const artsAt = (progress) =>
    withMovingDoors(stationOf(gives.after).walls, { clip: gives, progress })
      .map(({ art }) => art.key)
      .filter((key) => key.startsWith("door"));
  expect(artsAt(0.1)).toEqual(["door:closed"]);
  expect(artsAt(0.5)).toEqual(["door-leaf", "door-leaf", "door-frame"]);
  expect(burstsOf(gives, "splinter")[0].count).toBeGreaterThan(3 * burstsOf(holds, "splinter")[0].count);
});

test("a cue is sent once, at its moment, and never after a skip", () => {
  const [cues, now, sent] = [new Cues(), signal(), []];
  cues.listen(({ when }) => sent.push(when), new AbortController().signal);
  cues.follow(now, (clip) => clip.map((when) => ({ when })));
  const clip = [0, 0.25, 0.8];
  for (const progress of [0, 0.1, 0.3, 0.5]) now.value = { clip, progress };
  now.value = undefined;
  expect(sent).toEqual([0, 0.25]);
});

test("shots that could come more than three times a second do not light the room", () => {
  const clip = shotClip(HIT);
  expect([1, 2, 3].map((rate) => mayFlash({ clip, progress: FIRING, rate }))).toEqual([true, false, false]);
});

test("without motion a shot leaves its line and its outcome, but no words over another model", () => {
  const clip = shotClip(HIT);
  const keysOf = (clips) => stillSprites(clips).map(({ art }) => art.key);
  expect(keysOf([clip])).toEqual([expect.stringContaining("line"), expect.stringContaining("Killed")]);
  const next = clipsOf(clip.after, [
    { type: "spawned", model: "zombie-2", kind: "zombie", at: { x: 2, y: 0 }, facing: "W" },
  ]);
  expect(keysOf([clip, ...next])).toEqual([expect.stringContaining("line")]);
});

test("a stalker is unseen until it breaks in, and a long queue does not hurry it", () => {
  const clip = entranceClip();
  expect([BREACH - 0.01, BREACH + 0.1].map((at) => poseOf(clip, "bioWeapon-1", at).alpha)).toEqual([0, 1]);
  expect(poseOf(clip, "bioWeapon-1", 1)).toMatchObject({ x: 2, y: 0, scale: 1 });
  expect([clip.isUnhurried, shotClip(HIT).isUnhurried]).toEqual([true, undefined]);
});

test("its title comes up once, at the breach, and goes by itself", () => {
  vi.useFakeTimers();
  const [title, now, clip] = [new EntranceTitle(), signal(), entranceClip()];
  title.follow(now);
  const nameAt = (progress) => {
    now.value = { clip, progress };
    return title.shown.value?.profile.name;
  };
  expect([0, BREACH].map(nameAt)).toEqual([undefined, "Bio Weapon"]);
  vi.runAllTimers();
  expect(nameAt(0.9)).toBeUndefined();
});

test.each([
  ["handgun", "pistol"],
  ["shotgun", "scattergun"],
  ["submachineGun", "automatic"],
  ["rifle", "longGun"],
])("a %s sounds like a %s, from its shooter", (item, kind) => {
  expect(soundCuesOf(shotClip(MISS, item))[0]).toMatchObject({ voice: GUNS[kind], at: { x: 0, y: 0 } });
});

test("each monster has its own call, a Shape sounds like none, and rats like neither", () => {
  const { table } = position("M . .", NIGHTFALL);
  const at = { x: 2, y: 0 };
  const events = [
    ...["zombie", "fastZombie", "hound", "bioWeapon", "shape"].map((kind) => ({
      type: "spawned",
      model: `${kind}-1`,
      kind,
      at,
    })),
    ...["rats", "zombie"].map((card) => ({ type: "shapeRevealed", card, at })),
  ];
  const voices = events.map(
    (event) => soundCuesOf({ events: [event], before: table, after: table })[0].voice,
  );
  expect(new Set(voices).size).toBe(events.length);
});

test("a crowd is heard as its nearest member on each side", () => {
  const crowd = [-9, -8, -7, 5, 6, 7].map((x) => ({ voice: MONSTERS.walker.step, at: { x, y: 0 }, when: 0 }));
  expect(heardBy({ x: 0, y: 0, halfWidth: 6 }, crowd).map(({ at }) => at.x)).toEqual([5, -7]);
});

test("the mood follows Dread, with a heartbeat near the top or with a stalker about", () => {
  const { table } = position("M Z", NIGHTFALL);
  const moodAt = (share) => moodOf({ ...table, dread: share * trackOf(table).overrunAt });
  expect([0, 0.5, 1].map(moodAt)).toEqual([
    { tension: 0, hasHeartbeat: false },
    { tension: 0.5, hasHeartbeat: false },
    { tension: 1, hasHeartbeat: true },
  ]);
  expect(moodOf({ ...table, lurkers: [LURKER] }).hasHeartbeat).toBe(true);
  expect(moodOf({ ...table, lurkers: [{ ...LURKER, hasFallen: true }] }).hasHeartbeat).toBe(false);
});

test("without Dread it follows wounds and the monsters that are close", () => {
  const [far, close, hurt] = [
    position("M . . . . . Z"),
    position("M . Z Z"),
    position("M . Z Z", { wounds: { mara: 2 } }),
  ].map(({ table }) => moodOf(table).tension);
  expect(far).toBe(0);
  expect(close).toBeGreaterThan(far);
  expect(hurt).toBeGreaterThan(close);
});
