import { Refused } from "../../../shared/engine/refusal.ts";
import { checkDice } from "../../../shared/engine/replay/check.ts";
import type { Replay } from "../../../shared/engine/replay/file.ts";
import { MAX_REPLAY_BYTES, readReplay } from "../../../shared/engine/replay/read.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { OperatorError } from "../../platform/errors.ts";
import { readInput } from "./input.ts";

/** A message may quote the file, which must not be able to steer the terminal. */
function failure(message: string): OperatorError {
  return new OperatorError(message.replace(/\p{Cc}+/gu, " "));
}

function hashesToCompare({ seedHash, reseeds }: Replay): string {
  if (reseeds.length === 0) return `Compare that hash with one kept from before the end: ${seedHash}`;
  return [
    "Compare these hashes with those kept from before the end.",
    `From the start: ${seedHash}`,
    ...reseeds.map((reseed) => `From action ${reseed.from}: ${reseed.seedHash}`),
  ].join("\n");
}

export async function verifyFile(file: string): Promise<void> {
  try {
    const { game, replay } = readReplay(await readInput(file, MAX_REPLAY_BYTES), GAMES);
    const { kind, message } = checkDice(game, replay);
    if (kind !== "fair") throw failure(message);
    console.log(`${message}\n${hashesToCompare(replay)}`);
  } catch (error) {
    throw error instanceof Refused ? failure(error.message) : error;
  }
}
