import { type Credit, MAX_CREDITS } from "../../../shared/engine/packs.ts";
import { DELETED_PLAYER_NAME } from "../../../shared/protocol/ratings.ts";
import { must } from "../../../shared/util/collections.ts";
import type { Database } from "../../store/schema.ts";
import type { Submission } from "./reader-thread.ts";
import { type Version, versionById, versionsById } from "./store.ts";

/** A version on this server is kept by id alone, so that the credit follows its author's name, and their deletion. */
type StoredCredit = string | Omit<Credit, "id">;

/** A version's file names the version itself as well. */
const MAX_STORED = MAX_CREDITS - 1;

export const REMOVED_NAME = "A removed pack";

function storedCreditsOf({ credits }: Version): StoredCredit[] {
  return JSON.parse(credits);
}

/**
 * The chain of copies that leads to a new version. If this server published the nearest, the rest is from its own
 * records, whatever was sent. Otherwise the pack came from another server, and its word is taken.
 */
export async function creditsToStore(
  db: Database,
  author: string,
  { name, credits }: Submission,
): Promise<StoredCredit[]> {
  const nearest = credits[0]?.id;
  const source = nearest === undefined ? undefined : await versionById(db, nearest);
  if (!source) return shortened(credits.map(({ id: _, ...credit }) => credit));
  const isRevision = source.author === author && source.name === name;
  return shortened([...(isRevision ? [] : [source.id]), ...storedCreditsOf(source)]);
}

/** The original is never dropped. */
function shortened(chain: StoredCredit[]): StoredCredit[] {
  return chain.length > MAX_STORED ? [...chain.slice(0, MAX_STORED - 1), ...chain.slice(-1)] : chain;
}

export function creditFor({ state, name, author_name }: Version): Credit {
  return { name: state === "removed" ? REMOVED_NAME : name, author: author_name ?? DELETED_PLAYER_NAME };
}

/** The id of a version that is not in the gallery is its secret link, so a copy does not give it away. */
export async function creditsOf(db: Database, version: Version): Promise<Credit[]> {
  const chain = storedCreditsOf(version);
  const sources = await versionsById(
    db,
    chain.filter((credit) => typeof credit === "string"),
  );
  return chain.map((credit) => {
    if (typeof credit !== "string") return credit;
    const source = must(
      sources.find(({ id }) => id === credit),
      "credited version",
    );
    return { ...(source.listed === 1 && { id: source.id }), ...creditFor(source) };
  });
}
