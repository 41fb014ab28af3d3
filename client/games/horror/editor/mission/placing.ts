import { type Effect, effectsIn } from "../../../../../shared/games/horror/content/effects.ts";
import type { Mission, Objective, Trigger } from "../../../../../shared/games/horror/content/mission.ts";
import { type Pack, patchedRules } from "../../../../../shared/games/horror/content/pack.ts";
import { DIFFICULTY_IDS } from "../../../../../shared/games/horror/content/rules.ts";
import { reachedFrom } from "../../../../../shared/games/horror/content/used-cards.ts";
import { MAX_PARTY, type Scaled, valueFor } from "../../../../../shared/games/horror/content/values.ts";
import { certainTiles } from "../../../../../shared/games/horror/validation/map.ts";
import { getOwn, must, times } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import type { Draft } from "../draft/draft.ts";

/** A card that an effect can put on the board. */
export interface Piece {
  readonly part: "monsters" | "items" | "sites" | "survivors";
  readonly id: string;
  readonly count: number;
}

/** More than this many of a piece would not suit one room. */
const MOST_IN_A_ROOM = 6;

/** What has to be on the board for an objective to be met. */
export function piecesFor(objective: Objective): Piece[] {
  const piece = (part: Piece["part"], id: string | undefined, count: Scaled = 1): Piece[] =>
    id ? [{ part, id, count: Math.max(1, Math.min(valueFor(MAX_PARTY, count), MOST_IN_A_ROOM)) }] : [];
  switch (objective.type) {
    case "kill":
      return piece("monsters", objective.monster, objective.count);
    case "seal":
      return piece("monsters", objective.monster);
    case "take":
      return piece("items", objective.item, objective.count);
    case "work":
      return piece("sites", objective.site, objective.count);
    case "leave":
    case "reach":
      return [...piece("items", objective.carrying), ...piece("survivors", objective.escorting)];
    default:
      return [];
  }
}

/** The ids of the cards of one kind that some effects put on the board. */
export function placedBy(effects: readonly Effect[], part: Piece["part"], pack: Pack): string[] {
  return effectsIn(effects).flatMap((effect) => {
    if (effect.type === "spawn" && part === "monsters") return effect.monsters;
    if (effect.type === "give" && part === "items") return effect.item;
    if (effect.type === "cache" && part === "items") return getOwn(pack.decks, effect.deck) ?? [];
    if (effect.type === "site" && part === "sites") return effect.site;
    return effect.type === "join" && part === "survivors" ? effect.survivor : [];
  });
}

/** The triggers, rewards and rooms of a mission that put a piece on the board. Chance may bring it too. */
export function sourcesOf(pack: Pack, mission: string, { part, id }: Piece): Path[] {
  const { triggers, objectives, map } = must(pack.missions[mission], "mission");
  const places = (effects: readonly Effect[] = []) => placedBy(effects, part, pack).includes(id);
  const rooms = [...new Set(certainTiles(map))].filter((card) => {
    const { holds, whenLaid, whenEntered } = getOwn(pack.tiles, card) ?? {};
    return (part === "items" && holds === id) || places(whenLaid) || places(whenEntered);
  });
  const at = ["missions", mission];
  return [
    ...triggers.flatMap(({ effects }, index) => (places(effects) ? [[...at, "triggers", index]] : [])),
    ...objectives.flatMap(({ reward }, index) => (places(reward) ? [[...at, "objectives", index]] : [])),
    ...rooms.map((card) => ["tiles", card]),
  ];
}

function effectsPlacing({ part, id, count }: Piece, tile: string): Effect[] {
  const room = { tile };
  switch (part) {
    case "monsters":
      return [{ type: "spawn", monsters: times(count, () => id), room }];
    case "items":
      return times(count, () => ({ type: "give", item: id, room }));
    case "sites":
      return times(count, () => ({ type: "site", site: id, room }));
    case "survivors":
      return [{ type: "join", survivor: id, room }];
  }
}

/** A landmark is not there at set-up, so its piece waits until it is laid. */
function triggerPlacing({ map }: Mission, piece: Piece, tile: string): Trigger {
  const isLaid = map.layout.some(({ card }) => card === tile);
  return { on: isLaid ? { type: "setUp" } : { type: "laid", tile }, effects: effectsPlacing(piece, tile) };
}

export function place(draft: Draft, mission: string, piece: Piece, tile: string): void {
  const played = must(draft.pack.peek().missions[mission], "mission");
  draft.set(["missions", mission, "triggers", played.triggers.length], triggerPlacing(played, piece, tile));
}

/** The rooms that a mission is sure to have, the last laid first. */
export function roomsOf({ map }: Mission): string[] {
  return [...new Set(certainTiles(map))].reverse();
}

/** Whether anything else could bring it: the rules, a deck, a Shape, a drawn tile, or a survivor who starts with it. */
export function mayTurnUp(pack: Pack, mission: string, { part, id }: Piece): boolean {
  const played = must(pack.missions[mission], "mission");
  const { map, triggers, objectives } = played;
  const reached = reachedFrom(pack, [
    map,
    triggers.map(({ effects }) => effects),
    objectives.map(({ reward }) => reward),
    DIFFICULTY_IDS.map((difficulty) => patchedRules(pack, played, difficulty)),
    Object.values(pack.survivors).filter(({ bystander }) => !bystander),
  ]);
  return reached.get(part)?.has(id) ?? false;
}
