import type { Dice } from "../../../engine/dice.ts";
import { must, times } from "../../../util/collections.ts";
import type { TilePack } from "../content/mission.ts";
import { isLaid } from "./layout.ts";
import type { Table } from "./table.ts";

export interface DealtTiles {
  /** Top first. */
  readonly pack: readonly string[];
  readonly spares: readonly string[];
}

/** Rules 8 and 9: the Room Tile Pack as it was shuffled before play. */
export function shuffledTiles(pack: TilePack, dice: Dice): DealtTiles {
  return dealTiles(pack, dice, pack.size, () => true);
}

/**
 * Deals a pack of `count` from the cards that are left. Each landmark lies in its third of the full pack, and one
 * whose place has been passed goes on top.
 */
function dealTiles(
  { tiles, landmarks, size }: TilePack,
  dice: Dice,
  count: number,
  isLeft: (card: string) => boolean,
): DealtTiles {
  const toCome = landmarks.filter(({ tile }) => isLeft(tile));
  const spares = dice.shuffle("tiles", tiles).filter(isLeft);
  const pack = spares.splice(0, count - toCome.length);
  const third = Math.floor(size / 3);
  const spans = {
    top: [0, third],
    middle: [third, size - 2 * third],
    bottom: [size - third, third],
  } as const;
  for (const landmark of toCome) {
    const [from, length] = spans[landmark.third];
    const places = times(Math.max(1, length), (index) => from + index);
    const place = must(dice.shuffle(landmark.tile, places)[0], "place in the pack");
    pack.splice(Math.max(0, place - (size - count)), 0, landmark.tile);
  }
  return { pack, spares };
}

/** What is left of the pack and the spares. */
export function tilesLeft(table: Table, dice: Dice): DealtTiles {
  const whole = must(table.content.mission.map.pack, "pack of tiles");
  const isLeft = (card: string) => !isLaid(table, card);
  // A new seed may put laid tiles among its spares. Its full pack would then have too many cards left, and
  // the count would run out before the last landmark came.
  const { pack, spares } = dice.reseeded
    ? dealTiles(whole, dice, table.packLeft, isLeft)
    : shuffledTiles(whole, dice);
  return { pack: pack.filter(isLeft), spares: [...spares.filter(isLeft), whole.spare] };
}

/** The landmarks that are still in the pack, in the order that they will come. */
export function landmarksToCome(layout: Pick<Table, "content" | "tiles">): string[] {
  const { landmarks = [] } = layout.content.mission.map.pack ?? {};
  return landmarks.map(({ tile }) => tile).filter((tile) => !isLaid(layout, tile));
}
