import { contentOf } from "../../../../../shared/games/horror/content/content.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { readPack } from "../../../../../shared/games/horror/validation/read-pack.ts";
import { mapValues, times } from "../../../../../shared/util/collections.ts";
import { atSetUp, goal, QUIET_DREAD, smallPack } from "../missions/small-mission.ts";
import { roomPlan } from "./plans.ts";

/* The valid packs that cost the most to play, each in its own way. */

const { survivors, monsters, tiles } = PACKS.classic;
const ROSTER = Object.keys(survivors);
const GUESTS = times(6, (index) => `guest${index}`);
const look = { icon: "lever" };

const hall = (floor) => ({ name: "Hall", look: tiles.crossing.look, plan: roomPlan("dddd", floor) });
const brute = { ...monsters.zombie, name: "Brute", ap: 12, wounds: 40, dice: 6, modifier: -5, hunts: true };
const tough = { ap: 12, wounds: 40, modifier: 5, startsWith: ["cannon"] };

const CARDS = {
  survivors: {
    ...mapValues(survivors, () => tough),
    ...Object.fromEntries(
      GUESTS.map((id) => [id, { ...survivors.mara, ...tough, bystander: { apAlone: 12 } }]),
    ),
  },
  monsters: {
    brute,
    bomb: { ...brute, wounds: 1, bursts: { wounds: 1 } },
    stalker: { ...brute, stalks: { risesAfter: 1, killedBy: [] } },
  },
  items: { cannon: { name: "Cannon", look, gun: { range: 30, hitsOn: 2, wounds: 20 } } },
  tiles: { start: hall("......123..456..........."), hall: hall("z"), store: hall("?") },
};

const all = (type, fields = {}) => ({ type, room: "all", ...fields });
const doors = (state) => ({ type: "door", door: { room: "all" }, state });
const twenty = (...parts) => times(20, (index) => parts[index % parts.length]);
/** The longest list of effects that there can be. */
const longest = (...effects) => twenty({ type: "oneOf", choices: times(2, () => twenty(...effects)) });
const onEveryRoom = (effects) => ({ on: { type: "laid" }, repeats: true, effects });
const horde = (kind) => times(5, () => ({ type: "spawn", monsters: twenty(kind) }));
const guests = GUESTS.map((survivor) => ({ type: "join", survivor, room: "near" }));

const NIGHT = {
  darkness: { lightBonus: 10 },
  dread: { ...QUIET_DREAD, monster: "brute", overrunAt: 1000 },
  threat: { perDread: 1, reach: 200, placeShape: 1, jamDoor: 1, cutLights: 1 },
};

const chain = (make) =>
  times(20, (index) => ({
    ...make(index),
    id: `step${index}`,
    after: times(Math.min(10, index), (back) => `step${index - 1 - back}`),
  }));

export const WORST_CASES = {
  "100 hunters with 12 AP": { triggers: [atSetUp(doors("open"), ...guests, ...horde("brute"))] },
  "100 hunters with a player": {
    hordeSeat: true,
    rules: { ...NIGHT, threat: { ...NIGHT.threat, perDread: 100 } },
    triggers: [atSetUp(doors("open"), ...guests, ...horde("brute"))],
  },
  "100 reinforcements that burst": {
    rules: {
      ...NIGHT,
      reinforcementDistance: 1,
      reinforcements: [
        {
          fromRound: 1,
          arrivals: ["bomb", "brute", "stalker"].map((monster) => ({ monster, rates: { 6: 40 } })),
        },
      ],
    },
    triggers: [atSetUp(doors("open"))],
  },
  "all of Dread at once": {
    hordeSeat: true,
    rules: { ...NIGHT, dread: { ...NIGHT.dread, arrivalEvery: 2, eventEvery: 5 } },
    triggers: [atSetUp(doors("open"), ...times(9, () => ({ type: "dread", by: 100 })))],
  },
  "spawning and destroying": {
    triggers: [onEveryRoom(longest(all("spawn", { monsters: ["brute"] }), all("destroy")))],
  },
  "stalkers in every room": {
    triggers: [onEveryRoom(twenty(all("spawn", { monsters: twenty("stalker") })))],
  },
  "sealing and collapsing": {
    triggers: [atSetUp(...guests), onEveryRoom(longest(doors("sealed"), all("collapse")))],
  },
  "items and sites everywhere": {
    objectives: [goal("take", { item: "fuse", count: 200 }), goal("work", { site: "panel", count: 200 })],
    triggers: [onEveryRoom(twenty(all("give", { item: "fuse" }), all("site", { site: "panel" })))],
  },
  "a search on every square": {
    floor: "store",
    rules: { deck: "fuses" },
    losing: { lastRound: 200 },
    objectives: times(20, (index) => goal("take", { id: `take${index}`, item: "fuse", count: 1 })),
  },
  "60 triggers that feed each other": {
    objectives: [goal("take", { item: "fuse", count: 200 })],
    triggers: [
      { on: { type: "round", round: 3 }, effects: [{ type: "give", item: "fuse" }] },
      ...times(59, () => ({
        on: { type: "taken", item: "fuse" },
        repeats: true,
        effects: [{ type: "give", item: "fuse" }],
      })),
    ],
  },
  "20 objectives that wait for each other": {
    objectives: chain((index) => goal("last", { rounds: 2, ...(index < 19 && { isOptional: true }) })),
  },
};

const grid = (count, card) =>
  times(count, (index) => ({
    card: index === 0 ? "start" : card,
    cell: { x: index % 10, y: Math.floor(index / 10) },
    turns: 0,
  }));

/** A layout of 40 tiles and a long pack come to this many. */
const LARGEST_BOARD = 100;

/** The pack is read with a layout that it may have, and is played with all `rooms` laid. */
export function worstMatch({ hordeSeat, floor = "hall", rules, ...mission }, rooms = LARGEST_BOARD) {
  const whole = {
    ...mission,
    map: { layout: grid(40, floor) },
    rules: { maxParty: 6, maxMonsters: 100, ...rules },
  };
  const content = contentOf(readPack(smallPack(whole, CARDS), PACKS), "small", "normal", 12);
  return {
    content: { ...content, mission: { ...content.mission, map: { layout: grid(rooms, floor) } } },
    lineups: [ROSTER.slice(0, 6), ...(hordeSeat ? [["horde"]] : [])],
  };
}
