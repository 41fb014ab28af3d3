import { type Refusal, refuse } from "../../../../shared/engine/refusal.ts";
import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { type Walk, walksOf } from "../../../../shared/games/horror/rules/survivors/reach.ts";
import { siteAt, siteCard } from "../../../../shared/games/horror/rules/survivors/sites.ts";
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
  sameSquare,
  squareKey,
  squareOf,
  squaresBeside,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import type { DoorAction, IntentOf, WalkIntent } from "../../../../shared/games/horror/state/intents.ts";
import { itemName, itemsAt } from "../../../../shared/games/horror/state/inventory.ts";
import { doorAt, emptyCellBehind, isExitDoor } from "../../../../shared/games/horror/state/layout.ts";
import { isDown, modelAt, touch } from "../../../../shared/games/horror/state/models.ts";
import type { Door, DoorState, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import { forecast } from "./forecast.ts";
import { omenOn } from "./labels.ts";
import { type Actor, type Offer, offerOf, previewed, sentences, withWarning } from "./offer.ts";
import { stayingWarning } from "./stealth.ts";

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

export const REVEALS = "The light falls on a Shape, which is revealed.";

export const walksFor = memo(({ table, model, ap }: Actor) => walksOf(table, model, ap));

/** Undefined where there is nothing to stand on. */
export function walkOffer(actor: Actor, square: Square): Offer | undefined {
  const { table, model } = actor;
  const walk = walksFor(actor).get(squareKey(square));
  const isInside = gridOf(table).isFloor(square);
  if (walk) return along(actor, walk, { label: walkLabel(actor, square), detail: findsAt(table, square) });
  if (!isInside) return undefined;
  if (distance(model, square) > 1) return outOfReach(actor, "Walk here");
  return offerOf(actor, "Walk here", { type: "step", model: model.id, way: facingTo(model, square) });
}

function walkLabel({ table, model }: Actor, square: Square): string {
  const teammate = modelAt(table, square);
  if (teammate) return `Change places with ${nameOf(table, teammate.id)}`;
  if (!gridOf(table).isFloor(square)) return "Escape";
  if (isDown(model)) return "Crawl here";
  return model.foes.length > 0 ? "Break away" : "Walk here";
}

/** The cheapest walk to a square that touches a model. */
export function walkUpOffer(actor: Actor, other: Model, label: string): Offer {
  const beside = [...walksFor(actor).values()].filter(({ to }) => touch(actor.table, to, other));
  const walk = minBy(beside, ({ ap }) => ap);
  return walk ? along(actor, walk, { label }) : outOfReach(actor, label);
}

/** Rule 47. */
export function swapOffer(actor: Actor, way: Side, other: Model): Offer {
  const leg = { type: "swap", way } as const;
  const offer = offerOf(actor, walkLabel(actor, other), { ...leg, model: actor.model.id });
  const to = squareOf(other);
  return offer.refusal
    ? offer
    : along(actor, { to, facing: way, ap: offer.ap, path: [to], legs: [leg] }, offer);
}

export function turnOffer(actor: Actor, facing: Facing): Offer {
  const intent = { type: "turn", model: actor.model.id, facing } as const;
  const offer = offerOf(actor, `Face ${COMPASS[facing]}`, intent);
  if (offer.refusal) return offer;
  const turn = { ...offer, facing, warning: movingWarning(actor) };
  return forecast(actor, [intent]).reveals
    ? withWarning({ ...turn, stopsAt: squareOf(actor.model) }, REVEALS)
    : turn;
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

  const { there, isStopped } = forecast(actor, walk.legs);
  if (isStopped) return along(actor, walk, { label: "Walk to the door" });
  const onArrival = work(there);
  if (!onArrival || onArrival.refusal) {
    const warning = walk.ap === actor.ap ? DOOR_TEXT[action].noAp : onArrival?.refusal?.message;
    return withWarning(along(actor, walk, { label: "Walk to the door" }), warning);
  }
  return walkThen(actor, walk, onArrival);
}

/** A walk that ends in a door or an attack, which `last` offers from where it arrives. */
export function walkThen(actor: Actor, walk: Walk, last: Offer): Offer {
  const { model, preview: _, ...end } = last.intent as IntentOf<"door" | "attack">;
  const intent = previewed<WalkIntent>(actor, { type: "walk", model, path: [...walk.legs], end });
  const { path, facing, swaps, warning, detail } = along(actor, walk, last);
  return withWarning({ ...last, path, facing, swaps, detail, ap: walk.ap + last.ap, intent }, warning);
}

function workOffer(actor: Actor, door: Door, side: Side, action: DoorAction): Offer {
  const { table, model } = actor;
  const explores = action === "open" && emptyCellBehind(table, door) && !isExitDoor(table, door);
  const intent = { type: "door", model: model.id, side, action } as const;
  const offer = offerOf(actor, DOOR_TEXT[action].label, intent);
  if (explores) return { ...offer, detail: "Draws a new room, and whatever is in it." };
  return withWarning(offer, !offer.refusal && forecast(actor, [intent]).reveals ? REVEALS : undefined);
}

function movingWarning({ model }: Actor): string | undefined {
  return model.snapFire && "This loses the Snap Fire marker.";
}

/** A walk, as far as it will really go. */
function along(actor: Actor, walk: Walk, text: Pick<Offer, "label" | "detail">): Offer {
  const { table, model } = actor;
  const { legs, there, reveals } = forecast(actor, walk.legs);
  const path = walk.path.slice(0, legs.filter(({ type }) => type !== "turn").length);
  const swaps = path.flatMap((square) => modelAt(table, square) ?? []).filter(({ id }) => id !== model.id);
  const passed = swaps.filter((each) => !sameSquare(each, walk.to)).map(({ id }) => nameOf(table, id));
  const isCut = legs.length < walk.legs.length;
  return {
    label: text.label,
    ap: isCut ? actor.ap - there.ap : walk.ap,
    intent: previewed<WalkIntent>(actor, { type: "walk", model: model.id, path: [...legs] }),
    detail: sentences(passed[0] && `Changes places with ${formatList(passed)} on the way.`, text.detail),
    warning: sentences(
      movingWarning(actor),
      isCut && `The walk stops after ${pluralize(path.length, "square")}.`,
      reveals && REVEALS,
      there.model.id in there.table.models && stayingWarning(there.table, there.model),
    ),
    path,
    facing: isCut ? there.model.facing : walk.facing,
    swaps,
    stopsAt: isCut || reveals ? squareOf(there.model) : undefined,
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
  const omen = omenOn(table, square);
  if (omen) return `${omen}.`;
  const site = siteAt(table, square);
  if (site) return `Something to do here: ${siteCard(table, site.kind).task}.`;
  const names = itemsAt(table, square).map(({ id }) => itemName(table, id));
  if (names.length > 0) return `On the floor: ${names.join(", ")}.`;
  return table.unsearched[squareKey(square)] && "This square can be searched for an item.";
}
