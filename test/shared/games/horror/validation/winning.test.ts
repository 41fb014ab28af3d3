import { expect, test } from "vitest";
import { PACK as LESSON } from "../../../../../client/games/horror/lesson/content.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { placed } from "../../../../../shared/games/horror/packs/station/map.ts";
import { examine, faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { notesOn } from "../../../../../shared/games/horror/validation/notes.ts";
import { readPack } from "../../../../../shared/games/horror/validation/read-pack.ts";
import { mergePatch } from "../../../../../shared/util/merge-patch.ts";
import { atSetUp, goal, inRoom, QUIET_DREAD, smallPack } from "../missions/small-mission.ts";

// In the small mission's map, the Armoury and the Exit are dead ends off the Front Hall.
const lock = (tile, state = "locked") => ({ type: "door", door: { room: { tile } }, state });
const unlock = (tile) => lock(tile, "closed");
const unlockExit = { type: "door", door: "exit", state: "open" };
const give = (item, tile) => inRoom("give", tile, { item });
const spawn = (tile, ...monsters) => inRoom("spawn", tile, { monsters });
const site = (tile, kind = "panel") => inRoom("site", tile, { site: kind });
const join = (tile) => inRoom("join", tile, { survivor: "kid" });
const bringIn = (objective) => ({ type: "objective", objective });
const when = (on, ...effects) => ({ on, effects });
const entering = (tile) => ({ type: "entered", tile });

const leave = (fields) => goal("leave", { count: 1, ...fields });
const reach = (tile, fields) => goal("reach", { tile, ...fields });
const take = (count, fields) => goal("take", { item: "fuse", count, ...fields });
const kill = (monster, count = 1, fields = {}) => goal("kill", { monster, count, ...fields });
const work = (count = 1) => goal("work", { site: "panel", count });
const last = (rounds, fields) => goal("last", { rounds, ...fields });

const LOCKS_ITSELF = { whenLaid: [{ type: "door", door: { room: "here" }, state: "locked" }] };
const DRAWN = {
  layout: [placed("frontHall", 0, 0, 0)],
  pack: { size: 2, tiles: ["gym"], landmarks: [{ tile: "crimeLab", third: "top" }], spare: "crossing" },
};
const STALKER = { monsters: { nest: { stalks: { risesAfter: 2, killedBy: ["fuse"] } } } };
const NEEDS_FUSE = { sites: { panel: { needs: "fuse" } } };

/** `setUp` are the effects of a trigger at set-up, and `patch` changes the cards. */
function packOf(objectives, { setUp = [], triggers = [], patch, ...mission } = {}) {
  return smallPack(
    { objectives: [objectives].flat(), triggers: [atSetUp(...setUp), ...triggers], ...mission },
    patch,
  );
}

const faultsOf = (pack) => examine(pack, PACKS).faults;

test.each([PACKS.classic, PACKS.nightfall])("$name has no fault and no note", (pack) => {
  expect([faultsIn(pack), notesOn(pack)]).toEqual([[], []]);
});

test("the lesson's pack has no fault", () => {
  expect(faultsIn(LESSON)).toEqual([]);
});

// Each row is a mission that cannot be won, and the least change that lets it be.
test.each([
  ["The way out is locked", leave(), {}, { setUp: [give("keyCard", "atrium")] }],
  ["The way out is locked", leave(), {}, { triggers: [when(entering("atrium"), unlockExit)] }],
  ["The way out is locked", leave(), {}, { patch: { survivors: { teo: { startsWith: ["keyCard"] } } } }],
  [
    "The way out is locked",
    leave(),
    { triggers: [when(entering("frontHall"), unlockExit)] },
    { triggers: [when(entering("exit"), unlockExit)] },
  ],
  [
    'The key, "Key card", can only be had by passing a door that needs it',
    leave(),
    { setUp: [lock("armoury"), give("keyCard", "armoury")] },
    { setUp: [lock("armoury"), give("keyCard", "atrium")] },
  ],
  [
    'The key, "Key card"',
    leave(),
    { setUp: [lock("armoury"), give("keyCard", "armoury")] },
    { triggers: [when(entering("atrium"), unlock("frontHall"))] },
  ],
  [
    'The key, "Key card"',
    reach("squadRoom"),
    { setUp: [lock("atrium"), lock("stairwell"), give("keyCard", "squadRoom")] },
    { setUp: [lock("atrium"), give("keyCard", "squadRoom")] },
  ],
  [
    'The key, "Key card"',
    reach("crimeLab"),
    { map: DRAWN, patch: { tiles: { crimeLab: LOCKS_ITSELF } } },
    { patch: { tiles: { gym: { holds: "keyCard" } } } },
  ],
  [
    'The key, "Key card"',
    reach("crimeLab"),
    { map: DRAWN, setUp: [lock("frontHall")] },
    { triggers: [when({ type: "round", round: 3 }, unlock("frontHall"))] },
  ],
  [
    "A locked door is in the way",
    reach("exit"),
    {
      setUp: [lock("exit"), lock("armoury")],
      triggers: [when(entering("armoury"), unlock("exit")), when(entering("exit"), unlock("armoury"))],
    },
    { triggers: [when(entering("armoury"), unlock("exit")), when(entering("atrium"), unlock("armoury"))] },
  ],
  [
    "A locked door is in the way",
    kill("nest"),
    { setUp: [lock("armoury"), spawn("armoury", "nest")] },
    { triggers: [when(entering("atrium"), inRoom("destroy", "armoury"))] },
  ],
  [
    "A locked door is in the way",
    leave({ escorting: "kid" }),
    { setUp: [lock("armoury"), join("armoury"), unlockExit] },
    { setUp: [lock("armoury"), join("atrium"), unlockExit] },
  ],
  [
    "A locked door is in the way",
    reach("armoury"),
    { setUp: [lock("armoury")] },
    { setUp: [lock("armoury"), join("armoury")] },
  ],
  [
    "A locked door is in the way",
    reach("armoury"),
    { setUp: [lock("armoury")] },
    { setUp: [{ type: "oneOf", choices: [[lock("armoury")], []] }] },
  ],

  ['"Fuse", which nobody can ever get', take(1), {}, { patch: { tiles: { atrium: { holds: "fuse" } } } }],
  ['"Fuse", which nobody can ever get', take(1), {}, { rules: { deck: "fuses" } }],
  ['"Fuse", which nobody', take(1), { setUp: [give("fuse", "gym")] }, { setUp: [give("fuse", "exit")] }],
  [
    '"Fuse", which nobody',
    reach("exit", { carrying: "fuse" }),
    {},
    { setUp: [{ type: "give", item: "fuse" }] },
  ],
  [
    '"Fuse", which nobody',
    work(),
    {
      setUp: [site("atrium")],
      patch: mergePatch(NEEDS_FUSE, { sites: { panel: { whenDone: [give("fuse", "exit")] } } }),
    },
    { setUp: [site("atrium"), inRoom("cache", "exit", { deck: "fuses" })] },
  ],
  ['ever puts "Panel" on the board', work(), {}, { setUp: [site("atrium")] }],
  ['ever has "The kid" join', reach("exit", { escorting: "kid" }), {}, { setUp: [join("atrium")] }],
  ['"Zombie Hound" never comes', kill("hound"), {}, { map: DRAWN }],
  [
    '"Nest" never comes',
    goal("seal", { tile: "armoury", monster: "nest" }),
    {},
    { setUp: [spawn("exit", "nest")] },
  ],
  [
    '"Zombie Hound" never comes',
    kill("hound"),
    { setUp: [spawn("exit", "nest")] },
    { patch: { monsters: { nest: { sleeps: { monster: "hound", hears: 2 } } } } },
  ],
  [
    '"Zombie Hound" never comes',
    kill("hound"),
    { setUp: [spawn("exit", "zombie")] },
    {
      patch: {
        monsters: { zombie: { conceals: ["it"] } },
        shapes: { it: { name: "It", monsters: ["hound"] } },
      },
    },
  ],
  ["No monster that can be killed", goal("kill", { count: 50 }), {}, { rules: { dread: QUIET_DREAD } }],
  [
    '"Nest" always rises again',
    kill("nest"),
    { setUp: [spawn("exit", "nest")], patch: STALKER },
    { rules: { deck: "fuses" } },
  ],

  [
    'It needs 2 of "Fuse", and there can be at most 1',
    take(2),
    { rules: { deck: "fuses" } },
    { patch: { decks: { fuses: ["fuse", "fuse"] } } },
  ],
  [
    'It needs 3 of "Nest" killed, and there can be at most 2',
    kill("nest", 3),
    { setUp: [spawn("exit", "nest", "nest")] },
    { triggers: [{ ...when({ type: "killed", monster: "nest" }, spawn("exit", "nest")), repeats: true }] },
  ],
  [
    "killed, and there can be at most 1",
    kill("bioWeapon", 2),
    { map: DRAWN },
    { patch: { monsters: { bioWeapon: { isUnique: null } } } },
  ],
  [
    'It needs 2 of "Panel" done, and there can be at most 1',
    work(2),
    { setUp: [site("atrium"), site("exit"), give("fuse", "exit")], patch: NEEDS_FUSE },
    { triggers: [when(entering("atrium"), give("fuse", "exit"))] },
  ],

  ["lost as round 9 ends", last(10), { losing: { lastRound: 9 } }, { losing: { lastRound: 10 } }],
  [
    "lost as round 9 ends",
    [goal("hold", { tile: "exit", rounds: 5, after: ["last"] }), last(5)],
    { losing: { lastRound: 9 } },
    { losing: { lastRound: 10 } },
  ],
  [
    "lost as round 4 ends",
    leave(),
    { triggers: [when({ type: "round", round: 6 }, unlockExit)], losing: { lastRound: 4 } },
    { losing: { lastRound: 6 } },
  ],
  [
    "overruns the survivors by the end of round 100",
    last(101),
    { rules: { dread: QUIET_DREAD } },
    { setUp: [{ type: "dread", by: -1 }] },
  ],

  [
    'It waits for "To take", which can never be met',
    [last(1, { after: ["take"] }), take(1, { isOptional: true })],
    {},
    { rules: { deck: "fuses" } },
  ],
  [
    "which nobody can ever get",
    [take(1, { isHidden: true }), last(1, { reward: [bringIn("take")] })],
    {},
    { rules: { deck: "fuses" } },
  ],
])("refuses with '%s' (%#)", (cause, objectives, broken, mend) => {
  expect(faultsOf(packOf(objectives, broken))).toEqual([
    { path: ["missions", "small", "objectives", 0], message: expect.stringContaining(cause) },
  ]);
  expect(
    faultsOf(
      packOf(
        objectives,
        mergePatch(broken, mend, () => true),
      ),
    ),
  ).toEqual([]);
});

test("of objectives of which either will do, one must be possible", () => {
  const either = [take(1, { either: "x" }), kill("nest", 1, { either: "x" })];
  expect(faultsOf(packOf(either)).map(({ path }) => path.at(-1))).toEqual([0, 1]);
  expect(faultsOf(packOf(either, { rules: { deck: "fuses" } }))).toEqual([]);
});

test.each([
  ["can never be met", "objectives.1", packOf([last(1), take(1, { isOptional: true })])],
  [
    "nothing that brings it in can ever happen",
    "objectives.1",
    packOf([last(1), reach("exit", { isHidden: true })], {
      triggers: [when({ type: "taken", item: "fuse" }, bringIn("reach"))],
    }),
  ],
  [
    "A party of 2 can never meet",
    "objectives.0",
    packOf(take(1), { triggers: [{ ...atSetUp(give("fuse", "exit")), fromParty: 3 }] }),
  ],
  ["lost as round 8 ends", "objectives.0", packOf(last(10, { perLength: 1 }), { losing: { lastRound: 8 } })],
  [
    "can never fire",
    "triggers.1",
    packOf(last(1), { triggers: [when({ type: "killed", monster: "nest" })] }),
  ],
  [
    '"Gym" is not on this',
    "triggers.0.effects.0.room.tile",
    packOf(last(1), { setUp: [give("fuse", "gym")] }),
  ],
  ["can never be laid", "map.pack", packOf(last(1), { map: DRAWN, setUp: [lock("frontHall")] })],
])("a mission that can be won has a note with '%s' at %s", (cause, place, document) => {
  const notes = notesOn(readPack(document, PACKS)).map(({ path, message }) => [path.join("."), message]);
  expect(notes).toContainEqual([`missions.small.${place}`, expect.stringContaining(cause)]);
});

test("a card that nothing uses, and a tile that is on no map, have notes", () => {
  const notes = notesOn(readPack(packOf(last(1), { setUp: [site("gym")] }), PACKS));
  const noteOn = (...place) => notes.find(({ path }) => String(path) === String(place))?.message;
  expect(noteOn("monsters", "nest")).toBe("Nothing brings this monster into play.");
  expect(noteOn("tiles", "gym")).toBe("No mission has this tile on its map, so it can never be laid.");
  expect([noteOn("sites", "panel"), noteOn("survivors", "mara")]).toEqual([undefined, undefined]);
});
