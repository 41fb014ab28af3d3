import { horror } from "../../../../shared/games/horror/game.ts";
import {
  facingTo,
  SIDES,
  type Square,
  sameSquare,
  squareKey,
} from "../../../../shared/games/horror/state/geometry.ts";
import { itemName, itemsAt, itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import { doorAt } from "../../../../shared/games/horror/state/layout.ts";
import {
  isMonster,
  modelAt,
  monstersOf,
  nameOf,
  survivorsOf,
  touch,
} from "../../../../shared/games/horror/state/models.ts";
import type { Door, Item, Table } from "../../../../shared/games/horror/state/table.ts";
import type { Spot } from "../layout.ts";
import { attackOffer, snapFireOffer, strikeOffer, unjamOffer } from "./combat.ts";
import { approachOffer, doorOffers, turnOffer, walkOffer } from "./moves.ts";
import { type Actor, type Offer, offerOf } from "./offer.ts";

/** The settings that change what a click does. */
export interface PointerMode {
  /** The id of the gun that the player prefers to the best. */
  readonly gun: string | undefined;
  readonly turning: boolean;
}

/** What pointing at a place on the board would do. */
export function offerAt(
  actor: Actor,
  { square, door }: Spot,
  { gun, turning }: PointerMode,
): Offer | undefined {
  const { table, model } = actor;
  if (table.drawn) return undefined;
  if (turning) return sameSquare(square, model) ? undefined : turnOffer(actor, facingTo(model, square));
  if (door) return approachOffer(actor, door);
  const other = modelAt(table, square);
  if (other) return isMonster(other) ? strikeOffer(actor, other, gun) : undefined;
  const walk = walkOffer(actor, square);
  // The empty ground behind a shut door stands for that door: it is a far bigger target.
  const leadingHere = walk ? undefined : shutDoorBeside(table, square);
  return leadingHere ? approachOffer(actor, leadingHere) : walk;
}

/** Attacks on adjacent monsters, unjamming, and actions on the survivor's own square. */
export function offersHere(actor: Actor): Offer[] {
  const { table, model } = actor;
  const inReach = monstersOf(table).filter((monster) => touch(table, model, monster));
  const jammed = itemsOf(table, model.id).filter((item) => item.jammed);
  return [
    ...inReach.map((monster) => attackOffer(actor, monster)),
    ...jammed.map((gun) => unjamOffer(actor, gun)),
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
  const card = table.content.items[item.kind];
  const held = { model: model.id, item: item.id };
  const neighbours = survivorsOf(table).filter((other) => touch(table, model, other));
  return [
    ...(card.heals || card.ap ? [offerOf(actor, "Use", { type: "use", ...held })] : []),
    ...(card.gun ? [item.jammed ? unjamOffer(actor, item) : snapFireOffer(actor, item)] : []),
    ...neighbours.map(({ id }) =>
      offerOf(actor, `Pass to ${nameOf(table, id)}`, { type: "pass", ...held, target: id }),
    ),
    offerOf(actor, "Drop", { type: "drop", ...held }),
  ];
}

export function endTurnOffer(actor: Actor): Offer {
  return offerOf(actor, "End turn", { type: "endTurn", model: actor.model.id });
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
