import claws from "~icons/game-icons/claw-slashes";
import magnifier from "~icons/game-icons/magnifying-glass";
import crate from "~icons/game-icons/wooden-crate";
import type { ItemCard, SiteCard } from "../../../../shared/games/horror/content/cards.ts";
import {
  disc,
  fadingDisc,
  fillPath,
  icon,
  line,
  ring,
  shadowed,
  strokePath,
  withSave,
} from "../../../board/canvas/draw.ts";
import { NIGHT } from "../../../board/canvas/palette.ts";
import { type Art, type Context, squareArt } from "../../../board/canvas/sprite.ts";
import { iconOf } from "./theme.ts";

/*
 * What lies on a square. All are punched from one sheet of card, smaller and duller than a model. What can be
 * carried is a card, a task is a plate, and the rest are discs.
 */

/** The colours of a printed face, from its lit edge to its shaded one, and of the ink on it. */
interface Print {
  readonly face: readonly [string, string];
  readonly ink: string;
}

const SLATE: Print = { face: ["#3d5568", "#22323f"], ink: "#b4cddd" };
const OCHRE: Print = { face: ["#7a5a26", "#493313"], ink: "#f0d493" };
const MOSS: Print = { face: ["#2f5a46", "#183327"], ink: "#a9e2bf" };
const RUST: Print = { face: ["#8a2620", "#4a100e"], ink: "#ffc4b4" };
const PARCHMENT: Print = { face: ["#cfc6ae", "#a1977e"], ink: "#241d14" };
const GOLD: Print = { face: ["#f7cd72", "#cf922c"], ink: "#241706" };

const FLAME = "#c8281c";

type Cut = readonly [width: number, height: number, corner: number];

const DISC: Cut = [0.5, 0.5, 0.25];
const CARD: Cut = [0.4, 0.52, 0.05];
const PLATE: Cut = [0.86, 0.86, 0.12];
const THICKNESS = 0.035;
const MARGIN = 0.04;

function outlineOf([width, height, corner]: Cut, inset = 0): Path2D {
  const path = new Path2D();
  const [across, down] = [width - 2 * inset, height - 2 * inset];
  path.roundRect(-across / 2, -down / 2, across, down, Math.max(0.01, corner - inset));
  return path;
}

/** A blank piece: its shadow, the cut edge of the card, its face and a printed rule. */
function punch(ctx: Context, cut: Cut, { face: [lit, shaded], ink }: Print): void {
  const outline = outlineOf(cut);
  ctx.strokeStyle = NIGHT;
  ctx.lineWidth = 0.018;
  withSave(ctx, () => {
    ctx.translate(THICKNESS / 3, THICKNESS);
    ctx.fillStyle = "#5d5140";
    shadowed(ctx, 0.05, 0.015, () => ctx.fill(outline));
    ctx.stroke(outline);
  });
  const face = ctx.createLinearGradient(-cut[0] / 2, -cut[1] / 2, cut[0] / 2, cut[1] / 2);
  face.addColorStop(0, lit);
  face.addColorStop(1, shaded);
  fillPath(ctx, face, outline);
  ctx.stroke(outline);
  strokePath(ctx, `${ink}70`, 0.012, outlineOf(cut, MARGIN));
}

function token(ctx: Context, cut: Cut, print: Print, svg: string, size: number): void {
  punch(ctx, cut, print);
  icon(ctx, print.ink, svg, size);
}

export const SEARCH = squareArt("search", (ctx) => token(ctx, DISC, SLATE, magnifier, 0.28));

/** A search mark with a deck of its own. */
export const CACHE = squareArt("cache", (ctx) => token(ctx, DISC, OCHRE, crate, 0.27));

/** Rule 50: a Shape comes in here as the round ends. */
export const MARK = squareArt("mark", (ctx) => {
  fadingDisc(ctx, "#ff4d4258", 0, 0, 0.5);
  token(ctx, DISC, RUST, claws, 0.3);
});

export const FLARE = squareArt("flare", (ctx) => {
  punch(ctx, DISC, PARCHMENT);
  ctx.rotate(0.6);
  ctx.translate(0, -0.05);
  line(ctx, RUST.face[1], 0.06, [0, 0.07], [0, 0.22]);
  for (let spark = 0; spark < 7; spark++) {
    withSave(ctx, () => {
      ctx.rotate(0.7 * (spark - 3));
      line(ctx, FLAME, 0.022, [0, -0.07], [0, spark % 2 ? -0.135 : -0.11]);
    });
  }
  disc(ctx, FLAME, 0, 0, 0.05);
});

export const NOISE = squareArt("noise", (ctx) => {
  punch(ctx, DISC, PARCHMENT);
  disc(ctx, PARCHMENT.ink, 0, 0, 0.04);
  ripples(ctx, PARCHMENT.ink, [0.095, 0.16]);
  ripples(ctx, PARCHMENT.face[0], [0.34, 0.43]);
});

/** Rule 57. It shows around a model that stands on it. */
export function siteArt(card: SiteCard): Art {
  return squareArt(`site:${card.look.icon}`, (ctx) => token(ctx, PLATE, MOSS, iconOf(card), 0.52));
}

/** Whether a mission turns on this item, so that it must stand out. */
export function isPrize({ opensLocks, takesBothHands }: ItemCard): boolean {
  return Boolean(opensLocks || takesBothHands);
}

export function itemArt(card: ItemCard): Art {
  const isKey = isPrize(card);
  return squareArt(`item:${card.look.icon}:${isKey}`, (ctx) => {
    if (isKey) ring(ctx, `${GOLD.face[0]}90`, 0.03, 0.41);
    token(ctx, CARD, isKey ? GOLD : PARCHMENT, iconOf(card), 0.29);
  });
}

/** Rule 54: around a stalker that has been heard. */
export function rumbleArt(colour: string): Art {
  return squareArt(`rumble:${colour}`, (ctx) => {
    fadingDisc(ctx, `${colour}58`, 0, 0, 0.5);
    ripples(ctx, colour, [0.3, 0.38, 0.46]);
  });
}

/** Arcs to the left and right, like a sound's. */
function ripples(ctx: Context, colour: string, radii: readonly number[]): void {
  for (const [index, radius] of radii.entries()) {
    withSave(ctx, () => {
      ctx.rotate(-Math.PI / 4);
      ctx.globalAlpha = 1 - 0.28 * index;
      ctx.setLineDash([(radius * Math.PI) / 2]);
      ring(ctx, colour, 0.03, radius);
    });
  }
}
