import { parseCampaignCode } from "../../../shared/protocol/campaigns.ts";
import { parseCode } from "../../../shared/protocol/codes.ts";
import { readCampaign } from "../../features/campaigns/store.ts";
import { OperatorError } from "../../platform/errors.ts";
import type { Database } from "../../store/schema.ts";
import { allPlayers, participantIds } from "../store.ts";
import { withStore } from "./stores.ts";

/** Without case, accents or spaces. */
export function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\s]/gu, "")
    .toLowerCase();
}

/** The ids of those in the match or campaign whose code or link this is. */
async function playersAt(db: Database, text: string): Promise<string[]> {
  const match = parseCode(text);
  if (match) return participantIds(db, match);
  const code = parseCampaignCode(text);
  const campaign = code ? await readCampaign(db, code) : undefined;
  return campaign?.members.map(({ id }) => id) ?? [];
}

/** Prints the id, first day and name of each player who has `text` in their name, or is in the match or campaign of that code. */
export function findPlayers(text: string): Promise<void> {
  const part = searchable(text);
  if (!part) throw new OperatorError("Give part of a name, or a table's code or link.");
  return withStore(async ({ db }) => {
    const participants = new Set(await playersAt(db, text));
    let isFound = false;
    for await (const { id, name, created_at } of allPlayers(db)) {
      if (!participants.has(id) && !searchable(name).includes(part)) continue;
      isFound = true;
      console.log(`${id}  ${new Date(created_at).toISOString().slice(0, 10)}  ${JSON.stringify(name)}`);
    }
    if (!isFound) throw new OperatorError(`No player's name or table matches ${JSON.stringify(text)}.`);
  });
}
