import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { MAX_LIST_BYTES, readGangList, TOO_LONG } from "../../../shared/games/hive/list/read.ts";
import { writeGangList } from "../../../shared/games/hive/list/write.ts";
import { OperatorError } from "../../platform/errors.ts";
import { readInput } from "./input.ts";

/** How the files of Word and Excel start. */
const ZIP = Buffer.from("PK\x03\x04");

function encodingOf(bytes: Buffer): "utf-16" | "utf-8" | "windows-1252" {
  // A list is largely Latin letters, whose other byte in UTF-16 is 0. iconv works out the byte order.
  if (bytes.filter((byte) => byte === 0).length > bytes.length / 10) return "utf-16";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function textOf(bytes: Buffer): string {
  // Node 20's own decoder takes Windows-1252 for Latin-1, and would lose its dashes and bullets.
  const text = iconv.decode(bytes, encodingOf(bytes));
  if (/[\0\ufffd]/.test(text) || text.startsWith("{\\rtf") || bytes.subarray(0, 4).equals(ZIP)) {
    throw new OperatorError("That is not plain text. Save the list as a .txt or .csv file, in UTF-8.");
  }
  return text;
}

export async function printGang(file: string): Promise<void> {
  const bytes = await readInput(file, MAX_LIST_BYTES);
  if (bytes.length > MAX_LIST_BYTES) throw new OperatorError(TOO_LONG);
  const list = readGangList(textOf(bytes));
  if ("error" in list) throw new OperatorError(list.error.message);
  process.stdout.write(writeGangList(list));
}
