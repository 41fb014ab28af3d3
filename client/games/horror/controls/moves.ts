import { type Refusal, refuse } from "../../../../shared/engine/refusal.ts";
import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { type Walk, walksOf } from "../../../../shared/games/horror/rules/survivors/reach.ts";
import {
  distance,
  edgeKey,
  edgeOf,
  FACINGS,
  type Facing,
  facingTo,
  SIDES,
  type Side,
  type Square,
  squareKey,
  squaresBeside,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import type { DoorAction, IntentOf, WalkIntent } from "../../../../shared/games/horror/state/intents.ts";
import { itemName, itemsAt } from "../../../../shared/games/horror/state/inventory.ts";
import { doorAt, emptyCellBehind, isExitDoor } from "../../../../shared/games/horror/state/layout.ts";
import type { Door, DoorState, Table } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { type Actor, type Offer, offerOf } from "./offer.ts";

/** What is offered for a door in each state. Pointing at the door means the first. */
const DOOR_MENU: Record<DoorState, readonly [DoorAction, ...DoorAction[]]> = {
  open: ["close"],
  closed: ["open", "block"],
  blocked: ["unblock"],
  locked: ["unlock"],
};

const DOOR_TEXT: Record<DoorAction, { readonly label: string; readonly noAp: string }> = {
  open: { label: "Open door", noAp: "That leaves no AP to open it." },
  close: { label: "Close door", noAp: "That leaves no AP to close it." },
  unlock: { label: "Unlock door", noAp: "That leaves no AP to unlock it." },
  block: { label: "Block door", noAp: "That leaves no AP to block it." },
  unblock: { label: "Unblock door", noAp: "That leaves no AP to unblock it." },
};

export const walksFor = memo(({ table, model, ap }: Actor) => walksOf(table, model, ap));

/** Undefined where there is nothing to stand on. */
export function walkOffer(actor: Actor, square: Square): Offer | undefined {
  const { table, model } = actor;
  const walk = walksFor(actor).get(squareKey(square));
  const isInside = gridOf(table).isFloor(square);
  if (walk) {
    const label = !isInside ? "Escape" : model.foes.length > 0 ? "Break away" : "Walk here";
    return { ...along(actor, walk), label, detail: findsAt(table, square) };
  }
  if (!isInside) return undefined;
  if (distance(model, square) > 1) return outOfReach(actor, "Walk here");
  return offerOf(actor, "Walk here", { type: "step", model: model.id, way: facingTo(model, square) });
}

export function turnOffer(actor: Actor, facing: Facing): Offer {
  const offer = offerOf(actor, `Face ${COMPASS[facing]}`, {
    type: "turn",
    model: actor.model.id,
    facing,
  });
  return offer.refusal ? offer : { ...offer, facing, warning: movingWarning(actor) };
}

/** Why the survivor can face no other way just now. */
export function turnRefusal(actor: Actor): Refusal | undefined {
  const refusals = FACINGS.filter((facing) => facing !== actor.model.facing).map(
    (facing) => turnOffer(actor, facing).refusal,
  );
  return refusals.every(Boolean) ? refusals[0] : undefined;
}

/** All that can be done to the doors on the edges of the survivor's own square. */
export function doorOffers(actor: Actor): Offer[] {
  return SIDES.flatMap((side) => {
    const door = doorAt(actor.table, actor.model, side);
    return door ? DOOR_MENU[door.state].map((action) => workOffer(actor, door, side, action)) : [];
  });
}

/** Walks to the door, if need be, and gets it one stage nearer to open. */
export function approachOffer(actor: Actor, door: Door): Offer {
  const [action] = DOOR_MENU[door.state];
  const work = (there: Actor) => {
    const side = SIDES.find((each) => edgeKey(edgeOf(there.model, each)) === edgeKey(door));
    return side && workOffer(there, door, side, action);
  };
  const walks = squaresBeside(door).flatMap((square) => walksFor(actor).get(squareKey(square)) ?? []);
  const walk = minBy(walks, ({ ap }) => ap);
  const fromHere = work(actor);
  if (fromHere || !walk) return fromHere ?? outOfReach(actor, DOOR_TEXT[action].label);

  const onArrival = work(after(actor, walk));
  const approach = along(actor, walk);
  if (!onArrival || onArrival.refusal) {
    const warning = walk.ap === actor.ap ? DOOR_TEXT[action].noAp : onArrival?.refusal?.message;
    return { ...approach, label: "Walk to the door", warning };
  }
  return walkThen(actor, walk, onArrival);
}

/** A walk that ends in a door or an attack, which `last` offers from where it arrives. */
export function walkThen(actor: Actor, walk: Walk, last: Offer): Offer {
  const approach = along(actor, walk);
  const { model: _, ...end } = last.intent as IntentOf<"door" | "attack">;
  return { ...last, ...approach, ap: walk.ap + last.ap, intent: { ...approach.intent, end } };
}

function workOffer(actor: Actor, door: Door, side: Side, action: DoorAction): Offer {
  const { table, model } = actor;
  const explores = action === "open" && emptyCellBehind(table, door) && !isExitDoor(table, door);
  return {
    ...offerOf(actor, DOOR_TEXT[action].label, { type: "door", model: model.id, side, action }),
    detail: explores ? "Draws a new room, and whatever is in it." : undefined,
  };
}

function movingWarning({ model }: Actor): string | undefined {
  return model.snapFire && "This loses the Snap Fire marker.";
}

function along(actor: Actor, { ap, legs, path, facing }: Walk) {
  const intent: WalkIntent = { type: "walk", model: actor.model.id, path: [...legs] };
  return { ap, intent, path, facing, warning: movingWarning(actor) };
}

/** The actor as it would stand at the end of a walk. Only for a preview. */
export function after({ table, seat, model, ap }: Actor, walk: Walk): Actor {
  const moved = { ...model, x: walk.to.x, y: walk.to.y, facing: walk.facing, foes: [] };
  const turn = { model: model.id, ap: ap - walk.ap };
  return {
    table: { ...table, turn, models: { ...table.models, [model.id]: moved } },
    seat,
    model: moved,
    ap: turn.ap,
  };
}

function outOfReach({ ap }: Actor, label: string): Offer {
  return {
    label,
    ap: 0,
    refusal: refuse("cannot-pay", `There is no way there with ${ap} AP`, 12),
  };
}

function findsAt(table: Table, square: Square): string | undefined {
  const names = itemsAt(table, square).map(({ id }) => itemName(table, id));
  if (names.length > 0) return `On the floor: ${names.join(", ")}.`;
  return table.unsearched[squareKey(square)] && "This square can be searched for an item.";
}
