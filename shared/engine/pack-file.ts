import { decodeText } from "../util/decode.ts";
import { syntaxFaultIn } from "../util/json-syntax.ts";
import { PACK_LIMITS } from "./pack-limits.ts";
import { Refused, refuse } from "./refusal.ts";

const MAX_MEGABYTES = 4;
/** A file may be indented, and in UTF-16, so it may be several times the size of its pack. */
export const MAX_PACK_BYTES = MAX_MEGABYTES * 1_000_000;

const unreadable = (reason: string) => new Refused(refuse("malformed", reason));

/** The JSON in a pack's file, however its text was saved. Throws `Refused`. */
export function documentIn(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_PACK_BYTES)
    throw unreadable(`That file is too big for a pack: over ${MAX_MEGABYTES} MB`);
  const source = decodeText(bytes);
  if (source === undefined) throw unreadable("That file is not a pack, or its text is damaged");
  if (source.trim() === "") throw unreadable("That file is empty");
  if (!source.includes("{")) throw unreadable("That file is not a pack: a pack is a JSON object");
  const fault = syntaxFaultIn(source, PACK_LIMITS.depth);
  if (fault) throw unreadable(`Line ${fault.line}, column ${fault.column}: ${fault.reason}`);
  return JSON.parse(source);
}

/** A pack as its file holds it. */
export function packText(pack: object): string {
  return `${JSON.stringify(pack, null, 2)}\n`;
}
