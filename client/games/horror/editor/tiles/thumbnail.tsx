import { useEffect, useRef } from "preact/hooks";
import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import { cached, LruCache } from "../../../../../shared/util/cache.ts";
import { type Drawing, drawingOf, paintDrawing } from "../../../../board/canvas/drawing.ts";
import type { Art } from "../../../../board/canvas/sprite.ts";
import { onVisible } from "../../../../ui/hooks.ts";
import { loadAllProps, propLibrary } from "../../art/rooms/props/load.ts";
import { tileDrawing } from "./tile-drawing.ts";

const SIZE = { width: 128, height: 128 };

const pictures = new LruCache<string, HTMLCanvasElement>(300);

function pictureOf(drawing: Drawing): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), SIZE);
  const ctx = canvas.getContext("2d");
  if (ctx) paintDrawing(ctx, drawing, { x: 0, y: 0, ...SIZE });
  return canvas;
}

interface ThumbnailProps {
  /** The same for all drawings that look the same. */
  readonly id: string;
  readonly draw: () => Drawing;
}

/** It is painted only once in view, and in a task of its own, so that a long list never holds up input. */
function Thumbnail({ id, draw }: ThumbnailProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = onVisible(canvas.current, () => {
      stop();
      timer = setTimeout(() => {
        const ctx = canvas.current?.getContext("2d");
        ctx?.reset();
        ctx?.drawImage(
          cached(pictures, id, () => pictureOf(draw())),
          0,
          0,
        );
      });
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [id]);
  return <canvas ref={canvas} {...SIZE} />;
}

export function ArtThumbnail({ art }: { readonly art: Art }) {
  return <Thumbnail id={art.key} draw={() => drawingOf(art)} />;
}

export function TileThumbnail({ tile }: { readonly tile: TileCard }) {
  const id = JSON.stringify([tile.plan, tile.look, propLibrary.value.outcomes]);
  return <Thumbnail id={id} draw={() => tileDrawing(tile)} />;
}

/** The props' art, all of which is fetched, since an author can pick any. */
export function useAllProps() {
  useEffect(() => void loadAllProps(), []);
  return propLibrary.value;
}
