import { forbid } from "../../../../shared/engine/refusal.ts";
import { modelsInLine } from "../../../../shared/games/horror/rules/board/sight.ts";
import { isRearAttack } from "../../../../shared/games/horror/rules/survivors/hand-to-hand.ts";
import { fightOdds, shotOdds, unjamOdds } from "../../../../shared/games/horror/rules/survivors/odds.ts";
import { aimedGun, noiseOf } from "../../../../shared/games/horror/rules/survivors/shooting.ts";
import { chainOf } from "../../../../shared/games/horror/rules/world/bursting.ts";
import { isSpared } from "../../../../shared/games/horror/rules/world/harm.ts";
import { FACINGS, neighbour, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { gunOf, itemName, shotsLeft } from "../../../../shared/games/horror/state/inventory.ts";
import { isMonster, isShape, touch } from "../../../../shared/games/horror/state/models.ts";
import type { Item, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import { forecast } from "./forecast.ts";
import { gunsForShot, isReady } from "./guns.ts";
import { walksFor, walkThen } from "./moves.ts";
import { type Actor, type Offer, offerOf, sentences, withDread, withWarning } from "./offer.ts";
import { noiseWarning } from "./stealth.ts";

/** What pointing at a monster means: a shot if there is one, or else a fight. With no working gun, it walks there. */
export function strikeOffer(actor: Actor, target: Model, chosenGun: string | undefined): Offer {
  const { table, model } = actor;
  if (isShape(table, target)) return shapeOffer(actor, target);
  const shot = preferredShot(actor, target, chosenGun);
  if (touch(table, model, target)) return shot && !shot.refusal ? shot : attackOffer(actor, target);
  const isArmed = gunsForShot(actor, target).some((gun) => isReady(table, gun));
  return (isArmed ? shot : chargeOffer(actor, target)) ?? shot ?? attackOffer(actor, target);
}

/** Rule 49. It is always refused, and says why. */
function shapeOffer({ table }: Actor, shape: Model): Offer {
  return {
    label: nameOf(table, shape.id),
    ap: 0,
    detail: "Something heard in the dark. It may be nothing, or several monsters.",
    refusal: forbid(49, "A Shape cannot be shot or attacked until light shows what it is"),
  };
}

/** The cheapest walk that ends in an attack on a monster that the survivor does not touch yet, if there is one. */
export function chargeOffer(actor: Actor, target: Model): Offer | undefined {
  const { table, model } = actor;
  if (model.foes.length > 0 || touch(table, model, target)) return undefined;
  const charges = FACINGS.flatMap((way) => {
    const walk = walksFor(actor).get(squareKey(neighbour(target, way)));
    if (!walk) return [];
    const { there, isStopped } = forecast(actor, walk.legs);
    const attack = attackOffer(there, target);
    return isStopped || attack.refusal ? [] : walkThen(actor, walk, attack);
  });
  const charge = minBy(charges, ({ ap }) => ap);
  return charge && { ...charge, label: `Walk up and attack ${nameOf(table, target.id)}` };
}

/** With the gun that the player chose, if it can make the shot; or else with the best. */
function preferredShot(actor: Actor, target: Model, chosenGun: string | undefined): Offer | undefined {
  const guns = gunsForShot(actor, target);
  const chosen = guns.find(({ id }) => id === chosenGun);
  const shot = chosen && shotOffer(actor, target, chosen);
  if (shot && !shot.refusal) return { ...shot, detail: `Your chosen gun. ${shot.detail}` };
  return guns[0] && shotOffer(actor, target, guns[0]);
}

export function shotOffer(actor: Actor, target: Model, item: Item): Offer {
  const { table, model } = actor;
  const intent = { type: "shoot", model: model.id, item: item.id, target: target.id } as const;
  const offer = offerOf(actor, `Shoot ${nameOf(table, target.id)}`, intent);
  const [struck] = modelsInLine(table, model, target);
  if (offer.refusal || !struck) return offer;
  const gun = aimedGun(table, model, item.id, struck);
  const { hit, miss, jam } = shotOdds(gun);
  const name = nameOf(table, struck.id);
  const warning = isMonster(struck)
    ? `${name} is in front, and takes the shot.`
    : `Friendly fire: ${name} is in front, and takes the shot.`;
  const needs = `${itemName(table, item.id)}: ${gun.hitsOn} or more on two dice`;
  const shot: Offer = {
    ...offer,
    detail: gun.shots ? `${needs}. ${pluralize(shotsLeft(table, item), "shot")} left.` : needs,
    warning: struck.id === target.id ? undefined : warning,
    aim: { at: target, struck },
    odds: [
      { outcome: "Hit", chance: hit, tone: "good" },
      { outcome: "Miss", chance: miss, tone: "plain" },
      { outcome: "Jam", chance: jam, tone: "bad" },
    ],
  };
  const noise = noiseOf(table, gun);
  const risks = sentences(burstWarning(table, struck), noiseWarning(table, model, noise));
  return withDread(table, withWarning(shot, risks), noise);
}

export function attackOffer(actor: Actor, target: Model): Offer {
  const { table, model } = actor;
  const intent = { type: "attack", model: model.id, target: target.id } as const;
  const offer = offerOf(actor, `Attack ${nameOf(table, target.id)}`, intent);
  if (offer.refusal) return offer;
  return withWarning({ ...offer, ...fightPreview(table, model, target) }, burstWarning(table, target));
}

export function fightPreview(
  table: Table,
  model: Model,
  target: Model,
): Pick<Offer, "detail" | "aim" | "odds"> {
  const { win, tie, lose } = fightOdds(table, model, target);
  return {
    detail: describeFight(table, model, target),
    aim: { at: target, struck: target },
    odds: [
      { outcome: "Win", chance: win, tone: "good" },
      { outcome: "Tie", chance: tie, tone: "plain" },
      { outcome: "Lose", chance: lose, tone: "bad" },
    ],
  };
}

/** Rules 25, 26 and 52. */
function describeFight(table: Table, attacker: Model, defender: Model): string {
  const kind = isRearAttack(attacker, defender) ? "Rear attack" : "Hand-to-hand";
  const { teeth } = table.content.rules;
  return teeth && isMonster(attacker)
    ? `${kind}: a monster that loses is only held off, unless it is beaten by ${teeth.margin} or more`
    : `${kind}: the lower total takes a wound`;
}

/** Rule 57: whom a monster would wound by dying where it stands. */
function burstWarning(table: Table, target: Model): string | undefined {
  const wounded = [...chainOf(table, target).keys()].filter((model) => !isSpared(table, model));
  if (wounded.length === 0) return undefined;
  const names = formatList(wounded.map(({ id }) => nameOf(table, id)));
  return `If ${nameOf(table, target.id)} dies, it bursts and wounds ${names}.`;
}

export function unjamOffer(actor: Actor, gun: Item): Offer {
  const { cleared, stuck, broken } = unjamOdds(actor.table, actor.model);
  const label = `Unjam ${itemName(actor.table, gun.id)}`;
  return {
    ...offerOf(actor, label, { type: "unjam", model: actor.model.id, item: gun.id }),
    odds: [
      { outcome: "Clears", chance: cleared, tone: "good" },
      { outcome: "Sticks", chance: stuck, tone: "plain" },
      { outcome: "Breaks", chance: broken, tone: "bad" },
    ],
  };
}

export function reloadOffer(actor: Actor, gun: Item): Offer {
  const { table, model } = actor;
  const intent = { type: "reload", model: model.id, item: gun.id } as const;
  return {
    ...offerOf(actor, `Reload ${itemName(table, gun.id)}`, intent),
    detail: `Fills it from ${shotsLeft(table, gun)} to ${gunOf(table, gun)?.shots} shots, and uses the ammunition up.`,
  };
}

export function snapFireOffer(actor: Actor, gun: Item): Offer {
  return {
    ...offerOf(actor, "Snap Fire", { type: "snapFire", model: actor.model.id, item: gun.id }),
    detail: `${itemName(actor.table, gun.id)}: one shot at the first monster to act in the torch beam and in range. Stepping or turning loses it.`,
  };
}
