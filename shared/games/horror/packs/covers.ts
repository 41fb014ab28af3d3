import type { PackMission } from "../../../engine/packs.ts";
import { must } from "../../../util/collections.ts";
import type { TileCard } from "../content/cards.ts";
import type { Mission } from "../content/mission.ts";
import type { Pack } from "../content/pack.ts";
import { MISSIONS } from "./catalogue.ts";

const ROOMS_ON_COVER = 3;

/** All that a mission's picture is drawn from, so that a list can show it without the pack. */
export interface Cover {
  readonly look: Mission["look"];
  /** The most telling first. */
  readonly rooms: readonly TileCard[];
}

function namedRoomsOf({ map: { layout, pack } }: Mission): string[] {
  return [...(pack?.landmarks.map(({ tile }) => tile) ?? []), ...layout.map(({ card }) => card)].reverse();
}

/** The rooms that the fewest of our missions name come first, so that two missions of one place look different. */
export function coverOf({ tiles }: Pack, mission: Mission): Cover {
  const named = Object.values(MISSIONS).flatMap((each) => namedRoomsOf(each.mission));
  const uses = (card: string) => named.filter((each) => each === card).length;
  const own = namedRoomsOf(mission).sort((a, b) => uses(a) - uses(b));
  const rooms = [...new Set([...own, ...(mission.map.pack?.tiles ?? [])])].slice(0, ROOMS_ON_COVER);
  return { look: mission.look, rooms: rooms.map((card) => must(tiles[card], `tile ${card}`)) };
}

export function missionsOf(pack: Pack): PackMission<Cover>[] {
  return Object.entries(pack.missions).map(([id, mission]) => ({
    id,
    name: mission.name,
    goal: mission.goal,
    options: { scenario: id },
    cover: coverOf(pack, mission),
  }));
}
