import { decodeText } from "../../util/decode.ts";
import type { Game } from "../game.ts";
import { invalidReplay, NOT_A_REPLAY, REPLAY_FORMAT } from "./file.ts";
import { type ParsedReplay, parseReplay } from "./parse.ts";

const MAX_MEGABYTES = 16;
export const MAX_REPLAY_BYTES = MAX_MEGABYTES * 1024 * 1024;

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    if (!source.includes(REPLAY_FORMAT)) throw invalidReplay(NOT_A_REPLAY);
    throw invalidReplay(
      `That replay is cut off, or is no longer valid JSON (${(error as Error).message}). Download it again`,
    );
  }
}

/** Reads a file. This is apart from `parseReplay` so that only the page that opens files loads the decoder. */
export function readReplay(bytes: Uint8Array, games: readonly Game[]): ParsedReplay {
  if (bytes.length > MAX_REPLAY_BYTES)
    throw invalidReplay(`That file is too big for a replay: over ${MAX_MEGABYTES} MB`);
  const source = decodeText(bytes)?.trim();
  if (source === undefined) throw invalidReplay(`${NOT_A_REPLAY}, or its text is damaged`);
  if (source === "") throw invalidReplay("That file is empty");
  return parseReplay(parseJson(source), games);
}
