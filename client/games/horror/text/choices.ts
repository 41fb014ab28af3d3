import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { legalTurns } from "../../../../shared/games/horror/rules/board/laying.ts";
import { canSee } from "../../../../shared/games/horror/rules/board/sight.ts";
import { exposedShape } from "../../../../shared/games/horror/rules/world/shapes.ts";
import { edgeKey, FACINGS, SIDES } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { itemName, itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import { cellOf, doorwayOf, tileAt } from "../../../../shared/games/horror/state/layout.ts";
import { isDown, monstersOf, survivorsOf, touch } from "../../../../shared/games/horror/state/models.ts";
import { planOf } from "../../../../shared/games/horror/state/plan.ts";
import type { DrawnTile, Table } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { keyedBy } from "../../../../shared/util/collections.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { chargeOffer, shotOffer } from "../controls/combat.ts";
import { gunsForShot, gunsForSnapFire, isReady } from "../controls/guns.ts";
import { type HordeActor, hordeOffers, hordeWalkOffers } from "../controls/horde.ts";
import { toolsOf } from "../controls/horde-threat.ts";
import { bearingOf, doorName, featuresOf, placeOf, roomName } from "../controls/labels.ts";
import { layTileOffer, offersFor, offersHere, placeOffers } from "../controls/menus.ts";
import { approachOffer, turnOffer, walkOffer, walksFor, walkUpOffer } from "../controls/moves.ts";
import { type Actor, type Offer, tileToLay, withWarning } from "../controls/offer.ts";
import { dangerOf } from "../controls/outlook.ts";
import { talentOffers } from "../controls/talents.ts";

/* The canvas's offers, with labels that name their squares. */

export interface Choices {
  readonly title: string;
  readonly offers: readonly Offer[];
  /** Starts collapsed, because the list is long. */
  readonly folded?: boolean;
}

const NEAR_AP = 2;
const LONG_LIST = 8;

/** All that a survivor can do but end its turn, the most pressing first. */
export const survivorChoices = memo((actor: Actor): Choices[] => {
  const drawn = tileToLay(actor);
  if (drawn) return [{ title: "Lay the tile", offers: tileOffers(actor, drawn) }];
  const [here, walks, talents] = [offersHere(actor), walkOffers(actor), talentOffers(actor)];
  const charges = monstersOf(actor.table).flatMap((monster) => chargeOffer(actor, monster) ?? []);
  const ofType = (...types: string[]) => here.filter(({ intent }) => types.includes(intent?.type ?? ""));
  return [
    { title: "Fight", offers: [...ofType("attack"), ...shotOffers(actor), ...charges] },
    { title: "Help", offers: [...ofType("lift"), ...rescueOffers(actor)] },
    { title: "On this square", offers: ofType("work", "search", "pickUp", "door") },
    { title: "Talent", offers: talents, folded: talents.length > LONG_LIST },
    { title: "Doors in reach", offers: farDoorOffers(actor) },
    { title: "Walk", offers: walks.filter(({ ap }) => ap <= NEAR_AP) },
    { title: "Walk further", offers: walks.filter(({ ap }) => ap > NEAR_AP), folded: true },
    { title: "Turn", offers: turnOffers(actor) },
    { title: "Teammates", offers: placeOffers(actor) },
    { title: "Items", offers: itemOffers(actor) },
  ].filter(({ offers }) => offers.length > 0);
});

export function hordeActorChoices(hordeActor: HordeActor): Choices[] {
  const { table } = hordeActor;
  const offers = hordeOffers(hordeActor).map((offer) => ({
    ...offer,
    detail: offer.detail ?? (offer.square && placeOf(table, offer.square)),
  }));
  const walks = hordeWalkOffers(hordeActor).map((offer) =>
    offer.aim ? offer : { ...offer, label: `Walk to ${placeOf(table, offer.square)}` },
  );
  return [
    { title: hordeTitle(table), offers },
    { title: "Walk further", offers: walks },
    ...toolsOf(table).map(({ label, threat, offers, refusal }) => ({
      title: label,
      offers: refusal ? [{ label, ap: 0, threat, refusal }] : offers,
      folded: offers.length > LONG_LIST,
    })),
  ].filter((group) => group.offers.length > 0);
}

function hordeTitle(table: Table): string {
  if (table.arrivals) return "Place the monster";
  if (exposedShape(table)) return "Reveal the Shape";
  return table.hordeTurn ? "Before the monsters act" : "Move the monster";
}

function tileOffers(actor: Actor, drawn: DrawnTile): Offer[] {
  const { table } = actor;
  return legalTurns(table, drawn).map((turns) => {
    const tile = { ...drawn, turns };
    const doors = keyedBy(planOf(table.content, tile).doors, edgeKey);
    const sides = SIDES.flatMap((side) => {
      const door = doors[edgeKey(doorwayOf(drawn.cell, side))];
      return door ? `${COMPASS[side]}${door.state === "locked" ? " (locked)" : ""}` : [];
    });
    return {
      ...layTileOffer(actor, turns),
      label: `Lay ${roomName(table, tile)} turned ${turns * 90}°`,
      detail: `Doors: ${formatList(sides)}`,
    };
  });
}

/** A monster in sight but out of range is listed too, with the reason. The best gun for each comes first. */
function shotOffers(actor: Actor): Offer[] {
  const { table, model } = actor;
  return monstersOf(table)
    .filter((monster) => canSee(table, model, monster))
    .flatMap((monster) =>
      gunsForShot(actor, monster)
        .filter((gun) => isReady(table, gun))
        .map((gun) => ({
          ...shotOffer(actor, monster, gun),
          label: `Shoot ${nameOf(table, monster.id)} with ${itemName(table, gun.id)}`,
        })),
    );
}

function rescueOffers(actor: Actor): Offer[] {
  const { table, model } = actor;
  return survivorsOf(table)
    .filter((other) => isDown(other) && !isDown(model) && !touch(table, model, other))
    .map((other) => walkUpOffer(actor, other, `Walk up to ${nameOf(table, other.id)}`))
    .filter(({ refusal }) => !refusal);
}

function farDoorOffers(actor: Actor): Offer[] {
  const { table } = actor;
  return Object.values(table.doors)
    .filter(({ state }) => state !== "open")
    .flatMap((door) => {
      const offer = approachOffer(actor, door);
      const end = offer.path?.at(-1);
      const worksIt = offer.intent?.type === "walk" && offer.intent.end;
      return end && worksIt ? { ...offer, label: `${offer.label}: ${doorName(table, end, door)}` } : [];
    });
}

function walkOffers(actor: Actor): Offer[] {
  const { table, model } = actor;
  return [...walksFor(actor).values()].flatMap(({ to, facing }) => {
    const offer = walkOffer(actor, to);
    if (!offer) return [];
    const place = placeOf(table, to);
    const onFoot = model.foes.length > 0 ? `Break away to ${place}` : `Walk to ${place}`;
    const label = isDown(model) ? `Crawl to ${place}` : onFoot;
    const swaps = (offer.swaps ?? []).map(({ id }) => `changing places with ${nameOf(table, id)}`);
    return {
      ...withWarning(offer, dangerOf(actor, offer)),
      label: tileAt(table, cellOf(to)) ? label : offer.label,
      detail: [
        bearingOf(model, to),
        `facing ${COMPASS[offer.facing ?? facing]}`,
        ...swaps,
        ...featuresOf(table, to),
      ].join("; "),
    };
  });
}

function turnOffers(actor: Actor): Offer[] {
  return FACINGS.map((facing) => turnOffer(actor, facing)).filter(({ refusal }) => !refusal);
}

function itemOffers(actor: Actor): Offer[] {
  const { table, model } = actor;
  const bestGunFirst = new Set([...gunsForSnapFire(actor), ...itemsOf(table, model.id)]);
  return [...bestGunFirst].flatMap((item) => {
    const name = itemName(table, item.id);
    return offersFor(actor, item).map((offer) =>
      offer.label.includes(name) ? offer : { ...offer, label: `${name}: ${offer.label}` },
    );
  });
}
