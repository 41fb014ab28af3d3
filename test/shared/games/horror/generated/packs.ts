import fc from "fast-check";
import * as card from "../../../../../shared/games/horror/content/cards.ts";
import { mission } from "../../../../../shared/games/horror/content/mission.ts";
import { rules } from "../../../../../shared/games/horror/content/rules.ts";
import { deck, MAX_PARTY, MIN_PARTY } from "../../../../../shared/games/horror/content/values.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { mapFaults } from "../../../../../shared/games/horror/validation/map.ts";
import { readPack } from "../../../../../shared/games/horror/validation/read-pack.ts";
import { cached } from "../../../../../shared/util/cache.ts";
import { mapValues, times, without } from "../../../../../shared/util/collections.ts";
import { arbitraryOf } from "./from-schema.ts";
import { plans } from "./plans.ts";

/** The parts share their ids, so that nothing can take an id for one part's alone. */
const LETTERS = [..."abcdefgh"];
const ROOMS = times(7, (index) => `room${index}`);
const OBJECTIVES = times(4, (index) => `goal${index}`);
const IDS = {
  survivors: ["guest", "ward"],
  talents: LETTERS,
  monsters: LETTERS.slice(0, 6),
  shapes: LETTERS.slice(0, 3),
  items: LETTERS,
  decks: ["a", "tiles"],
  events: LETTERS.slice(0, 3),
  sites: LETTERS.slice(0, 2),
  tiles: ["start", "exit", ...ROOMS.slice(0, 3)],
  objectives: OBJECTIVES,
};

/** The validators of all that `packs` generates from the schema. */
export const VALIDATORS = {
  survivors: card.survivorValidator,
  talents: card.talentValidator,
  monsters: card.monsterValidator,
  shapes: card.shapeValidator,
  items: card.itemValidator,
  events: card.eventValidator,
  sites: card.siteValidator,
  tiles: card.tileValidator,
  rules,
  mission: mission.omit({ rules: true, difficulties: true }),
};

const area = fc.constantFrom([0, 0, 5, 5], [4, 4, 1, 1]);
const any = (validator, overrides = {}) => arbitraryOf(validator, IDS, { area, ...overrides });
const each = (ids, arbitrary) => fc.record(Object.fromEntries(ids.map((id) => [id, arbitrary])));
const tile = (sides, floor) => any(card.tileValidator, { plan: plans(sides, floor) });

/** Has each optional field of a card less often, as few cards could be played with all of them. */
const sparse = (arbitrary, fields) =>
  fc.tuple(arbitrary, fc.subarray(fields)).map(([value, dropped]) => dropped.reduce(without, value));

const offset = fc.integer({ min: -1, max: 1 });
const placement = fc.record({
  card: fc.constantFrom("exit", "spare", ...ROOMS.slice(0, 3)),
  cell: fc.record({ x: offset, y: offset }),
  turns: fc.nat(3),
});

const objective = sparse(any(mission.shape.objectives.element), [
  "isOptional",
  "isHidden",
  "either",
  "after",
]);
const trigger = sparse(any(mission.shape.triggers.element), ["after", "until", "fromParty"]);

const parts = fc.record({
  survivors: each([...LETTERS, ...IDS.survivors], any(card.survivorValidator)),
  talents: each(IDS.talents, any(card.talentValidator)),
  monsters: each(
    IDS.monsters,
    sparse(any(card.monsterValidator), ["conceals", "sleeps", "stalks", "isUnique"]),
  ),
  shapes: each(IDS.shapes, any(card.shapeValidator)),
  items: each(IDS.items, sparse(any(card.itemValidator), ["takesBothHands", "slots"])),
  decks: each(IDS.decks, arbitraryOf(deck, IDS, {}, "item")),
  events: each(IDS.events, any(card.eventValidator)),
  sites: each(IDS.sites, any(card.siteValidator)),
  rooms: each(ROOMS, tile(["db", "db|", "d-", "d|"])),
  start: tile(["d", "db", "db-", "d|"], "......123..456..........."),
  exit: tile(["k", "d|", "d", "d|"]),
  spare: tile(["d", "d", "db", "d"]),
  rules: any(rules),
  isLong: fc.nat(2).map(Boolean),
  mission: any(VALIDATORS.mission, {
    map: fc.record({
      placements: fc.array(placement, { maxLength: 24, size: "max" }),
      size: fc.option(fc.integer({ min: 1, max: 6 }), { freq: 3 }),
      third: fc.constantFrom("top", "middle", "bottom"),
    }),
    objectives: fc.array(objective, { minLength: OBJECTIVES.length, maxLength: OBJECTIVES.length }),
    triggers: fc.array(trigger, { maxLength: 12, size: "max" }),
  }),
});

/** Lays each tile that fits, and draws the rest if there is a `size`. */
function mapOf(cards, { placements, size, third }) {
  const isSound = (map) => [...mapFaults(cards, map, MAX_PARTY)].length === 0;
  const layout = [{ card: "start", cell: { x: 0, y: 0 }, turns: 0 }];
  for (const next of placements) if (isSound({ layout: [...layout, next] })) layout.push(next);
  const left = IDS.tiles.filter((id) => !layout.some((laid) => laid.card === id));
  const landmarks = left.slice(0, size ?? 0).map((id) => ({ tile: id, third }));
  const tiles = ROOMS.slice(3);
  const pack = { size: Math.min(size, tiles.length + landmarks.length), tiles, landmarks, spare: "spare" };
  return size && isSound({ layout, pack }) ? { layout, pack } : { layout };
}

function assembled({ rooms, start, exit, spare, survivors, mission: drawn, isLong, ...rest }) {
  const tiles = { ...rooms, start, exit, spare };
  const roster = LETTERS.map((id) => [
    id,
    { ...without(survivors[id], "bystander"), ap: survivors[id].ap || 4 },
  ]);
  const bystanders = IDS.survivors.map((id) => [id, { bystander: { apAlone: 1 }, ...survivors[id] }]);
  const objectives = drawn.objectives.map(({ after, ...goal }, index) => ({
    ...goal,
    id: OBJECTIVES[index],
    ...(after && { after: after.filter((id) => id < OBJECTIVES[index]) }),
  }));
  const pack = structuredClone({
    format: "holdout-pack",
    version: 1,
    id: "generated",
    name: "Generated",
    ...rest,
    survivors: Object.fromEntries([...roster, ...bystanders]),
    monsters: mapValues(rest.monsters, (monster) => (monster.sleeps ? { ...monster, ap: 0 } : monster)),
    tiles,
    difficulties: {},
    missions: { generated: { ...drawn, map: mapOf({ tiles }, drawn.map), objectives } },
  });
  if (isLong) prolong(pack);
  return pack;
}

/** Chance alone makes matches that end within a few actions, or in which nobody can afford to shoot or explore. */
function prolong({ survivors, rules: { dread, costs }, missions: { generated } }) {
  const mayLeave = generated.objectives.some(({ type }) => type === "leave");
  if (!mayLeave) generated.objectives.push({ type: "last", id: "night", text: "x", rounds: 20 });
  generated.losing = {};
  if (dread) dread.overrunAt = 1000;
  for (const action of ["step", "door", "shoot"]) costs[action] = Math.min(costs[action], 1);
  for (const survivor of Object.values(survivors).filter((_, index) => index % 3 !== 1)) {
    Object.assign(survivor, { wounds: 20, extraRange: Math.abs(survivor.extraRange), costs: {} });
  }
}

/** Does as an author would: takes out what a fault points at, or makes an objective simpler. */
function mend(pack, { path, message }) {
  const { objectives, triggers } = pack.missions.generated;
  const [, , list, index, field] = path;
  if (list === "objectives" && !["after", "reward", "carrying", "escorting"].includes(field)) {
    const goal = objectives[index ?? 0];
    const { id, text, reward = [] } = goal;
    if (/hidden objective in|must be hidden/.test(message)) {
      objectives[index] = { ...goal, isHidden: true };
      if (goal.isHidden)
        triggers.push({ on: { type: "setUp" }, effects: [{ type: "objective", objective: id }] });
    } else if (index === undefined) objectives.push({ type: "last", id: "dawn", text, rounds: 1 });
    else if (field === "count" && goal.count !== 1) goal.count = 1;
    else if (/never be met/.test(message) && !goal.isOptional) goal.isOptional = true;
    else
      objectives[index] = {
        ...(goal.isHidden && { isHidden: true }),
        type: "last",
        id,
        text,
        rounds: 3,
        reward,
      };
    return;
  }
  const last = path.findLastIndex((key) => typeof key === "number");
  const cut = last < 0 || field === "after" || list === "objectives" ? path : path.slice(0, last + 1);
  const parent = cut.slice(0, -1).reduce((value, key) => value[key], pack);
  if (Array.isArray(parent)) parent.splice(cut.at(-1), 1);
  else delete parent[cut.at(-1)];
}

const MAX_PASSES = 12;

function mended(pack) {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const faults = faultsIn(pack);
    if (faults.length === 0) break;
    // One for each card, objective or trigger, and the last first, so that no mend moves another's place.
    const byEntry = new Map(
      faults.map((fault) => [fault.path.slice(0, fault.path[0] === "missions" ? 4 : 2).join(), fault]),
    );
    for (const fault of [...byEntry.values()].reverse()) mend(pack, fault);
  }
  return pack;
}

const packs = fc.noBias(parts.map((drawn) => mended(assembled(drawn))));
const known = new Map();

/** A whole pack with one mission, `generated`. Nearly all are valid. */
export function packOf(seed) {
  return cached(known, seed, () => fc.sample(packs, { seed, numRuns: 1 })[0]);
}

/** The content of a valid pack, with the fullest party that it allows or now and then the smallest, in two seats. */
export function generatedMatch(seed, { hordeSeat }) {
  const content = horror.withPack(readPack(packOf(seed))).content({ tiles: [6, 12, 18][seed % 3] });
  const [first, ...rest] = LETTERS.slice(0, seed % 4 ? content.rules.maxParty : MIN_PARTY);
  return { content, lineups: [[first], rest, ...(hordeSeat ? [["horde"]] : [])] };
}
