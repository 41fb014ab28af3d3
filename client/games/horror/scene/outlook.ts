import { neighbour, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { lerpPoint } from "../../../board/geometry.ts";
import { ODDS_POINTER, oddsArt } from "../art/markers.ts";
import { isBoss } from "../art/theme.ts";
import type { Controls } from "../controls/controls.ts";
import type { Actor, Offer } from "../controls/offer.ts";
import { actorAfter, hasOutlook } from "../controls/outlook.ts";
import { openShots } from "../controls/shots.ts";
import { arrowSprites } from "./arrows.ts";
import { angleOf } from "./poses.ts";
import { type Layers, NO_LAYERS } from "./previews.ts";

/** Where an odds tag may go, in order, each with the distance from the tag's middle to its edge on that side. */
const TAG_SIDES = [
  ["N", 0.12],
  ["S", 0.12],
  ["E", 0.32],
  ["W", 0.32],
] as const;
/** From the middle of a target to its tag. A boss overhangs its square. */
const TAG_GAP = { usual: 0.48, boss: 0.72 };

/** The Horde's arrows and the odds of each shot, as they would be after the move on offer. */
export function outlookSprites(controls: Controls, shown: Table, offer: Offer | undefined): Layers {
  const actor = controls.actor.value;
  if (!hasOutlook(shown) || shown.drawn) return NO_LAYERS;
  const there = actor && offer ? actorAfter(actor, offer) : actor;
  const picked = [controls.spot.value?.square, controls.selected.value].filter((each) => each !== undefined);
  const arrows = arrowSprites(there && there !== actor ? there.table : shown, picked);
  const canShoot = there && there.model.id in there.table.models && !controls.aiming.value;
  const odds = canShoot ? oddsSprites(there, controls.chosenGun(there.model.id)) : [];
  return { under: arrows.under, over: [...arrows.over, ...odds] };
}

/** A tag goes on a side with no model or other tag, so that it is plain whose it is. */
function oddsSprites(actor: Actor, chosenGun: string | undefined): Sprite[] {
  const { table } = actor;
  const taken = new Set(Object.values(table.models).map(squareKey));
  return openShots(actor, chosenGun).flatMap(({ target, card, chance }) => {
    const [side, half] =
      TAG_SIDES.find(([way]) => !taken.has(squareKey(neighbour(target, way)))) ?? TAG_SIDES[0];
    const beside = neighbour(target, side);
    taken.add(squareKey(beside));
    const gap = isBoss(monsterProfile(table, target.kind)) ? TAG_GAP.boss : TAG_GAP.usual;
    return [
      { art: ODDS_POINTER, ...lerpPoint(target, beside, gap), rotation: angleOf(side) },
      { art: oddsArt(card, chance), ...lerpPoint(target, beside, gap + half) },
    ];
  });
}
