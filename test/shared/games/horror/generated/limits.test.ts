import { expect, test } from "vitest";
import { decide } from "../../../../../shared/engine/play.ts";
import { playOut } from "../../../../../shared/engine/simulation/run.ts";
import { horrorBots } from "../../../../../shared/games/horror/bot/bots.ts";
import { MATCH_LIMITS, MAX_BYSTANDERS } from "../../../../../shared/games/horror/content/limits.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { isAccomplished } from "../../../../../shared/games/horror/rules/mission/objectives.ts";
import { apOf } from "../../../../../shared/games/horror/state/ap.ts";
import { gridOf } from "../../../../../shared/games/horror/state/grid.ts";
import { readPack } from "../../../../../shared/games/horror/validation/read-pack.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { ForcedDice, quickDice } from "../../../../support/dice.ts";
import { ofType } from "../../../../support/horror.ts";
import {
  atSetUp,
  escaped,
  goal,
  handed,
  inRoom,
  smallMission,
  smallPack,
} from "../missions/small-mission.ts";
import { playMatch } from "./playing.ts";
import { WORST_CASES, worstMatch } from "./worst-cases.ts";

const { zombie } = PACKS.classic.monsters;
const { handgun } = PACKS.classic.items;

/** The bench plays these on the largest board, and times them. */
const ROOMS = 6;
const MAX_EVENTS = 3000;

test.each(Object.keys(WORST_CASES))("no action runs away with %s", (name) => {
  const { content, lineups } = worstMatch(WORST_CASES[name], ROOMS);
  const { moments } = playMatch(content, lineups, { seed: 1, whim: 0, actions: 10, timeouts: 0 });
  expect(Math.max(...moments.map(({ events }) => events.length))).toBeLessThan(MAX_EVENTS);
  const { lurkers, itemsMade } = moments.at(-1).table;
  expect(lurkers.length).toBeLessThanOrEqual(MATCH_LIMITS.lurkers);
  expect(itemsMade).toBeLessThanOrEqual(MATCH_LIMITS.items);
});

test("rule 57: time runs out in a match that nobody can win or lose", () => {
  const { content } = smallMission({ objectives: [goal("take", { item: "fuse", count: 1 })] }).table;
  const seats = [{ name: "Both", lineup: ["mara", "ines"], bot: "normal" }];
  const { table } = playOut(horrorBots, content, { seed: "endless", seats });
  expect(table).toMatchObject({ round: MATCH_LIMITS.rounds, timeUp: "late", winner: "horde" });
});

test("rule 57: an objective is brought in even when an action can pay for no more effects", () => {
  const flood = times(19, () => ({
    type: "oneOf",
    choices: times(2, () => times(20, () => ({ type: "wake", room: "all" }))),
  }));
  const { table } = smallMission(
    {
      objectives: [goal("last", { rounds: 9 }), goal("take", { item: "fuse", count: 1, isHidden: true })],
      triggers: [atSetUp(...flood, { type: "objective", objective: "take" })],
    },
    { faces: times(19, () => 1) },
  );
  expect(table.added).toHaveProperty("take");
});

test("rule 57: items give AP only up to the limit", () => {
  const patch = {
    items: { tonic: { name: "Tonic", look: handgun.look, ap: 12 } },
    rules: { costs: { use: 0 } },
  };
  const match = smallMission({ triggers: [atSetUp({ type: "give", item: "tonic" })] }, { patch });
  match.given(...times(4, (index) => handed("mara", `tonic-${90 + index}`)));
  for (const index of [90, 91, 92]) match.act({ type: "use", item: `tonic-${index}` });
  expect(apOf(match.table, "mara")).toBe(MATCH_LIMITS.ap);
  match.refuses({ type: "use", item: "tonic-93" }, 57);
});

/** Mara holds `oddity-90`: a gun, with these further traits. */
function withOddGun(traits) {
  const items = { oddity: { ...handgun, gun: { ...handgun.gun, shots: 3 }, ...traits } };
  const match = smallMission({}, { patch: { items, rules: { costs: { snapFire: 0, use: 0, reload: 0 } } } });
  return match.given({ ...handed("mara", "oddity-90"), spent: 1 });
}

test("rule 23: Snap Fire goes with a gun that is used up", () => {
  const drunk = withOddGun({ ap: 1 });
  const loaded = withOddGun({ reloads: true }).given({ ...handed("mara", "oddity-91"), spent: 1 });
  for (const match of [drunk, loaded]) match.act({ type: "snapFire", item: "oddity-90" });
  const events = [
    ...drunk.act({ type: "use", item: "oddity-90" }),
    ...loaded.act({ type: "reload", item: "oddity-91" }),
  ];
  expect(ofType(events, "snapFireLost")).toHaveLength(2);
});

test("rule 51: a gun that is ammunition too cannot fill itself", () => {
  withOddGun({ reloads: true }).refuses({ type: "reload", item: "oddity-90" }, 51);
});

test("rule 30: a survivor who starts with too much can put it down", () => {
  const patch = { survivors: { mara: { startsWith: times(6, () => "dud") } }, rules: { maxItems: 1 } };
  const match = smallMission({}, { patch });
  match.act({ type: "drop", item: "dud-1" });
  expect(match.kindsHeld("mara")).toHaveLength(5);
});

test("rule 42: an arrival takes a marked square when no other is free", () => {
  const match = smallMission({});
  const marks = gridOf(match.table).floor.map((at) => ({ type: "marked", at }));
  match.given(...marks, {
    type: "encountered",
    dice: [1],
    bioterror: false,
    monsters: times(30, () => "zombie"),
  });
  const table = { ...match.table, hordeSeat: 1 };
  const { events } = decide(horror, table, 1, { type: "playRest" }, quickDice(1));
  expect(ofType(events, "spawned")).toHaveLength(30);
});

test("an encounter that the board has no room for passes the check of the dice", () => {
  const encounters = times(6, () => ({ monsters: ["nest", "nest"] }));
  const triggers = times(8, () => atSetUp({ type: "spawn", monsters: times(20, () => "nest") }));
  const map = { layout: [{ card: "frontHall", cell: { x: 0, y: 0 }, turns: 0 }] };
  const { table } = smallMission({ map, triggers, rules: { encounters, maxMonsters: 100 } });
  const event = { type: "encountered", dice: [1], bioterror: false, monsters: [] };
  expect(horror.audit(table, event, new ForcedDice([1]))).toBeUndefined();
});

test("objectives to leave that all wait for each other are judged in linear time", () => {
  const step = (index) => ({
    ...goal("leave", { count: 1, id: `step${index}`, either: `pair${index >> 1}` }),
    after: times(Math.min(10, index & ~1), (back) => `step${(index & ~1) - 1 - back}`),
  });
  const match = smallMission({ objectives: times(20, step) }).given(escaped("ines"));
  expect(times(1000, () => isAccomplished({ ...match.table }))).not.toContain(false);
});

test("the log tells a survivor from a stalker with the same id", () => {
  const monsters = {
    mara: { ...zombie, name: "Hulk", isUnique: true, stalks: { risesAfter: 1, killedBy: [] } },
  };
  const triggers = [atSetUp(inRoom("spawn", "atrium", { monsters: ["mara"] }))];
  const { table } = smallMission({ triggers }, { patch: { monsters } });
  const events = [{ type: "stalkerCame", lurker: { kind: "mara", x: 0, y: 0 } }, escaped("mara")];
  expect(events.map((event) => horror.describe(event, table).text)).toEqual([
    "The Hulk is here.",
    `${PACKS.classic.survivors.mara.name} gets out.`,
  ]);
});

test("a pack is refused with a crowd of bystanders, or a sleeper that wakes as a Shape", () => {
  const ids = times(MAX_BYSTANDERS + 1, (index) => `guest${index}`);
  const guest = { ...PACKS.classic.survivors.mara, bystander: { apAlone: 1 } };
  const crowded = smallPack(
    { triggers: [atSetUp(...ids.map((survivor) => ({ type: "join", survivor, room: "here" })))] },
    { survivors: Object.fromEntries(ids.map((id) => [id, guest])) },
  );
  expect(() => readPack(crowded, PACKS)).toThrow("A mission has at most 6 bystanders, not 7");

  const circular = smallPack(
    {},
    {
      shapes: { napper: { name: "Napper", monsters: ["napper"] } },
      monsters: {
        shade: { ...zombie, conceals: ["napper"] },
        napper: { ...zombie, ap: 0, sleeps: { monster: "shade", hears: 30 } },
      },
    },
  );
  expect(() => readPack(circular, PACKS)).toThrow("A sleeper cannot wake as a Shape");
});
