import { MAX_LIST_BYTES, readGangList, TOO_LONG } from "../../../shared/games/hive/list/read.ts";
import { writeGangList } from "../../../shared/games/hive/list/write.ts";
import { decodeText } from "../../../shared/util/decode.ts";
import { OperatorError } from "../../platform/errors.ts";
import { readInput } from "./input.ts";

/** An RTF document, binary data such as a Word or Excel file, or text that an earlier conversion garbled. */
const NOT_PLAIN_TEXT = /^\{\\rtf|[\0\ufffd]/u;

export async function printGang(file: string): Promise<void> {
  const bytes = await readInput(file, MAX_LIST_BYTES);
  if (bytes.length > MAX_LIST_BYTES) throw new OperatorError(TOO_LONG);
  const text = decodeText(bytes);
  if (text === undefined || NOT_PLAIN_TEXT.test(text)) {
    throw new OperatorError("That is not plain text. Save the list as a .txt or .csv file, in UTF-8.");
  }
  const list = readGangList(text);
  if ("error" in list) throw new OperatorError(list.error.message);
  process.stdout.write(writeGangList(list));
}
