import type { Dice } from "../../../engine/dice.ts";
import { must, times } from "../../../util/collections.ts";
import type { LANDMARKS } from "../content/landmarks.ts";
import type { Content, ItemKind } from "../content/types.ts";
import type { Table } from "./table.ts";

const FRONT_HALL: keyof typeof LANDMARKS = "frontHall";
export const CRIME_LAB: keyof typeof LANDMARKS = "crimeLab";
export const EXIT: keyof typeof LANDMARKS = "exit";
/** With a door on every side it fits anywhere, so it is the spare of last resort, as often as needed. */
const CROSSING: keyof typeof LANDMARKS = "crossing";

export interface TilePack {
  /** Top first. */
  readonly pack: readonly string[];
  readonly spares: readonly string[];
}

/** Rules 8 and 9: the Room Tile Pack as it was shuffled before play. */
export function shuffledTiles(content: Content, dice: Dice): TilePack {
  return dealTiles(content, dice, content.packSize, () => true);
}

/**
 * Deals a pack of `size` from the cards that are left. The Crime Lab lies in the middle third of the full
 * pack and the Exit in its last third. One whose place has been passed goes on top.
 */
function dealTiles(
  { tiles, packSize }: Content,
  dice: Dice,
  size: number,
  isLeft: (card: string) => boolean,
): TilePack {
  const landmarks: string[] = [FRONT_HALL, CRIME_LAB, EXIT, CROSSING];
  const others = Object.keys(tiles).filter((card) => !landmarks.includes(card));
  const spares = dice.shuffle("tiles", others).filter(isLeft);
  const pack = spares.splice(0, size - [CRIME_LAB, EXIT].filter(isLeft).length);
  const third = Math.floor(packSize / 3);
  const placeIn = (card: string, from: number, count: number) => {
    if (!isLeft(card)) return;
    const places = times(count, (index) => from + index);
    const place = must(dice.shuffle(card, places)[0], "place in the pack");
    pack.splice(Math.max(0, place - (packSize - size)), 0, card);
  };
  placeIn(CRIME_LAB, third, packSize - 2 * third);
  placeIn(EXIT, packSize - third, third);
  return { pack, spares };
}

/** What is left of the pack and the spares. */
export function tilesLeft(table: Table, dice: Dice): TilePack {
  const isLeft = (card: string) => !isLaid(table, card);
  // A new seed may put laid tiles among its spares. Its full pack would then have too many cards left, and
  // the count would run out before the Exit came.
  const { pack, spares } = dice.reseeded
    ? dealTiles(table.content, dice, table.packLeft, isLeft)
    : shuffledTiles(table.content, dice);
  return { pack: pack.filter(isLeft), spares: [...spares.filter(isLeft), CROSSING] };
}

export function isLaid(table: Table, card: string): boolean {
  return table.tiles.some((tile) => tile.card === card);
}

export function topItem({ content, deckLeft, itemsDrawn }: Table, dice: Dice): ItemKind {
  const deckWithout = (drawn: readonly ItemKind[]) =>
    Object.entries(content.deck).flatMap(([kind, count]) =>
      times(count - drawn.filter((card) => card === kind).length, () => kind as ItemKind),
    );
  // Copies of a card cannot be told apart, so under a new seed each draw shuffles only the cards that are left.
  const card = dice.reseeded
    ? dice.shuffle(`items:${deckLeft}`, deckWithout(itemsDrawn))[0]
    : dice.shuffle("items", deckWithout([])).at(-deckLeft);
  return must(card, "item card");
}
