import { minBy, sum } from "../../../util/collections.ts";
import { check } from "../rules/actions.ts";
import { leadsOut } from "../rules/mission/escape.ts";
import { stepsOf } from "../rules/survivors/moving.ts";
import { budgetOf } from "../state/ap.ts";
import type { Square } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { itemCard, shotsLeft } from "../state/inventory.ts";
import { survivorProfile } from "../state/models.ts";
import type { Item } from "../state/table.ts";
import { attacksFrom, canMake, intentOf } from "./attacks.ts";
import type { Context } from "./context.ts";
import { startOf } from "./movement.ts";
import { isBane } from "./needs.ts";
import { exposureTo, type Threat } from "./threats.ts";

/** In more haste than this, adrenaline is for running. */
const DASH_HASTE = 1.5;

/** What comes before moving: healing, unjamming, reloading, adrenaline for a hard fight, or dropping a load for one. */
export function itemToUse(context: Context, threats: readonly Threat[]): Intent | undefined {
  const { table, seat, me, here, items, guns, weights } = context;
  const { wounds, extraHealing } = survivorProfile(table, me.id);
  const closing = threats.filter(({ distances, ap }) => distances.to(here) <= ap);
  const isHardPressed = sum(closing.map(({ woundsLeft }) => woundsLeft)) > 2;

  const useOf = (item: Item) => {
    const { heals, ap, gun, takesBothHands } = itemCard(table, item.kind);
    if (takesBothHands && me.foes.length > 0) return "drop";
    if (gun && weights.shoots === "never") return undefined;
    if (item.jammed) return closing.length === 0 || guns.length === 0 ? "unjam" : undefined;
    if (gun)
      return shotsLeft(table, item) === 0 && (guns.length === 0 || isBane(table, item.kind))
        ? "reload"
        : undefined;
    const isDue = heals
      ? me.wounds >= Math.min(heals + extraHealing, wounds - 2)
      : ap &&
        (isHardPressed ||
          ((closing.length > 0 || context.haste > DASH_HASTE) && context.ap === context.costs.use));
    return isDue ? "use" : undefined;
  };
  return items
    .flatMap((item): Intent[] => {
      const type = useOf(item);
      return type ? [{ type, model: me.id, item: item.id }] : [];
    })
    .find((intent) => !check(table, seat, intent));
}

/** At the nearest monster that it can shoot as it stands. */
export function shotAtHand(context: Context, threats: readonly Threat[]): Intent | undefined {
  const { here, ap, costs } = context;
  const exposures = threats.map((threat) => exposureTo(context, threat, here, 0));
  const attack = attacksFrom(context, here, exposures).find(
    (each) => each.gun && canMake(startOf(context), each),
  );
  return attack && ap >= costs.shoot ? intentOf(context, attack) : undefined;
}

/** Rule 53: out by the Exit, or else towards help and away from the monsters. */
export function crawl({ table, graph, me, crew, people, monsters }: Context): Intent | undefined {
  const costAt = (square: Square) => {
    const node = graph.at(square);
    const toHelp = Math.min(...[...crew, ...people].map((helper) => graph.from(helper).to(node)));
    const attacks = monsters.map((monster) => budgetOf(table, monster) + 1 - graph.from(monster).to(node));
    return toHelp + sum(attacks.filter((each) => each > 0));
  };
  const best = minBy(stepsOf(table, me), ({ way, to }) =>
    leadsOut(table, me, way) ? Number.NEGATIVE_INFINITY : costAt(to),
  );
  const pays = best && (leadsOut(table, me, best.way) || costAt(best.to) < costAt(me));
  return pays ? { type: "step", model: me.id, way: best.way } : undefined;
}
