import type { Credit } from "../engine/packs.ts";
import { plainText } from "../util/text.ts";
import { parseLetters } from "./codes.ts";
import type { Player } from "./match.ts";

/** 76 bits, as the link is all that guards a version which is not in the gallery. */
export const PACK_ID_LENGTH = 16;

export function packPath(id: string): string {
  return `/packs/${id}`;
}

const IN_LINK = new RegExp(String.raw`/packs/([a-z\d]{${PACK_ID_LENGTH}})(?![a-z\d])`, "i");

/** Finds a published version's id, by itself or in a link with any punctuation after it. */
export function parsePackId(typed: string): string | undefined {
  return parseLetters(IN_LINK.exec(plainText(typed))?.[1] ?? typed, PACK_ID_LENGTH);
}

/** Of finished matches. Aborted ones are not counted at all. */
export interface PlayCounts {
  readonly plays: number;
  /** Those that were played as written, against the game: with no house rules, and no player for its opposition. */
  readonly scored: number;
  /** Of those. */
  readonly wins: number;
}

/** A published version of a pack, as lists show it. */
export interface PackSummary extends PlayCounts {
  /** The version's own, and not the `id` in its document. */
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly author: Player;
  /** In milliseconds since 1970. */
  readonly publishedAt: number;
  /** Whether it is in the gallery. */
  readonly listed: boolean;
  /** How many it has. */
  readonly missions: number;
  /** These two are of its first mission. */
  readonly goal: string;
  readonly cover: object;
}

export interface MissionCounts extends PlayCounts {
  readonly mission: string;
  readonly difficulty: string;
}

/** The answer to `GET /api/packs/:id`, and to each request that changes a version. */
export interface PackView extends PackSummary {
  /** What it was copied from, the nearest first. Only one that is in this server's gallery has its `id`. */
  readonly credits: readonly Credit[];
  /** For each mission and difficulty that has been played. */
  readonly results: readonly MissionCounts[];
}

export const GALLERY_ORDERS = ["newest", "played"] as const;
export type GalleryOrder = (typeof GALLERY_ORDERS)[number];

export const GALLERY_PAGE = 12;

/** The answer to `GET /api/packs`. */
export interface GalleryPage {
  readonly packs: readonly PackSummary[];
  /** If there are more: what to send as `after` for them. */
  readonly next?: string | undefined;
}
