import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { OperatorError } from "../../platform/errors.ts";

const READ_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** npm runs a script in the project's folder, and says in INIT_CWD where it was itself run. */
export function resolveArgument(typed: string): string {
  return resolve(process.env.INIT_CWD ?? "", typed);
}

/** A file, or standard input for "-". Reading stops just past `limit` bytes, so that the caller can tell. */
export async function readInput(file: string, limit: number): Promise<Buffer> {
  const source = file === "-" ? process.stdin : createReadStream(resolveArgument(file));
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new OperatorError(`Cannot read ${file}: ${READ_ERRORS[code] ?? code}.`) : error;
  }
  return Buffer.concat(chunks);
}
