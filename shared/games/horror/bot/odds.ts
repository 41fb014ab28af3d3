import { cached } from "../../../util/cache.ts";
import type { Gun } from "../content/cards.ts";
import { modifierOf } from "../rules/survivors/hand-to-hand.ts";
import { fightOdds, shotOdds } from "../rules/survivors/odds.ts";
import { isSpared } from "../rules/world/harm.ts";
import { type Facing, neighbour } from "../state/geometry.ts";
import { isDown } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";

/** The rules compute odds by enumerating every roll, which is too slow to repeat. */
const shots = new Map<number, number>();

export function hitChance(gun: Gun): number {
  return cached(shots, gun.hitsOn, () => shotOdds(gun).hit);
}

/** The chances that one attack wounds the monster, and that it wounds the survivor. */
interface Exchange {
  readonly wins: number;
  readonly loses: number;
}

/** By who attacks, and from where. */
export type MeleeOdds = Readonly<Record<"attack" | "rearAttack" | "defence" | "rearDefence", Exchange>>;

const meleeOdds = new WeakMap<Table["content"], Map<string, MeleeOdds>>();

export function meleeOddsOf(table: Table, survivor: Model, monster: Model): MeleeOdds {
  const state = `${modifierOf(table, survivor)} ${isDown(survivor)} ${isSpared(table, survivor)}`;
  const known = cached(meleeOdds, table.content, () => new Map<string, MeleeOdds>());
  return cached(known, `${monster.kind} ${survivor.id} ${state}`, () => {
    const north = { ...monster, ...neighbour(survivor, "N") };
    const attack = (facing: Facing): Exchange => {
      const { win, lose } = fightOdds(table, survivor, { ...north, facing });
      return { wins: win, loses: lose };
    };
    const defence = (facing: Facing): Exchange => {
      const { win, lose } = fightOdds(table, north, { ...survivor, facing });
      return { wins: lose, loses: win };
    };
    return { attack: attack("S"), rearAttack: attack("N"), defence: defence("N"), rearDefence: defence("S") };
  });
}

/** The chance of a kill, and the expected hits and attempts, when attacking until the kill or the last attempt. */
export interface AttackSeries {
  readonly kills: number;
  readonly hits: number;
  readonly tries: number;
}

const seriesByChance = new Map<number, AttackSeries[][]>();

/** By dynamic programming over the hits needed and the attempts left. */
export function attackSeries(chance: number, hitsNeeded: number, tries: number): AttackSeries {
  if (hitsNeeded === 0 || tries === 0) return { kills: Number(hitsNeeded === 0), hits: 0, tries: 0 };
  const byHits = cached(seriesByChance, chance, () => []);
  byHits[hitsNeeded] ??= [];
  const byTries = byHits[hitsNeeded];
  byTries[tries] ??= seriesAfter(chance, chance, hitsNeeded, tries);
  return byTries[tries];
}

/** A series of at least one attempt, whose first has a chance of its own. */
export function seriesAfter(first: number, chance: number, hitsNeeded: number, tries: number): AttackSeries {
  const hit = attackSeries(chance, hitsNeeded - 1, tries - 1);
  const miss = attackSeries(chance, hitsNeeded, tries - 1);
  const mean = (of: keyof AttackSeries) => first * hit[of] + (1 - first) * miss[of];
  return { kills: mean("kills"), hits: first + mean("hits"), tries: 1 + mean("tries") };
}
