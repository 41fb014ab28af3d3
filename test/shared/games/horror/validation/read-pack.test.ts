import { expect, test } from "vitest";
import { Refused } from "../../../../../shared/engine/refusal.ts";
import { contentOf } from "../../../../../shared/games/horror/content/content.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { CLASSIC } from "../../../../../shared/games/horror/packs/classic/pack.ts";
import { NIGHTFALL } from "../../../../../shared/games/horror/packs/nightfall/pack.ts";
import { placed } from "../../../../../shared/games/horror/packs/station/map.ts";
import { readPack } from "../../../../../shared/games/horror/validation/read-pack.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { atSetUp, goal, inRoom, LAYOUT, smallPack } from "../missions/small-mission.ts";

function refusalOf(document) {
  try {
    readPack(document, PACKS);
  } catch (error) {
    if (error instanceof Refused) return error.refusal.message;
    throw error;
  }
}

const HALL = placed("frontHall", 0, 0, 0);
const patched = (patch) => smallPack({}, patch);
const withGoals = (...objectives) => smallPack({ objectives });
const withEffect = (effect) => smallPack({ triggers: [atSetUp(effect)] });
const withLayout = (...layout) => smallPack({ map: { layout } });
const withPack = (fields, layout = [HALL]) =>
  smallPack({
    map: { layout, pack: { size: 2, tiles: ["atrium", "gym"], landmarks: [], spare: "crossing", ...fields } },
  });
const withRows = (rows) =>
  patched({ tiles: { atrium: { plan: Object.assign([...CLASSIC.tiles.atrium.plan], rows) } } });
const last = (id, fields) => goal("last", { id, rounds: 1, ...fields });
const shape = { ...CLASSIC.monsters.zombie, conceals: ["it"] };
const withShapeOf = (kind) =>
  patched({ monsters: { shape }, shapes: { it: { name: "It", monsters: [kind] } } });
const LANDMARKS = ["crimeLab", "exit"].map((tile) => ({ tile, third: "bottom" }));
const M = "missions.small";

test.each([CLASSIC, NIGHTFALL])("$name is plain JSON, and reads the same from its text", (pack) => {
  expect(readPack(JSON.parse(JSON.stringify(pack)), PACKS)).toEqual(PACKS[pack.id]);
});

test.each([
  ["version 1, not 2", "version", patched({ version: 2 })],
  ['no field called "url"', "items.fuse.url", patched({ items: { fuse: { url: "fuse.png" } } })],
  ["An id is up to 30", "decks.my-deck", patched({ decks: { "my-deck": ["fuse"] } })],
  ["cannot be an id", "decks.toString", patched({ decks: { toString: ["fuse"] } })],
  [
    "needs a mission",
    "missions",
    { ...patched(), missions: { escape: null, holdOut: null, lastSeats: null } },
  ],
  ["6 or less, not 9", `${M}.rules.maxParty`, smallPack({ rules: { maxParty: 9 } })],
  ['no field called "maxPraty"', `${M}.rules.maxPraty`, smallPack({ rules: { maxPraty: 3 } })],
  ["is missing", `${M}.rules.costs`, smallPack({ rules: { costs: null } })],
  [
    "1 or more, not 0",
    "difficulties.hard.costs.step",
    patched({ difficulties: { hard: { costs: { step: 0 } } } }),
  ],

  ['no item called "fuze"', "decks.fuses.0", patched({ decks: { fuses: ["fuze"] } })],
  ['no talent called "fly"', "survivors.mara.talent", patched({ survivors: { mara: { talent: "fly" } } })],
  ['no deck called "loot"', `${M}.rules.deck`, smallPack({ rules: { deck: "loot" } })],
  ['no tile called "roof"', `${M}.triggers.0.effects.0.room.tile`, withEffect(inRoom("collapse", "roof"))],
  ['no objective called "b"', `${M}.objectives.0.after.0`, withGoals(last("a", { after: ["b"] }))],

  ["cannot hold a Shape", "shapes.it.monsters.0", withShapeOf("shape")],
  ["cannot hold a unique", "shapes.it.monsters.0", withShapeOf("bioWeapon")],
  ["Only a bystander can have no AP", "survivors.mara.ap", patched({ survivors: { mara: { ap: 0 } } })],
  [
    "only a bystander will do",
    `${M}.triggers.0.effects.0.survivor`,
    withEffect(inRoom("join", "atrium", { survivor: "teo" })),
  ],
  ["only a bystander will do", `${M}.losing.protect.0`, smallPack({ losing: { protect: ["teo"] } })],

  ["11 characters", "tiles.atrium.plan.1", withRows({ 1: "|. .|" })],
  ['character 4 is "%"', "tiles.atrium.plan.1", withRows({ 1: "|z % . . ?|" })],
  ["The outline takes", "tiles.atrium.plan.1", withRows({ 1: " z . . . ?|" })],
  ["An inner edge takes", "tiles.atrium.plan.1", withRows({ 1: "|z .d. . ?|" })],
  ["The middle of a side takes", "tiles.atrium.plan.0", withRows({ 0: "+-+-+o+-+-+" })],
  ["at most one starting square 1", "tiles.atrium.plan", withRows({ 1: "|1 1 . . ?|" })],
  ["opens onto furniture", "tiles.atrium.plan", withRows({ 1: "|z . X . ?|" })],
  ["cut off from the rest", "tiles.atrium.plan", withRows({ 2: "+-+-+-+-+-+" })],
  ["needs a door", "tiles.atrium.plan", withRows({ 0: "+-+-+k+-+-+", 5: "|. . . . .|", 10: "+-+-+-+-+-+" })],

  ["has 0 starting squares", `${M}.map.layout.0`, withLayout(placed("atrium", 0, 0, 0))],
  ["Two tiles lie in one cell", `${M}.map.layout.1.cell`, withLayout(HALL, placed("atrium", 0, 0, 0))],
  ["No doors lead", `${M}.map.layout.1`, withLayout(HALL, placed("armoury", 1, 0, 0))],
  ["must face open ground", `${M}.map.layout.1`, withLayout(HALL, placed("exit", 0, 1, 0))],
  ["at most one way out", `${M}.map`, withLayout(...LAYOUT, placed("exit", 1, -1, 0))],
  ["A pack of 3 cannot be made of 2", `${M}.map.pack.size`, withPack({ size: 3 })],
  ["cannot hold 2 landmarks", `${M}.map.pack.size`, withPack({ size: 1, landmarks: LANDMARKS })],
  ['"Gym" is drawn once', `${M}.map.pack`, withPack({ tiles: ["gym", "gym"] })],
  ['"Atrium" is drawn once', `${M}.map.pack`, withPack({}, LAYOUT)],
  ["must be a landmark", `${M}.map.pack.tiles.1`, withPack({ tiles: ["gym", "exit"] })],
  ["a door on every side", `${M}.map.pack.spare`, withPack({ spare: "morgue" })],
  [
    "no tile can be drawn",
    `${M}.map.pack`,
    withPack({}, [
      HALL,
      ...[
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ].map(([x, y], turns) => placed("armoury", x, y, turns)),
    ]),
  ],

  [
    "A sleeper has no AP",
    "monsters.zombie.ap",
    smallPack({}, { monsters: { zombie: { sleeps: { monster: "hound", hears: 1 } } } }),
  ],
  [
    "cannot wake as a sleeper",
    "monsters.zombie.sleeps",
    smallPack({}, { monsters: { zombie: { ap: 0, sleeps: { monster: "zombie", hears: 1 } } } }),
  ],
  ["Two objectives have this id", `${M}.objectives.1.id`, withGoals(last("a"), last("a"))],
  [
    "waits for itself",
    `${M}.objectives.0.after`,
    withGoals(last("a", { after: ["b"] }), last("b", { after: ["a"] })),
  ],
  [
    "waits for itself",
    `${M}.objectives.1.after`,
    withGoals(last("a", { either: "x" }), last("b", { either: "x", after: ["a"] })),
  ],
  [
    "neither optional nor hidden",
    `${M}.objectives`,
    withGoals(last("a", { isOptional: true }), last("b", { isHidden: true })),
  ],
  ["No effect brings", `${M}.objectives.1`, withGoals(last("a"), last("b", { isHidden: true }))],
  ["must be hidden", `${M}.objectives.0`, withEffect({ type: "objective", objective: "last" })],
  ["might never come", `${M}.objectives.0.tile`, withGoals(goal("reach", { tile: "gym" }))],
  [
    "no way out",
    `${M}.objectives.0`,
    smallPack({ map: { layout: [HALL] }, objectives: [goal("leave", { count: 1 })] }),
  ],
  ["In a party of 2, 3 cannot", `${M}.objectives.0.count`, withGoals(goal("leave", { count: 3 }))],
  [
    "In a party of 2, 1 cannot",
    `${M}.objectives.0.count`,
    withGoals(goal("leave", { count: 1, seatsShort: 2 })),
  ],
  ["A key stays", `${M}.objectives.0.carrying`, withGoals(goal("leave", { count: 1, carrying: "keyCard" }))],
  [
    "cannot leave",
    `${M}.objectives.0.escorting`,
    withGoals(goal("leave", { count: 1, escorting: "generator" })),
  ],
  [
    "have no Dread",
    `${M}.triggers.0.on`,
    smallPack({ triggers: [{ on: { type: "dread", level: 5 }, effects: [] }] }),
  ],
  [
    "for ever",
    `${M}.triggers.0`,
    smallPack({
      triggers: [
        { on: { type: "killed", monster: "nest" }, repeats: true, effects: [inRoom("destroy", "atrium")] },
      ],
    }),
  ],
])("refuses with '%s' at %s", (cause, place, document) => {
  const message = refusalOf(document);
  expect(message).toContain(cause);
  expect(message).toContain(`at "${place}"`);
});

test.each([
  ["not a pack", null],
  ["not a pack", "a pack"],
  ["classic", patched({ base: "clasic" })],
  ["nested at most", { ...patched(), name: times(50_000, () => 0).reduce((inner) => ({ inner }), {}) }],
])("refuses a whole document with '%s'", (cause, document) => {
  expect(refusalOf(document)).toContain(cause);
});

test("a null in a mission's rules switches a rule off, for that mission alone", () => {
  const lit = {
    ...PACKS.nightfall.missions.nightfall,
    rules: { darkness: null },
    difficulties: { easy: { teeth: null } },
  };
  const pack = readPack(
    { format: "holdout-pack", version: 1, id: "mine", name: "Mine", base: "nightfall", missions: { lit } },
    PACKS,
  );
  const has = (mission, difficulty) =>
    ["darkness", "teeth"].filter((rule) => rule in contentOf(pack, mission, difficulty, 12).rules);
  expect([has("lit", "easy"), has("lit", "hard"), has("nightfall", "easy")]).toEqual([
    [],
    ["teeth"],
    ["darkness", "teeth"],
  ]);
});

test("a long match draws no more tiles than the pack has", () => {
  expect(contentOf(readPack(withPack({}), PACKS), "small", "normal", 18).mission.map.pack.size).toBe(2);
});

test("a match's content holds only the cards that its mission can bring into play", () => {
  const unused = contentOf(readPack(smallPack(), PACKS), "small", "normal", 12);
  expect([unused.monsters.nest, unused.survivors.kid, unused.sites.panel, unused.items.fuse]).toEqual(
    Array(4).fill(undefined),
  );

  const whenDone = [{ type: "spawn", monsters: ["nest"] }];
  const triggers = [{ on: { type: "setUp" }, effects: [{ type: "site", site: "panel", room: "here" }] }];
  const pack = readPack(smallPack({ triggers }, { sites: { panel: { whenDone } } }), PACKS);
  expect(contentOf(pack, "small", "normal", 12).monsters).toHaveProperty("nest");
});
