import { horror } from "../../../../shared/games/horror/game.ts";
import { lastRoundOf } from "../../../../shared/games/horror/rules/survivors/fallen.ts";
import { siteAt, siteCard } from "../../../../shared/games/horror/rules/survivors/sites.ts";
import {
  facingTo,
  neighbour,
  SIDES,
  type Square,
  sameSquare,
  squareKey,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import {
  itemCard,
  itemName,
  itemsAt,
  itemsOf,
  itemThat,
} from "../../../../shared/games/horror/state/inventory.ts";
import { doorAt } from "../../../../shared/games/horror/state/layout.ts";
import {
  isDown,
  isMonster,
  modelAt,
  monstersOf,
  survivorsOf,
  touch,
} from "../../../../shared/games/horror/state/models.ts";
import { forParty, seatOf } from "../../../../shared/games/horror/state/party.ts";
import type { Door, Item, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import type { Spot } from "../layout.ts";
import { attackOffer, reloadOffer, snapFireOffer, strikeOffer, unjamOffer } from "./combat.ts";
import {
  approachOffer,
  doorOffers,
  swapOffer,
  turnOffer,
  walkOffer,
  walksFor,
  walkUpOffer,
} from "./moves.ts";
import { type Actor, type Offer, offerOf, tileToLay, withDread, withWarning } from "./offer.ts";
import { noiseWarning, stayingWarning } from "./stealth.ts";
import { aimedTalentOffer } from "./talents.ts";

/** The settings that change what a click does. */
export interface PointerMode {
  /** The id of the gun that the player prefers to the best. */
  readonly gun: string | undefined;
  readonly turning: boolean;
  /** Whether a square is being picked for the talent. */
  readonly aiming?: boolean;
}

/** What pointing at a place on the board would do. */
export function offerAt(
  actor: Actor,
  { square, door }: Spot,
  { gun, turning, aiming }: PointerMode,
): Offer | undefined {
  const { table, model } = actor;
  if (tileToLay(actor)) return undefined;
  if (aiming) return gridOf(table).isFloor(square) ? aimedTalentOffer(actor, square) : undefined;
  if (turning) return sameSquare(square, model) ? undefined : turnOffer(actor, facingTo(model, square));
  if (door) return approachOffer(actor, door);
  const other = modelAt(table, square);
  if (other) return isMonster(other) ? strikeOffer(actor, other, gun) : teammateOffer(actor, other);
  const walk = walkOffer(actor, square);
  // The empty ground behind a shut door stands for that door: it is a far bigger target.
  const leadingHere = walk ? undefined : shutDoorBeside(table, square);
  return leadingHere ? approachOffer(actor, leadingHere) : walk;
}

/** Pointing at one of the player's own survivors offers nothing, as that is how to switch to it. */
function teammateOffer(actor: Actor, other: Model): Offer | undefined {
  const { table, seat, model } = actor;
  if (other.id === model.id) return undefined;
  if (isDown(other) && !isDown(model)) {
    return touch(table, model, other)
      ? liftOffer(actor, other)
      : walkUpOffer(actor, other, `Walk up to ${nameOf(table, other.id)}`);
  }
  const canSwap = seatOf(table, other.id) !== seat && walksFor(actor).has(squareKey(other));
  return canSwap ? walkOffer(actor, other) : undefined;
}

function liftOffer(actor: Actor, fallen: Model): Offer {
  const { table, model } = actor;
  const name = nameOf(table, fallen.id);
  return {
    ...offerOf(actor, `Lift ${name}`, { type: "lift", model: model.id, target: fallen.id }),
    detail: `Unless lifted, ${name} dies as round ${lastRoundOf(table, fallen)} ends.`,
  };
}

/** Rule 57. */
function siteOffers(actor: Actor): Offer[] {
  const { table, model } = actor;
  const site = siteAt(table, model);
  if (!site) return [];
  const { name, task, actions, noise = 0 } = siteCard(table, site.kind);
  const needed = forParty(table, actions);
  const offer = offerOf(actor, task, { type: "work", model: model.id });
  const detail = needed > 1 ? `${name}: ${site.progress} of ${needed} done.` : name;
  return [withDread(table, withWarning({ ...offer, detail }, noiseWarning(table, site, noise)), noise)];
}

/** Rule 47: changing places with each teammate alongside, and keeping one's own. */
export function placeOffers(actor: Actor): Offer[] {
  const { table, model } = actor;
  if (!table.content.rules.changePlaces || isDown(model)) return [];
  const swaps = SIDES.flatMap((way) => {
    const other = modelAt(table, neighbour(model, way));
    if (!other || isMonster(other) || !touch(table, model, other)) return [];
    return swapOffer(actor, way, other);
  });
  const on = !model.holdsGround;
  const hold = offerOf(actor, on ? "Hold ground" : "Give way", { type: "holdGround", model: model.id, on });
  const detail = on
    ? "No teammate can change places with this survivor until it moves."
    : "Teammates can change places with this survivor again.";
  return hold.refusal ? swaps : [...swaps, { ...hold, detail }];
}

/** Attacks on adjacent monsters, lifting, seeing to guns, and actions on the survivor's own square. */
export function offersHere(actor: Actor): Offer[] {
  const { table, model } = actor;
  const inReach = monstersOf(table).filter((monster) => touch(table, model, monster));
  const jammed = itemsOf(table, model.id).filter((item) => item.jammed);
  const fallen = survivorsOf(table).filter((other) => isDown(other) && touch(table, model, other));
  const spent = itemThat(table, model.id, "reloads")
    ? itemsOf(table, model.id).filter((item) => item.spent)
    : [];
  return [
    ...inReach.map((monster) => attackOffer(actor, monster)),
    ...fallen.map((other) => liftOffer(actor, other)),
    ...siteOffers(actor),
    ...jammed.map((gun) => unjamOffer(actor, gun)),
    ...spent.map((gun) => reloadOffer(actor, gun)),
    ...(table.unsearched[squareKey(model)]
      ? [offerOf(actor, "Search", { type: "search", model: model.id })]
      : []),
    ...itemsAt(table, model).map(({ id }) =>
      offerOf(actor, `Pick up ${itemName(table, id)}`, { type: "pickUp", model: model.id, item: id }),
    ),
    ...doorOffers(actor),
  ];
}

/** What the survivor can do with an item that it carries. */
export function offersFor(actor: Actor, item: Item): Offer[] {
  const { table, model } = actor;
  const card = itemCard(table, item.kind);
  const held = { model: model.id, item: item.id };
  const neighbours = survivorsOf(table).filter((other) => touch(table, model, other));
  return [
    ...(card.heals || card.ap ? [offerOf(actor, "Use", { type: "use", ...held })] : []),
    ...(card.gun ? [item.jammed ? unjamOffer(actor, item) : snapFireOffer(actor, item)] : []),
    ...(item.spent ? [reloadOffer(actor, item)] : []),
    ...neighbours.map(({ id }) =>
      offerOf(actor, `Pass to ${nameOf(table, id)}`, { type: "pass", ...held, target: id }),
    ),
    offerOf(actor, "Drop", { type: "drop", ...held }),
  ];
}

export function endTurnOffer(actor: Actor): Offer {
  const label = actor.table.content.rules.actTogether ? "Done" : "End turn";
  const offer = offerOf(actor, label, { type: "endTurn", model: actor.model.id });
  return withWarning(offer, stayingWarning(actor.table, actor.model));
}

/** Rule 46: for each of a seat's survivors that is done, while that can be taken back. */
export function resumeOffers(table: Table, seat: number | undefined): Offer[] {
  return Object.keys(table.phase).flatMap((model) => {
    const intent = { type: "resume", model } as const;
    if (seat === undefined || table.winner || horror.check(table, seat, intent)) return [];
    return { label: `Carry on with ${nameOf(table, model)}`, ap: 0, intent };
  });
}

export function layTileOffer(actor: Actor, turns: number): Offer {
  return offerOf(actor, "Lay tile", { type: "layTile", model: actor.model.id, turns });
}

/** Rule 1. It needs no turn, and is offered only when it is allowed. */
export function takeOverOffer(table: Table, seat: number | undefined, model: string): Offer | undefined {
  const intent = { type: "takeOver", model } as const;
  if (seat === undefined || horror.check(table, seat, intent)) return undefined;
  return { label: `Take over ${nameOf(table, model)}`, ap: 0, intent };
}

function shutDoorBeside(table: Table, square: Square): Door | undefined {
  return SIDES.map((side) => doorAt(table, square, side)).find((door) => door && door.state !== "open");
}
