/* What an author can do. Each is one transaction, under `lockPacks`. */

import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { PACK_ID_LENGTH } from "../../../shared/protocol/packs.ts";
import type { Body } from "../../../shared/protocol/requests.ts";
import type { Store } from "../../match/store/match-store.ts";
import { randomCode } from "../../platform/random.ts";
import type { Services } from "../../services.ts";
import type { Write } from "../../store/group-commit.ts";
import { playerById } from "../players/store.ts";
import { creditsToStore } from "./credits.ts";
import type { Submission } from "./reader-thread.ts";
import {
  addStoredBytes,
  countPublishedBy,
  isBanned,
  lockPacks,
  publishedBy,
  type Version,
  versionByDigest,
  withdrawVersions,
  writeListing,
  writeVersion,
} from "./store.ts";
import { requirePublished, requireVersion } from "./versions.ts";

const BANNED = refuse(
  "removed",
  "Whoever runs the server unpublished this pack, so it cannot be published again as it is",
);
const FULL = refuse(
  "too-many",
  "This server has no room for more packs. Keep yours as a file, and tell whoever runs the server",
);

function change({ commits }: Pick<Store, "commits">, write: Write): Promise<void> {
  return commits.write(async (db) => {
    await lockPacks(db);
    await write(db);
  });
}

function requireAuthor(version: Version, player: string): Version {
  if (version.author !== player) throw new Refused(refuse("not-author", "Only a pack's author can do that"));
  return version;
}

/** Resolves with the version's id, which is the same whenever this author publishes this document. */
export async function publish(
  { store, limits, clock }: Services,
  author: string,
  submission: Submission,
): Promise<string> {
  let id = randomCode(PACK_ID_LENGTH);
  await change(store, async (db) => {
    if (await isBanned(db, submission.digest)) throw new Refused(BANNED);
    // The pack may have waited for its check.
    if (!(await playerById(db, author)))
      throw new Refused(refuse("unknown-player", "Your profile has been deleted"));
    const earlier = await versionByDigest(db, author, submission.digest);
    id = earlier?.id ?? id;
    if (earlier?.state === "published") return;

    const most = limits.most("packsPerPlayer");
    if ((await countPublishedBy(db, author)) >= most) {
      const reason = `You have published ${most} versions, which is the most. Withdraw an old one to make room`;
      throw new Refused(refuse("too-many", reason));
    }
    const bytes = Buffer.byteLength(submission.document);
    if ((await addStoredBytes(db, bytes - (earlier?.bytes ?? 0))) > limits.most("bytesOfPacks"))
      throw new Refused(FULL);
    const credits = JSON.stringify(await creditsToStore(db, author, submission));
    await writeVersion(db, { id, author, credits, bytes, published_at: clock.now() }, submission);
  });
  return id;
}

/** A version keeps its first place, so that listing it again does not bring it to the top. */
export function setListing(
  { store, limits, clock }: Services,
  author: string,
  typed: string,
  { listed, replaces }: Body<"listing">,
): Promise<void> {
  return change(store, async (db) => {
    const { id, listed_at } = requireAuthor(await requirePublished(db, typed), author);
    if (!listed) return writeListing(db, id, { listed: 0 });
    const older =
      replaces === undefined ? undefined : requireAuthor(await requireVersion(db, replaces), author);
    if (older) await writeListing(db, older.id, { listed: 0 });

    const most = limits.most("listedPacksPerPlayer");
    if (
      (await publishedBy(db, author)).filter((each) => each.listed === 1 && each.id !== id).length >= most
    ) {
      const reason = `You have ${most} packs in the gallery, which is the most. Let this one take the place of another`;
      throw new Refused(refuse("too-many", reason));
    }
    await writeListing(db, id, { listed: 1, listed_at: older?.listed_at ?? listed_at ?? clock.now() });
  });
}

export function withdraw({ store, clock }: Services, author: string, typed: string): Promise<void> {
  return change(store, async (db) => {
    const { id } = requireAuthor(await requireVersion(db, typed), author);
    await withdrawVersions(db, author, clock.now(), id);
  });
}
