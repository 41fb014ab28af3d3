import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { oddsArt } from "../art/markers.ts";
import type { Controls } from "../controls/controls.ts";
import { type Offer, percent } from "../controls/offer.ts";
import { actorAfter, hasOutlook } from "../controls/outlook.ts";
import { openShots } from "../controls/shots.ts";
import { arrowSprites } from "./arrows.ts";
import { type Layers, NO_LAYERS } from "./previews.ts";

/** An odds tag stands on the north edge of its target's square. */
const ODDS_RISE = 0.56;

/** The Horde's arrows and the odds of each shot, as they would be after the move on offer. */
export function outlookSprites(controls: Controls, shown: Table, offer: Offer | undefined): Layers {
  const actor = controls.actor.value;
  if (!hasOutlook(shown) || shown.drawn) return NO_LAYERS;
  const there = actor && offer ? actorAfter(actor, offer) : actor;
  const picked = [controls.spot.value?.square, controls.selected.value].filter((each) => each !== undefined);
  const arrows = arrowSprites(there && there !== actor ? there.table : shown, picked);
  const canShoot = there && there.model.id in there.table.models && !controls.aiming.value;
  const odds = (canShoot ? openShots(there, controls.chosenGun(there.model.id)) : []).map(
    ({ target: { x, y }, card, chance }) => ({ art: oddsArt(card, percent(chance)), x, y: y - ODDS_RISE }),
  );
  return { under: arrows.under, over: [...arrows.over, ...odds] };
}
