import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { type PackSummary, type PackView, parsePackId } from "../../../shared/protocol/packs.ts";
import { must } from "../../../shared/util/collections.ts";
import { readDocument } from "../../match/store/packs.ts";
import type { Database } from "../../store/schema.ts";
import { creditFor, creditsOf } from "./credits.ts";
import type { Outline } from "./reader-thread.ts";
import { resultsOf, type Version, versionById } from "./store.ts";

const ABSENCES = {
  unknown: "No pack has this link. Check it for a slip",
  withdrawn: "This version of the pack was withdrawn by its author",
  removed: "Whoever runs the server unpublished this pack",
};

/** Finds a version in any state, by its id or its link. */
export async function requireVersion(db: Database, typed: string): Promise<Version> {
  const id = parsePackId(typed);
  const version = id && (await versionById(db, id));
  if (!version) throw new Refused(refuse("unknown-pack", ABSENCES.unknown));
  return version;
}

export async function requirePublished(db: Database, typed: string): Promise<Version> {
  const version = await requireVersion(db, typed);
  if (version.state !== "published") throw new Refused(refuse("unknown-pack", ABSENCES[version.state]));
  return version;
}

/** Of a published version. */
export function summaryOf(version: Version): PackSummary {
  const { id, game, name, author, published_at, listed, plays, scored, wins } = version;
  const outline: Outline = JSON.parse(version.outline);
  return {
    id,
    game,
    name,
    author: { id: must(author ?? undefined, "author"), name: creditFor(version).author },
    publishedAt: published_at,
    listed: listed === 1,
    plays,
    scored,
    wins,
    ...outline,
  };
}

export async function viewOf(db: Database, version: Version): Promise<PackView> {
  return {
    ...summaryOf(version),
    credits: await creditsOf(db, version),
    results: await resultsOf(db, version.id),
  };
}

/** The stored document is JSON already, so the credits are spliced in without parsing it. */
export async function fileOf(db: Database, version: Version): Promise<string> {
  const document = await readDocument(db, version.id);
  const credits = [{ id: version.id, ...creditFor(version) }, ...(await creditsOf(db, version))];
  return `${document.slice(0, -1)},"credits":${JSON.stringify(credits)}}`;
}
