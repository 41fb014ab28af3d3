import { parseCode } from "../../../shared/protocol/codes.ts";
import { OperatorError } from "../../platform/errors.ts";
import { allPlayers, participantIds } from "../store.ts";
import { withStore } from "./stores.ts";

function normalize(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\s]/gu, "")
    .toLowerCase();
}

/** Prints the id, first day and name of each player who has `text` in their name, or is in the match of that code. */
export function findPlayers(text: string): Promise<void> {
  const part = normalize(text);
  if (!part) throw new OperatorError("Give part of a name, or a table's code or link.");
  return withStore(async ({ db }) => {
    const code = parseCode(text);
    const participants = new Set(code ? await participantIds(db, code) : []);
    let isFound = false;
    for await (const { id, name, created_at } of allPlayers(db)) {
      if (!participants.has(id) && !normalize(name).includes(part)) continue;
      isFound = true;
      console.log(`${id}  ${new Date(created_at).toISOString().slice(0, 10)}  ${JSON.stringify(name)}`);
    }
    if (!isFound) throw new OperatorError(`No player's name or table matches ${JSON.stringify(text)}.`);
  });
}
