import { cached, memo } from "../../../../util/cache.ts";
import { must } from "../../../../util/collections.ts";
import type { Effect, Room } from "../../content/effects.ts";
import type { Mission } from "../../content/mission.ts";
import { edgeKey } from "../../state/geometry.ts";
import { emptyCellBehind } from "../../state/layout.ts";
import { planOf } from "../../state/plan.ts";
import type { Steps } from "./closure.ts";
import { FACTS, MANY, type Setting } from "./facts.ts";

type MissionMap = Mission["map"];

function drawnTiles({ pack }: MissionMap): string[] {
  return pack ? [...pack.tiles, ...pack.landmarks.map(({ tile }) => tile), pack.spare] : [];
}

/** How many rooms each tile of a map can make. */
export const copiesIn = memo((map: MissionMap): ReadonlyMap<string, number> => {
  const copies = new Map<string, number>();
  for (const card of [...map.layout.map((tile) => tile.card), ...drawnTiles(map)])
    copies.set(card, card === map.pack?.spare ? MANY : (copies.get(card) ?? 0) + 1);
  return copies;
});

function lockedBy(effects: readonly Effect[]): Room[] {
  return effects.flatMap((effect) =>
    effect.type === "door" && effect.state === "locked" && typeof effect.door === "object"
      ? effect.door.room
      : [],
  );
}

/** The tiles whose doors are locked before anyone can walk in, however the match goes. */
function lockedTiles({ cards, mission: { map, triggers }, parties }: Setting): Set<string> {
  const copies = copiesIn(map);
  const first = must(map.layout[0], "first tile").card;
  const fromStart = new Set(map.layout.map(({ card }) => card).filter((card) => card !== map.pack?.spare));
  const locked = new Set<string>();
  const lockAtStart = (room: Room) => {
    const named = room === "all" ? fromStart : typeof room === "object" ? [room.tile] : [];
    for (const card of named) if (fromStart.has(card)) locked.add(card);
  };
  const lockAsLaid = (card: string, effects: readonly Effect[]) => {
    for (const room of lockedBy(effects)) {
      if (room === "here" || room === "all" || (typeof room === "object" && room.tile === card))
        locked.add(card);
      if (fromStart.has(card)) lockAtStart(room);
    }
  };

  for (const card of copies.keys()) lockAsLaid(card, cards.tiles[card]?.whenLaid ?? []);
  for (const { on, after, until, fromParty = 0, repeats, effects } of triggers) {
    if (after || until || fromParty > Math.min(...parties)) continue;
    if (on.type === "laid" && on.tile && (repeats || copies.get(on.tile) === 1)) lockAsLaid(on.tile, effects);
    if (on.type !== "setUp" && !(on.type === "round" && on.round === 1 && !on.since)) continue;
    for (const room of lockedBy(effects))
      lockAtStart(room === "here" && copies.get(first) === 1 ? { tile: first } : room);
  }
  return locked;
}

/** The pairs of tiles that a door joins in the layout, and the tiles with a door that a drawn tile may meet. */
function doorsOfLayout({ cards, mission }: Setting) {
  const layout = { content: cards, tiles: mission.map.layout };
  const byDoorway = new Map<string, string[]>();
  const outer = new Set<string>();
  for (const tile of layout.tiles) {
    for (const door of planOf(cards, tile).doors.filter(({ state }) => state !== "locked")) {
      if (!emptyCellBehind(layout, door)) cached(byDoorway, edgeKey(door), () => []).push(tile.card);
      else if (mission.map.pack) outer.add(tile.card);
    }
  }
  const pairs = [...byDoorway.values()].filter((pair): pair is [string, string] => pair.length === 2);
  return { pairs, outer };
}

/** Which rooms are laid, and who can get into them. Drawn tiles may lie anywhere, so they count as one open ground. */
export function* roomSteps(setting: Setting): Steps {
  const { map } = setting.mission;
  const { laid, walked, stood, entered, unlocked, drawing } = FACTS;
  const locked = lockedTiles(setting);
  const { pairs, outer } = doorsOfLayout(setting);
  const drawn = drawnTiles(map);
  const first = must(map.layout[0], "first tile").card;

  for (const { card } of map.layout) yield { gives: laid(card), needs: [] };
  for (const card of drawn)
    yield { gives: laid(card), needs: [drawing], times: card === map.pack?.spare ? MANY : 1 };
  for (const [card, copies] of copiesIn(map)) {
    yield { gives: unlocked(card), needs: [FACTS.strayUnlocked] };
    yield { gives: stood(card), needs: [FACTS.strayJoined, laid(card)] };
    // The first room is not entered, as the survivors start there.
    if (card !== first || copies > 1) yield { gives: entered(card), needs: [stood(card)], times: copies };
  }
  yield { gives: FACTS.strayUnlocked, needs: [FACTS.key] };

  for (const within of [walked, stood]) {
    const ground = within("open ground");
    yield { gives: within(first), needs: [] };
    for (const pair of pairs) {
      const ways = pair.some((card) => locked.has(card)) ? pair.map((card) => [unlocked(card)]) : [[]];
      for (const way of ways) {
        yield { gives: within(pair[0]), needs: [within(pair[1]), ...way] };
        yield { gives: within(pair[1]), needs: [within(pair[0]), ...way] };
      }
    }
    for (const card of new Set([...outer, ...drawn])) {
      const way = locked.has(card) ? [FACTS.someUnlocked] : [];
      yield { gives: ground, needs: [within(card), ...way] };
      yield { gives: within(card), needs: [ground, ...way] };
    }
    yield { gives: drawing, needs: [ground] };
  }
  yield { gives: FACTS.someUnlocked, needs: [FACTS.strayUnlocked] };
}
