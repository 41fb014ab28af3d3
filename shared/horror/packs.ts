import { must, times } from "../collections.ts";
import type { Dice } from "../dice.ts";
import type { LANDMARKS } from "./content/landmarks.ts";
import type { Content, ItemKind } from "./content/types.ts";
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
export function shuffledTiles({ tiles, packSize }: Content, dice: Dice): TilePack {
  const landmarks: string[] = [FRONT_HALL, CRIME_LAB, EXIT, CROSSING];
  const others = Object.keys(tiles).filter((card) => !landmarks.includes(card));
  const shuffled = dice.shuffle("tiles", others);
  const pack = shuffled.slice(0, packSize - 2);
  const third = Math.floor(packSize / 3);
  const placeIn = (card: string, from: number, count: number) => {
    const places = times(count, (index) => from + index);
    pack.splice(must(dice.shuffle(card, places)[0], "place in the pack"), 0, card);
  };
  placeIn(CRIME_LAB, third, packSize - 2 * third);
  placeIn(EXIT, packSize - third, third);
  return { pack, spares: shuffled.slice(packSize - 2) };
}

/** What is left of the pack and the spares. */
export function tilesLeft(table: Table, dice: Dice): TilePack {
  const { pack, spares } = shuffledTiles(table.content, dice);
  const isLeft = (card: string) => !isLaid(table, card);
  return { pack: pack.filter(isLeft), spares: [...spares.filter(isLeft), CROSSING] };
}

export function isLaid(table: Table, card: string): boolean {
  return table.tiles.some((tile) => tile.card === card);
}

export function topItem({ content, deckLeft }: Table, dice: Dice): ItemKind {
  const cards = Object.entries(content.deck).flatMap(([kind, count]) => times(count, () => kind as ItemKind));
  return must(dice.shuffle("items", cards).at(-deckLeft), "item card");
}
