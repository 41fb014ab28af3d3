import { z } from "zod";
import { parse } from "../../../shared/engine/validation.ts";
import {
  GALLERY_ORDERS,
  GALLERY_PAGE,
  type GalleryPage,
  PACK_ID_LENGTH,
} from "../../../shared/protocol/packs.ts";
import type { Database } from "../../store/schema.ts";
import { type Cursor, listedVersions, SORT_COLUMNS } from "./store.ts";
import { summaryOf } from "./versions.ts";

const galleryQuery = z.object({
  order: z.enum(GALLERY_ORDERS).default("newest"),
  after: z
    .string()
    .regex(
      new RegExp(String.raw`^\d{1,15}-[A-Z\d]{${PACK_ID_LENGTH}}$`),
      'Send the "next" of the page before',
    )
    .transform((text): Cursor => [Number.parseInt(text, 10), text.slice(-PACK_ID_LENGTH)])
    .optional(),
});

export async function galleryPage(db: Database, query: unknown): Promise<GalleryPage> {
  const { order, after } = parse(galleryQuery, query);
  const found = await listedVersions(db, order, after, GALLERY_PAGE + 1);
  const last = found.length > GALLERY_PAGE ? found[GALLERY_PAGE - 1] : undefined;
  return {
    packs: found.slice(0, GALLERY_PAGE).map(summaryOf),
    next: last && `${last[SORT_COLUMNS[order]]}-${last.id}`,
  };
}
