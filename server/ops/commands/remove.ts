import { parseCampaignCode } from "../../../shared/protocol/campaigns.ts";
import { formatCode, parseCode } from "../../../shared/protocol/codes.ts";
import { parsePackId } from "../../../shared/protocol/packs.ts";
import { applyResultOf } from "../../features/campaigns/changes.ts";
import { deleteCampaigns, matchesOfCampaign } from "../../features/campaigns/store.ts";
import { banDocument, lockPacks, matchesOfVersions, versionById } from "../../features/packs/store.ts";
import { readPlayerId } from "../../features/players/auth.ts";
import { playerById } from "../../features/players/store.ts";
import { deleteProfile } from "../../features/profiles/deletion.ts";
import { rateMatch } from "../../features/ratings/rate-match.ts";
import { MatchRegistry } from "../../match/runtime/registry.ts";
import { readServiceClock } from "../../match/runtime/service-time.ts";
import { deleteMatches, recordRemoval } from "../../match/store/removals.ts";
import { SINGLE_NODE } from "../../platform/cluster.ts";
import { OperatorError } from "../../platform/errors.ts";
import { messageOf } from "../../platform/store-error.ts";
import { systemClock } from "../../platform/time/clock.ts";
import { withStore } from "./stores.ts";

function failIncomplete(error: unknown): never {
  throw new OperatorError(`The removal did not finish: ${messageOf(error)}. It is safe to run it again.`);
}

/** Does what a player does by deleting their own profile, and disconnects them. */
export function removePlayer(typed: string): Promise<void> {
  return withStore(async (store) => {
    const id = readPlayerId(typed);
    const player = id && (await playerById(store.db, id));
    if (!player) {
      throw new OperatorError(
        `No player has the id ${JSON.stringify(typed)}: look for it with "holdout players".`,
      );
    }
    const serviceTime = await readServiceClock(store.db, systemClock);
    const matches = new MatchRegistry(store.matches, systemClock, serviceTime, SINGLE_NODE);
    const changed = new Set<string>();
    matches.on("change", ({ match }) => changed.add(match.code));
    await deleteProfile({ store, matches, clock: systemClock }, player.id, "removed")
      // A removal that fails partway has still changed matches.
      .finally(() => recordRemoval(store.db, [...changed], systemClock.now()))
      .catch(failIncomplete);
    console.log(`Removed ${JSON.stringify(player.name)} (${player.id}). Tables changed: ${changed.size}.`);
  });
}

export function removeMatch(typed: string): Promise<void> {
  const code = parseCode(typed);
  if (!code) throw new OperatorError(`${JSON.stringify(typed)} is not a table's code or link.`);
  return withStore(async (store) => {
    // Apply any pending rating change or campaign's result before the match is gone.
    await rateMatch(store, code).catch(failIncomplete);
    await applyResultOf({ store, clock: systemClock }, code).catch(failIncomplete);
    const deleted = await deleteMatches(store.db, [code], "removed", systemClock.now()).catch(failIncomplete);
    if (deleted === 0) throw new OperatorError(`There is no table ${formatCode(code)}.`);
    console.log(`Removed table ${formatCode(code)}.`);
  });
}

export function removeCampaign(typed: string): Promise<void> {
  const code = parseCampaignCode(typed);
  if (!code) throw new OperatorError(`${JSON.stringify(typed)} is not a campaign's code or link.`);
  return withStore(async ({ db }) => {
    // Its matches go first, as only the campaign leads to them.
    const matches = await matchesOfCampaign(db, code);
    if (matches.length > 0)
      await deleteMatches(db, matches, "removed", systemClock.now()).catch(failIncomplete);
    const deleted = await deleteCampaigns(db, [code]).catch(failIncomplete);
    if (deleted === 0) throw new OperatorError(`There is no campaign ${code}.`);
    console.log(`Removed campaign ${code}. Tables removed: ${matches.length}.`);
  });
}

/** Its tables stay, as they hold other people's play. */
export function removePack(typed: string): Promise<void> {
  return withStore(async ({ db }) => {
    const id = parsePackId(typed);
    const version = id && (await versionById(db, id));
    if (!version)
      throw new OperatorError(
        `No pack has the id ${JSON.stringify(typed)}: look for it with "holdout packs".`,
      );
    const removed = await db
      .transaction()
      .execute(async (transaction) => {
        await lockPacks(transaction);
        const ids = await banDocument(transaction, version.digest, systemClock.now());
        // So that the running servers take its name out of their lobbies.
        await recordRemoval(transaction, await matchesOfVersions(transaction, ids), systemClock.now());
        return ids.length;
      })
      .catch(failIncomplete);
    console.log(
      `Unpublished ${JSON.stringify(version.name)} (${version.id}). Identical copies unpublished: ${removed - 1}.`,
    );
  });
}
