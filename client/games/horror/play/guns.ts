import type { Gun } from "../../../../shared/games/horror/content/types.ts";
import { expectedWounds, shotOdds } from "../../../../shared/games/horror/rules/odds.ts";
import { canHit } from "../../../../shared/games/horror/rules/shooting.ts";
import { modelsInLine } from "../../../../shared/games/horror/rules/sight.ts";
import { distance } from "../../../../shared/games/horror/state/geometry.ts";
import { gunOf, itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import { isMonster, monstersOf } from "../../../../shared/games/horror/state/models.ts";
import type { Item, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import type { Actor } from "./offer.ts";

/** The guns that a survivor carries, the best for a shot at this monster first. */
export function gunsForShot({ table, model }: Actor, target: Model): Item[] {
  const [struck = target] = modelsInLine(table, model, target);
  // With a survivor in the way, the best gun is the least harmful.
  const sign = isMonster(struck) ? 1 : -1;
  return rankGuns(table, model, (gun) =>
    canHit(table, model, gun, target) ? [1, sign * expectedWounds(table, gun, struck)] : [0, gun.range],
  );
}

/** Snap Fire has no target yet, so its guns are ranked for the nearest monster, which has to come closer. */
export function gunsForSnapFire({ table, model }: Actor): Item[] {
  const nearest = minBy(monstersOf(table), (monster) => distance(model, monster));
  return rankGuns(table, model, (gun) => [
    nearest ? expectedWounds(table, gun, nearest) : shotOdds(gun).hit,
    gun.range,
  ]);
}

/** The gun that the player chose, unless it is jammed; or else the best. */
export function snapFireGun(actor: Actor, chosen: string | undefined): Item | undefined {
  const working = gunsForSnapFire(actor).filter(({ jammed }) => !jammed);
  return working.find(({ id }) => id === chosen) ?? working[0];
}

/** The highest score comes first, and its second number breaks ties. Jammed guns come last. */
function rankGuns(table: Table, holder: Model, scoreOf: (gun: Gun) => [number, number]): Item[] {
  return itemsOf(table, holder.id)
    .flatMap((item) => {
      const gun = gunOf(table, item);
      return gun ? { item, score: scoreOf(gun) } : [];
    })
    .toSorted(
      (a, b) =>
        Number(a.item.jammed) - Number(b.item.jammed) || b.score[0] - a.score[0] || b.score[1] - a.score[1],
    )
    .map(({ item }) => item);
}
