import { fadingDisc, polygon, withSave } from "../../../../board/canvas/draw.ts";
import { type Art, squareArt } from "../../../../board/canvas/sprite.ts";
import { seededRandom } from "../random.ts";

/** Rule 49: a Shape has no base and no outline, only streaks and two eyes. */
export function smearArt(colour: string): Art {
  return squareArt(`smear:${colour}`, (ctx) => {
    const random = seededRandom("smear");
    const near = (spread: number) => (random() - random()) * spread;
    const streak = (paint: string, x: number, y: number, length: number, width: number) =>
      withSave(ctx, () => {
        ctx.translate(x, y);
        ctx.rotate(near(0.35) - 1.15);
        ctx.scale(length, width);
        fadingDisc(ctx, paint, 0, 0, 1);
      });
    for (let wisp = 0; wisp < 46; wisp++) {
      streak(`${colour}70`, near(0.27), near(0.2), 0.2 + near(0.1), 0.015 + 0.06 * random());
    }
    for (let wisp = 0; wisp < 12; wisp++) streak("#000000ff", near(0.11), near(0.14), 0.25, 0.11);
    for (const side of [-1, 1]) {
      polygon(ctx, "#fff4e0", [side * 0.025, -0.06], [side * 0.105, -0.11], [side * 0.08, -0.05]);
    }
  });
}
