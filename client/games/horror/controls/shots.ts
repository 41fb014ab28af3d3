import type { ItemCard } from "../../../../shared/games/horror/content/cards.ts";
import { canSee } from "../../../../shared/games/horror/rules/board/sight.ts";
import { aimedGun } from "../../../../shared/games/horror/rules/survivors/shooting.ts";
import { distance } from "../../../../shared/games/horror/state/geometry.ts";
import { gunOf, itemCard, shotsLeft } from "../../../../shared/games/horror/state/inventory.ts";
import { isShape, monstersOf } from "../../../../shared/games/horror/state/models.ts";
import type { Item, Model } from "../../../../shared/games/horror/state/table.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { shotOffer, strikeOffer } from "./combat.ts";
import { gunsForShot } from "./guns.ts";
import type { Actor, Offer } from "./offer.ts";

/** What one gun would do to one monster. */
export interface GunOdds {
  readonly item: Item;
  readonly card: ItemCard;
  /** Of a hit. Undefined if it cannot make the shot. */
  readonly chance?: number;
  /** The wounds of a hit, or why there can be none. */
  readonly note: string;
}

/** Each gun that the survivor carries, the best first. Of two that are alike, only one is listed: `fired`, if it is either. */
export function gunOddsOn(actor: Actor, target: Model, fired?: string): GunOdds[] {
  const { table, model } = actor;
  const guns = gunsForShot(actor, target).map((item) => {
    const { odds, aim } = shotOffer(actor, target, item);
    const note = aim
      ? pluralize(aimedGun(table, model, item.id, aim.struck).wounds, "wound")
      : hindranceOf(actor, item, target);
    return { item, card: itemCard(table, item.kind), chance: odds?.[0]?.chance, note };
  });
  return guns.filter((gun) => {
    const alike = guns.filter(({ card, note }) => card === gun.card && note === gun.note);
    return gun === (alike.find(({ item }) => item.id === fired) ?? alike[0]);
  });
}

function hindranceOf({ table, model }: Actor, item: Item, target: Model): string {
  if (item.jammed) return "Jammed";
  if (shotsLeft(table, item) === 0) return "Empty";
  return distance(model, target) > (gunOf(table, item)?.range ?? 0) ? "Out of range" : "No shot";
}

/** The gun that an offer fires. */
export function gunIn({ intent }: Offer): string | undefined {
  return intent?.type === "shoot" ? intent.item : undefined;
}

/** The monsters with nobody in front that a click would shoot, each with the odds of the gun that it would fire. */
export function openShots(actor: Actor, chosenGun: string | undefined) {
  const { table, model } = actor;
  return monstersOf(table)
    .filter((monster) => canSee(table, model, monster) && !isShape(table, monster))
    .flatMap((target) => {
      const offer = strikeOffer(actor, target, chosenGun);
      const [gun, [hit] = []] = [table.items[gunIn(offer) ?? ""], offer.odds];
      return gun && hit && offer.aim?.struck.id === target.id
        ? { target, card: itemCard(table, gun.kind), chance: hit.chance }
        : [];
    });
}
