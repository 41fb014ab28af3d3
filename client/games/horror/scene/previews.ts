import { FACINGS, neighbour } from "../../../../shared/games/horror/state/geometry.ts";
import { talentOf } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { ARROW, bracketsArt, CROSSHAIR, lineArt } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, INK } from "../../../board/canvas/palette.ts";
import { type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { baseArt } from "../art/bases.ts";
import { dotArt, SWAP, TARGET } from "../art/markers.ts";
import { appearanceOf } from "../art/theme.ts";
import { FLARE } from "../art/tokens.ts";
import type { Offer } from "../controls/offer.ts";
import { edgeCentre, type Spot } from "../layout.ts";
import { flareOf } from "./light-sources.ts";
import { beamSprites } from "./lighting.ts";
import { angleOf } from "./poses.ts";

/* Previews of moves and shots. */

/** What goes under the models, and what over them. */
export interface Layers {
  readonly under: readonly Sprite[];
  readonly over: readonly Sprite[];
}

export const NO_LAYERS: Layers = { under: [], over: [] };

/** The squares that a talent can be used on. */
export function targetSprites(offers: readonly Offer[]): Sprite[] {
  return offers.flatMap(({ square }) => (square ? { art: TARGET, x: square.x, y: square.y } : []));
}

/** Rule 55: a ghost of the flare on offer, and the squares that it would light. */
export function flareSprites(table: Table, model: Model, { intent, refusal }: Offer): Sprite[] {
  const at = intent?.type === "talent" && !refusal ? intent.at : undefined;
  const card = at && talentOf(table, model.id);
  if (!at || card?.type !== "flare") return [];
  const light = beamSprites("flare-preview", table, flareOf(table, at, card.radius), 0.6);
  return [...light, { art: FLARE, ...at, alpha: 0.65 }];
}

/** Rule 47: on each teammate that a walk changes places with. */
export function swapSprites({ swaps = [] }: Offer): Sprite[] {
  return swaps.map(({ x, y }) => ({ art: SWAP, x, y, scale: 1.4 }));
}

export function turningSprites(model: Model): Sprite[] {
  const ways = FACINGS.filter((way) => way !== model.facing);
  return ways.map((way) => ({ art: ARROW, ...neighbour(model, way), rotation: angleOf(way) }));
}

/** The way there, and a ghost of the base as it would end up. */
export function pathSprites(table: Table, model: Model, { path = [], facing }: Offer): Sprite[] {
  const end = path.at(-1);
  if (!end || !facing) return [];
  return [
    ...path.map((square, index) => stretched(lineArt(ACCENT), path[index - 1] ?? model, square)),
    ...path.map(({ x, y }) => ({ art: dotArt(ACCENT), x, y })),
    {
      art: baseArt(appearanceOf(table.content, model.id)),
      x: end.x,
      y: end.y,
      rotation: angleOf(facing),
      alpha: 0.65,
    },
  ];
}

/** The line is solid as far as whoever would really be hit, and faint from there to the one aimed at. */
export function aimSprites(model: Model, { aim, path }: Offer): Layers {
  if (!aim) return { under: [], over: [] };
  const from = path?.at(-1) ?? model;
  return {
    under: [
      { ...stretched(lineArt(INK), from, aim.at), alpha: 0.35 },
      stretched(lineArt(BAD), from, aim.struck),
    ],
    over: [{ art: CROSSHAIR, x: aim.struck.x, y: aim.struck.y, scale: 1.25 }],
  };
}

export function cursorSprite({ square, door }: Spot, offer: Offer): Sprite {
  return { art: bracketsArt(offer.refusal ? BAD : ACCENT), ...(door ? edgeCentre(door) : square) };
}
