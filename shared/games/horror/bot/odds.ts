import { cached } from "../../../util/cache.ts";
import type { Gun } from "../content/cards.ts";
import { modifierOf } from "../rules/survivors/hand-to-hand.ts";
import { fightOdds, shotOdds } from "../rules/survivors/odds.ts";
import { neighbour } from "../state/geometry.ts";
import { profileOf } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";

/** The rules compute odds by enumerating every roll, which is too slow to repeat. */
const shots = new Map<number, number>();

export function hitChance(gun: Gun): number {
  return cached(shots, gun.hitsOn, () => shotOdds(gun).hit);
}

/** One attack between a survivor and a monster, whichever makes it. */
export interface MeleeOdds {
  readonly wins: number;
  readonly loses: number;
  readonly losesFromBehind: number;
}

const meleeOdds = new Map<string, MeleeOdds>();

export function meleeOddsOf(table: Table, survivor: Model, monster: Model): MeleeOdds {
  const { dice, modifier } = profileOf(table, monster);
  const key = `${dice} ${modifier} ${profileOf(table, survivor).dice} ${modifierOf(table, survivor)}`;
  return cached(meleeOdds, key, () => {
    const attacker = { ...monster, ...neighbour(survivor, "N") };
    const { win, lose } = fightOdds(table, attacker, { ...survivor, facing: "N" });
    const behind = fightOdds(table, attacker, { ...survivor, facing: "S" });
    return { wins: lose, loses: win, losesFromBehind: behind.win };
  });
}

/** The chance of a kill, and the expected hits and attempts, when attacking until the kill or the last attempt. */
interface AttackSeries {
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
  if (!byTries[tries]) {
    const hit = attackSeries(chance, hitsNeeded - 1, tries - 1);
    const miss = attackSeries(chance, hitsNeeded, tries - 1);
    const mean = (of: keyof AttackSeries) => chance * hit[of] + (1 - chance) * miss[of];
    byTries[tries] = { kills: mean("kills"), hits: chance + mean("hits"), tries: 1 + mean("tries") };
  }
  return byTries[tries];
}
