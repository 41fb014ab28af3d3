import { formatList } from "../../../../../shared/util/text.ts";
import { box, disc, fadingDisc, icon, ring, withSave } from "../../../../board/canvas/draw.ts";
import { paintDrawing } from "../../../../board/canvas/drawing.ts";
import { ACCENT, BAD, GOOD, INK, NIGHT } from "../../../../board/canvas/palette.ts";
import type { Context } from "../../../../board/canvas/sprite.ts";
import { centreOf, type Rect } from "../../../../board/geometry.ts";
import { strokeRoute } from "../../../../board/story/marks.ts";
import type { Award, CastMember, Story } from "../../../../board/story/story.ts";
import { FONTS, write } from "./typeset.ts";

export interface Subject {
  /** The game's title. */
  readonly game: string;
  readonly summary: string;
  readonly story: Story;
}

/** The size that chat apps show uncropped. */
export const PICTURE = { width: 1200, height: 630 };

const COLUMN = { x: 44, width: 452 };
const MAP: Rect = { x: 524, y: 20, width: 660, height: 590 };
const CAST = { bottom: 508, tallestRow: 88 };
const AWARDS_TOP = 530;
const GUTTER = 12;

const SOFT = "#a9b1be";
const FATE_COLOURS = { good: GOOD, bad: BAD, plain: SOFT };
const HEADLINE_COLOURS = { good: ACCENT, bad: BAD, plain: INK };

export function describePicture({ game, summary, story: { title, cast, awards } }: Subject): string {
  return [
    `Holdout, ${game}: ${title}.`,
    summary,
    ...cast.map(({ name, player, fate }) =>
      player ? `${name} (${player}): ${fate.text}.` : `${name}: ${fate.text}.`,
    ),
    ...awards.map(({ title, winners, deed }) => `${title}: ${formatList(winners)}. ${deed}.`),
    "A map shows the way that each went.",
  ].join(" ");
}

export async function paintPicture(subject: Subject): Promise<HTMLCanvasElement> {
  const logo = Object.assign(new Image(), { src: "/favicon.svg" });
  // A font is fetched in parts, by the letters that are asked for.
  const fonts = Object.values(FONTS).map((font) => document.fonts.load(font(16), describePicture(subject)));
  const [{ status }] = await Promise.allSettled([logo.decode(), ...fonts]);

  const canvas = Object.assign(document.createElement("canvas"), PICTURE);
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("This browser cannot draw on a canvas");
  const { map, cast, awards, headline } = subject.story;
  paintBackdrop(ctx, HEADLINE_COLOURS[headline.tone]);
  paintDrawing(ctx, { bounds: map.bounds, sprites: [...map.sprites, ...map.marks] }, MAP);
  if (status === "fulfilled") ctx.drawImage(logo, COLUMN.x - 2, 30, 36, 36);
  const top = paintHeading(ctx, subject) + 16;
  const bottom = awards.length > 0 ? CAST.bottom : MAP.y + MAP.height;
  paintCast(ctx, cast, { ...COLUMN, y: top, height: bottom - top });
  paintAwards(ctx, awards);
  return canvas;
}

function paintBackdrop(ctx: Context, mood: string): void {
  const whole = [0, 0, PICTURE.width, PICTURE.height] as const;
  box(ctx, NIGHT, whole);
  fadingDisc(ctx, "#222d40", centreOf(MAP).x, centreOf(MAP).y, 520);
  fadingDisc(ctx, `${mood}24`, 100, 130, 460);
  box(ctx, mood, [0, 0, 6, PICTURE.height]);
}

/** Returns where it ends. */
function paintHeading(ctx: Context, { game, summary, story: { title, headline } }: Subject): number {
  const name = write(ctx, "HOLDOUT", { x: COLUMN.x + 42, y: 29, width: 200, size: 28, colour: INK });
  write(ctx, game, {
    x: COLUMN.x + 56 + name.width,
    y: 36,
    width: 260,
    size: 20,
    colour: SOFT,
    font: "text",
  });
  let y = 90;
  y += write(ctx, title.toUpperCase(), { ...COLUMN, y, size: 26, least: 20, colour: INK }).height - 10;
  const colour = HEADLINE_COLOURS[headline.tone];
  y += write(ctx, headline.text.toUpperCase(), { ...COLUMN, y, size: 76, least: 36, colour }).height;
  return (
    y + write(ctx, summary, { ...COLUMN, y, size: 21, least: 16, lines: 2, colour: INK, font: "text" }).height
  );
}

function paintCast(ctx: Context, cast: readonly CastMember[], area: Rect): void {
  const columns = cast.length > 4 ? 2 : 1;
  const width = (area.width + GUTTER) / columns;
  const height = Math.min(CAST.tallestRow, area.height / Math.ceil(cast.length / columns));
  cast.forEach((member, index) => {
    const [x, y] = [area.x + (index % columns) * width, area.y + Math.floor(index / columns) * height];
    paintMember(ctx, member, { x, y, width: width - GUTTER, height: height - 6 });
  });
}

function paintMember(ctx: Context, { name, portrait, fate, player, route }: CastMember, cell: Rect): void {
  const { y, height } = cell;
  const side = Math.min(height, cell.width / 3.6);
  paintDrawing(ctx, portrait, { ...cell, width: side });

  const [x, right] = [cell.x + side + 10, cell.x + cell.width];
  const size = Math.round(Math.min(height * 0.42, cell.width / 10));
  const [top, sample] = [y + height / 2 - size * 1.15, cell.width / 7];
  const small = { y: top + size * 1.22, size: Math.round(size * 0.74) };
  const named = write(ctx, name, {
    x,
    y: top,
    width: right - x - sample - 10,
    size,
    least: small.size,
    colour: INK,
  });
  const ends = [0, sample].map((along) => ({
    x: x + named.width + 10 + along,
    y: top + named.height * 0.56,
  }));
  if (route) strokeRoute(ctx, ends, route.line, sample / 12);

  const fated = write(ctx, fate.text.toUpperCase(), {
    ...small,
    x,
    width: right - x,
    colour: FATE_COLOURS[fate.tone],
  });
  const after = x + fated.width + 8;
  if (player) write(ctx, player, { ...small, x: after, width: right - after, colour: SOFT, font: "text" });
}

function paintAwards(ctx: Context, awards: readonly Award[]): void {
  const pitch = (COLUMN.width + GUTTER) / awards.length;
  awards.forEach(({ title, icon: svg, winners, deed }, index) => {
    const left = COLUMN.x + index * pitch;
    if (index === 0) box(ctx, `${ACCENT}40`, [left, AWARDS_TOP - 12, COLUMN.width, 1]);
    withSave(ctx, () => {
      ctx.translate(left + 25, AWARDS_TOP + 30);
      disc(ctx, ACCENT, 0, 0, 21);
      ring(ctx, ACCENT, 1.5, 25);
      icon(ctx, NIGHT, svg, 29);
    });
    const text = { x: left + 60, width: pitch - 60 - GUTTER };
    write(ctx, title.toUpperCase(), { ...text, y: AWARDS_TOP - 2, size: 16, colour: ACCENT });
    write(ctx, formatList(winners), { ...text, y: AWARDS_TOP + 15, size: 23, least: 15, colour: INK });
    write(ctx, deed, { ...text, y: AWARDS_TOP + 44, size: 15, lines: 2, colour: SOFT, font: "text" });
  });
}
