import { expect, test } from "vitest";
import { PACK_LIMITS } from "../../../../../shared/engine/pack-limits.ts";
import { contentOf } from "../../../../../shared/games/horror/content/content.ts";
import { MAX_ENTRIES } from "../../../../../shared/games/horror/content/limits.ts";
import { DIFFICULTY_IDS } from "../../../../../shared/games/horror/content/rules.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { faultsIn, MAX_FAULTS } from "../../../../../shared/games/horror/validation/faults.ts";
import { notesOn } from "../../../../../shared/games/horror/validation/notes.ts";
import { describeFault, placeOf } from "../../../../../shared/games/horror/validation/place.ts";
import { readDraft } from "../../../../../shared/games/horror/validation/read-draft.ts";
import { readPack } from "../../../../../shared/games/horror/validation/read-pack.ts";
import { keyedBy, mapValues, times } from "../../../../../shared/util/collections.ts";
import { mergePatch } from "../../../../../shared/util/merge-patch.ts";
import { UNPRINTABLE } from "../../../../../shared/util/text.ts";
import { seededRandom } from "../../../../support/dice.ts";
import { atSetUp, goal, say, smallPack } from "../missions/small-mission.ts";
import { mangled } from "./mangle.ts";

const MANGLINGS = Number(process.env.MANGLINGS ?? 150);

const SMALL = readPack(smallPack(), PACKS);
const draftWith = (patch) => mergePatch(SMALL, patch);
const inMission = (patch) => ({ missions: { small: patch } });
const many = (count, card) =>
  mapValues(
    keyedBy(
      times(count, (index) => `card${index}`),
      String,
    ),
    () => card,
  );

function said(draft) {
  return faultsIn(draft).map(({ path, message }) => `${placeOf(draft, path)}: ${message}`);
}

test("lists the faults of shape and of meaning together, each once, with cards by their names", () => {
  const draft = draftWith({
    survivors: { kid: { startsWith: ["rope"] } },
    monsters: { hound: { wounds: 99 }, nest: { hunts: "yes" } },
    items: { fuse: { name: "" } },
    ...inMission({ objectives: [goal("reach", { tile: "gym" })] }),
  });
  expect(said(draft)).toEqual([
    "Monsters > Zombie Hound > Wounds: This must be 40 or less, not 99.",
    'Monsters > Nest > Hunts: This must be true or false, not "yes".',
    "Items > fuse > Name: This cannot be empty.",
    'Survivors > The kid > Starts with > Entry 1: There is no item called "rope".',
    "Missions > Escape > Objective 1 > Tile: An objective's tile must be in the layout or a landmark, or it might never come.",
  ]);
});

test.each([
  ["This is missing.", { monsters: { hound: { dice: null } } }],
  ["This must be a whole number, not 1.5.", { monsters: { hound: { dice: 1.5 } } }],
  ['This must be a number, not "2".', { monsters: { hound: { dice: "2" } } }],
  ["This number is far out of range.", { monsters: { hound: { dice: 1e300 } } }],
  ['This must be a list, not "".', { decks: { fuses: "" } }],
  ["This must be a text, not a list.", { name: [] }],
  ["This can have at most 40 characters, not 41.", { name: "x".repeat(41) }],
  ["This cannot be blank.", { name: " \u3164" }],
  ["cannot hold a line break", { name: "Two\nlines" }],
  ["invisible control character", { name: "exe.\u202egnp" }],
  ['There is no such choice as "hat".', { items: { fuse: { look: { icon: "hat" } } } }],
  ["Holds: Nothing is chosen here.", { tiles: { gym: { holds: "" } } }],
  ["Actions: This must be 50 or less, not 51.", { sites: { panel: { actions: 51 } } }],
  ["Actions > Party of 6: This is missing.", { sites: { panel: { actions: { 2: 1, 3: 1, 4: 1, 5: 1 } } } }],
  ["Actions: This must be a number or a group of fields, not true.", { sites: { panel: { actions: true } } }],
  [
    'Count: This must be "half", "all", a number or',
    inMission({ objectives: [goal("leave", { count: "most" })] }),
  ],
  ['Type: This must be "leave", "take",', inMission({ objectives: [goal("win")] })],
  ["use a trigger", { events: { calm: { effects: [{ type: "objective", objective: "last" }] } } }],
  ["Rules > Down > AP when lifted: This is missing.", inMission({ rules: { down: { lasts: 2 } } })],
  [
    "Difficulties > Hard > Act together: This must be true, not 3.",
    { difficulties: { hard: { actTogether: 3 } } },
  ],
])("says '%s'", (words, patch) => {
  expect(said(draftWith(patch))).toEqual([expect.stringContaining(words)]);
});

test("a draft opens with a list that is too short, but not with one that is too long to have been checked", () => {
  const open = (fuses) => readDraft(draftWith({ decks: { fuses } }), PACKS);
  expect(open([]).decks.fuses).toEqual([]);
  expect(() => open(Array(257).fill(null))).toThrow("at most 256 entries");
});

test("a card may have the id of a field", () => {
  expect(faultsIn(draftWith({ decks: { protect: ["fuse"], tile: ["fuse"] } }))).toEqual([]);
});

const TALK = atSetUp({ type: "oneOf", choices: times(12, () => times(20, () => say("Hi"))) });

test.each([
  ...Object.entries(MAX_ENTRIES).map(([part, most]) => {
    const [card] = Object.values(PACKS.nightfall[part]).concat(Object.values(SMALL[part])).reverse();
    return [`A pack has at most ${most} ${part}`, { [part]: many(most + 1, card) }];
  }),
  ["at most 1,000 kB", { name: "x".repeat(PACK_LIMITS.bytes) }],
  ["at most 60,000 values", { decks: many(100, Array(1000).fill(0)) }],
  ["more than 1,000 entries", { decks: { fuses: Array(1001).fill("fuse") } }],
  ["more than 1,000 entries", { items: many(1001, 0) }],
  ["at most 12,000 values", inMission({ triggers: times(20, () => TALK) })],
  [
    "at most 100,000 values",
    {
      tiles: { atrium: { whenLaid: times(10, () => TALK.effects[0]) } },
      missions: many(15, SMALL.missions.small),
    },
  ],
  ['Nothing can be called "__proto__"', JSON.parse('{ "decks": { "__proto__": ["fuse"] } }')],
])("refuses past a limit: %s", (words, patch) => {
  expect(said(draftWith(patch))).toEqual([expect.stringContaining(words)]);
});

test("a pack must keep within the limits once it is merged into its base", () => {
  const own = { ...smallPack(), base: "nightfall", decks: many(55, Array(1000).fill("fuse")) };
  expect(() => readPack(own, PACKS)).toThrow("at most 60,000 values");
});

test("lists no more than so many faults", () => {
  expect(faultsIn(draftWith({ decks: { fuses: times(200, () => "rope") } }))).toHaveLength(MAX_FAULTS);
});

test.each([
  ["Classic", PACKS.classic],
  ["Nightfall", PACKS.nightfall],
])("%s, mangled, is refused with the place and the cause, or else is valid", (name, pack) => {
  const count = name === "Classic" ? MANGLINGS : MANGLINGS / 5;
  let refused = 0;
  for (let seed = 0; seed < count; seed++) {
    const { document, paths } = mangled(pack, 1 + (seed % 3), seededRandom(seed));
    const faults = faultsIn(document);
    const why = `seed ${seed}: ${paths.map((path) => path.join(".")).join(", ")}`;
    for (const fault of faults) {
      const line = describeFault(document, fault);
      expect(fault.message, why).toMatch(/^["A-Z].{10,300}\.$/u);
      expect(line, why).not.toMatch(/Invalid|expected|undefined|NaN|\[object/);
      expect(line.search(UNPRINTABLE), why).toBe(-1);
      // The place exists, though its last field or two may be the ones that are missing.
      const holder = fault.path.slice(0, -2).reduce((value, key) => value?.[key], document);
      expect(holder, `${why}: ${line}`).toBeDefined();
      if (fault.path.length === 0) expect(line, why).toMatch(/pack|__proto__/);
    }
    if (faults.length > 0) {
      refused++;
      expect(() => readPack(document), why).toThrow(faults[0].message);
      continue;
    }
    const read = readPack(document);
    expect(read, why).toEqual(document);
    notesOn(read, faults);
    for (const id of Object.keys(read.missions))
      for (const level of DIFFICULTY_IDS) contentOf(read, id, level, 12);
  }
  expect(refused).toBeGreaterThan(count / 2);
  expect(refused).toBeLessThan(count);
});
