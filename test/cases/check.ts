import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { hiveCases } from "./hive.ts";
import { hiveListCases } from "./hive-list.ts";
import { horrorCases } from "./horror.ts";

const ANSWERS = new Map(Object.entries({ ...horrorCases, ...hiveCases, ...hiveListCases }));

function mismatchIn(line) {
  const question = JSON.parse(line);
  const answer = ANSWERS.get(question.kind);
  if (!answer) return `${question.name}: there is no kind of case called "${question.kind}"`;
  const got = answer(question);
  if (isDeepStrictEqual(got, question.expect)) return undefined;
  return `${question.name}\n  expected ${JSON.stringify(question.expect)}\n  got      ${JSON.stringify(got)}`;
}

/** Puts each case in a file to the rules. A line that cannot be read is a case that does not hold. */
export function checkCases(file) {
  const lines = new TextDecoder().decode(readFileSync(file)).split("\n");
  const mismatches = lines.flatMap((line, index) => {
    let mismatch: string | undefined;
    try {
      mismatch = line.trim() && mismatchIn(line);
    } catch (error) {
      mismatch = error.message;
    }
    return mismatch ? `${file}:${index + 1}: ${mismatch}` : [];
  });
  return { total: lines.filter((line) => line.trim()).length, mismatches };
}
