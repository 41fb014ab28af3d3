import { sum } from "../../../util/collections.ts";
import type { Gun } from "../content/cards.ts";
import { noiseOf } from "../rules/survivors/shooting.ts";
import { gunOf, itemCard, shotsLeft } from "../state/inventory.ts";
import type { Item, Table } from "../state/table.ts";
import { hitChance } from "./odds.ts";
import type { Weights } from "./weights.ts";

/** With this many shots in hand, one costs `ammunitionPrice`. With one, it costs nearly twice that. */
const USUAL_STOCK = 6;

export interface ReadyGun extends Gun {
  readonly item: string;
  readonly kind: string;
  readonly shotsLeft: number;
  /** Of a hit, and of one on a square under lights or a flare. */
  readonly chance: number;
  readonly floodlitChance: number;
  /** What a shot costs in ammunition and Dread. */
  readonly price: number;
}

/** The shots that these items hold, in guns and as ammunition. */
export function stockOf(table: Table, items: readonly Item[]): number {
  const shotsIn = (item: Item) => {
    const { gun, reloads } = itemCard(table, item.kind);
    return gun ? shotsLeft(table, item) : Number(reloads === true) * USUAL_STOCK;
  };
  return sum(items.map(shotsIn));
}

/** Those that are loaded and not jammed, the likeliest to hit first. */
export function readyGuns(table: Table, items: readonly Item[], weights: Weights): ReadyGun[] {
  if (weights.shoots === "never") return [];
  const scarcity = (2 * USUAL_STOCK) / (USUAL_STOCK + stockOf(table, items));
  const lightBonus = table.content.rules.darkness?.lightBonus ?? 0;
  const guns = items.flatMap((item) => {
    const gun = !item.jammed && shotsLeft(table, item) > 0 && gunOf(table, item);
    if (!gun) return [];
    const price = weights.ammunitionPrice * scarcity + weights.dreadPrice * noiseOf(table, gun);
    return {
      ...gun,
      item: item.id,
      kind: item.kind,
      shotsLeft: shotsLeft(table, item),
      chance: hitChance(gun),
      floodlitChance: hitChance({ ...gun, hitsOn: gun.hitsOn - lightBonus }),
      price: weights.shoots === "always" ? 0 : price,
    };
  });
  return guns.sort((a, b) => b.chance - a.chance);
}
