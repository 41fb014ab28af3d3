import { GAMES } from "../../shared/games.ts";
import { Refused } from "../../shared/refusal.ts";
import { checkDice } from "../../shared/replay/check.ts";
import { MAX_REPLAY_BYTES, readReplay } from "../../shared/replay/read.ts";
import { HostError } from "../host-error.ts";
import { bytesIn } from "./input.ts";

/** A message may quote the file, which must not be able to steer the terminal. */
function failure(message: string): HostError {
  return new HostError(message.replace(/\p{Cc}+/gu, " "));
}

export async function verifyFile(file: string): Promise<void> {
  try {
    const { game, replay } = readReplay(await bytesIn(file, MAX_REPLAY_BYTES), GAMES);
    const { kind, message } = checkDice(game, replay);
    if (kind !== "fair") throw failure(message);
    console.log(`${message}\nCompare that hash with one kept from before the end: ${replay.seedHash}`);
    for (const { from, seedHash } of replay.reseeds ?? []) console.log(`From action ${from}: ${seedHash}`);
  } catch (error) {
    throw error instanceof Refused ? failure(error.message) : error;
  }
}
