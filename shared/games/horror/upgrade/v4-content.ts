/*
 * Converts content to the shape of replay version 4 and store 017. Both use it, so it is frozen like a migration:
 * it reads nothing of today's packs or rules, and a later change of shape is a further step.
 */
import { getOwn } from "../../../util/collections.ts";
import type { V3Content } from "./v3-content.ts";
import { ITEM_LOOKS, MONSTER_LOOKS, SURVIVOR_LOOKS, TILE_LOOKS } from "./v4-looks.ts";

/** The deck's name is part of its shuffle. */
export const ITEM_DECK = "items";
export const DAWN = "dawn";

const LANDMARKS = ["frontHall", "crimeLab", "exit", "crossing"];

const COSTS = {
  step: 1,
  rearStep: 2,
  breakAway: 1,
  turn: 1,
  swap: 2,
  door: 1,
  block: 2,
  shoot: 1,
  unjam: 1,
  reload: 1,
  snapFire: 2,
  attack: 1,
  search: 1,
  pickUp: 1,
  use: 1,
  pass: 1,
  lift: 2,
};

/** What the rules did for these cards by id. */
const TRAITS = {
  monsters: { bioWeapon: { isUnique: true } },
  items: { keyCard: { opensLocks: true } },
  tiles: { crimeLab: { holds: "keyCard", isLair: true } },
} as const;

export function toV4Content(old: V3Content) {
  const mission = missionOf(old);
  const laid = new Set(old.scenario.layout.map(({ card }) => card));
  const tiles = Object.entries(old.tiles).filter(([card]) => "pack" in mission.map || laid.has(card));
  const survivors = Object.entries(old.survivors).map(([id, each]) => [id, withOwnCosts(each)] as const);
  return {
    survivors: cardsOf(survivors, SURVIVOR_LOOKS, SURVIVOR_LOOKS.mara, {}),
    talents: {},
    monsters: cardsOf(Object.entries(old.monsters), MONSTER_LOOKS, MONSTER_LOOKS.zombie, TRAITS.monsters),
    shapes: {},
    items: cardsOf(Object.entries(old.items), ITEM_LOOKS, ITEM_LOOKS.backpack, TRAITS.items),
    decks: {
      [ITEM_DECK]: Object.entries(old.deck).flatMap(([kind, count]) => Array<string>(count).fill(kind)),
    },
    events: {},
    sites: {},
    tiles: cardsOf(tiles, TILE_LOOKS, TILE_LOOKS.crossing, TRAITS.tiles),
    mission,
    rules: rulesOf(old),
  };
}

/** `otherwise` is the look of a card that no release had. */
function cardsOf<Card, Looks extends Record<string, object>, Traits extends object>(
  cards: readonly (readonly [string, Card])[],
  looks: Looks,
  otherwise: Looks[keyof Looks],
  traits: Readonly<Record<string, Traits>>,
) {
  return Object.fromEntries(
    cards.map(([id, card]) => {
      const look = (getOwn(looks, id) ?? otherwise) as Looks[keyof Looks];
      return [id, { ...card, look, ...getOwn(traits, id) }];
    }),
  );
}

/** Keeps only the costs that differ from the rules' own. */
function withOwnCosts({ costs, ...survivor }: V3Content["survivors"][string]) {
  const own = Object.entries(costs).filter(([action, cost]) => cost !== getOwn(COSTS, action));
  return { ...survivor, ...(own.length > 0 && { costs: Object.fromEntries(own) }) };
}

function rulesOf(old: V3Content) {
  const { woundsPerLostAp, maxItems, maxWeapons, maxMonsters, forcesOn, routeCosts, encounters } = old;
  return {
    maxParty: 4,
    costs: COSTS,
    ...{ woundsPerLostAp, maxItems, maxWeapons, maxMonsters, forcesOn, routeCosts, encounters },
    deck: ITEM_DECK,
    bioterror: { monster: "bioWeapon", on: old.bioWeaponOn, otherwise: "hound", counts: old.hounds },
    reinforcements: old.reinforcements.map(({ fromRound, zombies, fastZombies, hounds }) => ({
      fromRound,
      arrivals: Object.entries({ zombie: zombies, fastZombie: fastZombies, hound: hounds }).flatMap(
        ([monster, rates]) => (rates ? [{ monster, rates }] : []),
      ),
    })),
    reinforcementDistance: old.reinforcementDistance,
  };
}

function missionOf(old: V3Content) {
  const { name, goal, layout, dawn, seatsShort } = old.scenario;
  const common = { name, goal, briefing: [], losing: {}, triggers: [] };
  if (dawn !== undefined) return { ...common, ...holdOut(dawn), map: { layout } };
  const kind = seatsShort === undefined ? escapeMission() : lastSeats(seatsShort);
  return { ...common, ...kind, map: { layout, pack: tilePackOf(old) } };
}

function tilePackOf({ packSize, tiles }: V3Content) {
  return {
    size: packSize,
    tiles: Object.keys(tiles).filter((card) => !LANDMARKS.includes(card)),
    landmarks: [{ tile: "crimeLab", third: "middle" } as const, { tile: "exit", third: "bottom" } as const],
    spare: "crossing",
  };
}

function escapeMission() {
  return {
    id: "escape",
    look: { icon: "door" } as const,
    rule: 3,
    objectives: [{ type: "leave", id: "leave", text: "Get out alive", count: "half" } as const],
    endings: {
      victory: "The survivors win.",
      summary: "The survivors win. {saved} of {all} got out.",
      defeat: "Too few are left to get out.",
    },
  };
}

function holdOut(rounds: number) {
  return {
    id: "holdOut",
    look: { icon: "sunrise" } as const,
    rule: 44,
    objectives: [{ type: "last", id: DAWN, text: "Keep someone alive until dawn", rounds } as const],
    endings: {
      victory: "Dawn breaks. The survivors win.",
      summary: "The survivors win. {saved} of {all} saw the dawn.",
      defeat: "Nobody sees the dawn.",
    },
  };
}

function lastSeats(seatsShort: number) {
  return {
    id: "lastSeats",
    look: { icon: "van" } as const,
    rule: 45,
    objectives: [
      { type: "leave", id: "leave", text: "Beat the others to the van", count: 1, seatsShort } as const,
    ],
    areRivals: true as const,
    endings: {
      victory: "The van leaves.",
      summary: "The van leaves with {names}.",
      defeat: "Nobody reaches the van.",
    },
  };
}

/** Dawn is now an objective, so in a match that has one, its event comes before the survivors' win. */
export function withDawnMet<Event extends { readonly type: string }>(events: readonly Event[]) {
  const isWin = (event: Event) =>
    event.type === "matchEnded" && "winner" in event && event.winner === "survivors";
  return events.flatMap((event) =>
    isWin(event) ? [{ type: "objectiveMet", objective: DAWN }, event] : [event],
  );
}
