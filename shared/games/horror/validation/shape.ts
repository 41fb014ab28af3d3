import type { z } from "zod";
import { safeParse } from "../../../engine/validation.ts";
import { getOwn, isRecord } from "../../../util/collections.ts";
import type { Path } from "../../../util/paths.ts";
import { formatChoices, pluralize } from "../../../util/text.ts";
import { type Fault, fault, quoted } from "./fault.ts";

type Issue = z.core.$ZodIssue;

/** What the schema finds. */
export interface ShapeFault extends Fault {
  /** `absent`: missing or null. `number` and `text`: of the right type, but not allowed. `length`: too short a list. */
  readonly kind: "absent" | "number" | "text" | "length" | "structure";
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "a text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a group of fields",
  record: "a group of fields",
};

/** More choices than this are left to the editor's menus and the JSON Schema. */
const MAX_LISTED = 16;

function described(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "a group of fields" : String(value);
}

function notAmong(choices: readonly unknown[], found: unknown): string {
  if (choices.length > MAX_LISTED) return `There is no such choice as ${described(found)}`;
  return `This must be ${formatChoices(choices.map(described))}, not ${described(found)}`;
}

function outOfBounds(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const isTooBig = issue.code === "too_big";
  const bound = Number(isTooBig ? issue.maximum : issue.minimum);
  const { input } = issue;
  if (typeof input === "number") {
    if (Math.abs(bound) === Number.MAX_SAFE_INTEGER) return "This number is far out of range";
    return `This must be ${bound} or ${isTooBig ? "less" : "more"}, not ${input}`;
  }
  if (bound === 1 && !isTooBig) return "This cannot be empty";
  const amount =
    typeof input === "string" ? pluralize(bound, "character") : pluralize(bound, "entry", "entries");
  const { length } = typeof input === "string" ? [...input] : (input as unknown[]);
  if (issue.exact) return `This must have exactly ${amount}, not ${length}`;
  return isTooBig ? `This can have at most ${amount}, not ${length}` : `This needs at least ${amount}`;
}

/** Whether one form of a union was refused outright, rather than for something within it. */
function isOtherForm(issues: readonly Issue[]): boolean {
  return issues.some((issue) => {
    if (issue.path.length > 0) return false;
    if (issue.code === "invalid_union") return issue.errors.every(isOtherForm);
    return issue.code === "invalid_value" || (issue.code === "invalid_type" && issue.expected !== "int");
  });
}

function formsOf(issue: Issue): string[] {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(formsOf);
  if (issue.code === "invalid_value") return issue.values.map(described);
  return issue.code === "invalid_type" ? [getOwn(TYPE_WORDS, issue.expected) ?? issue.expected] : [];
}

function kindOf(input: unknown): ShapeFault["kind"] {
  if (typeof input === "number") return "number";
  return typeof input === "string" ? "text" : "structure";
}

function* translated(issue: Issue, from: Path): Iterable<ShapeFault> {
  const path = [...from, ...issue.path];
  const found = (kind: ShapeFault["kind"], reason: string, ...rest: Path) => ({
    ...fault(reason, ...path, ...rest),
    kind,
  });
  const { input } = issue;
  if (input === undefined && issue.code !== "invalid_key") return yield found("absent", "This is missing");

  switch (issue.code) {
    case "unrecognized_keys":
      for (const key of issue.keys)
        yield found("structure", `There is no field called ${quoted(key)} here`, key);
      return;
    case "invalid_key":
      for (const { code, message } of issue.issues.slice(0, 1))
        yield found("structure", code === "invalid_value" ? "There is no such field here" : message);
      return;
    case "too_big":
    case "too_small":
      // Zod also measures a text that stands where a list should, and the reverse.
      if (issue.origin === "array" ? !Array.isArray(input) : typeof input === "object") return;
      // Zod does not look inside a list that is too long, so that one may hold anything.
      return yield found(
        Array.isArray(input) && issue.code === "too_small" ? "length" : kindOf(input),
        outOfBounds(issue),
      );
    case "invalid_union": {
      if (issue.discriminator) {
        const type = isRecord(input) ? input[issue.discriminator] : undefined;
        const choices = "options" in issue ? (issue.options ?? []) : [];
        return yield found("structure", type === undefined ? "This is missing" : notAmong(choices, type));
      }
      const meant = issue.errors.find((issues) => !isOtherForm(issues));
      if (!meant) break;
      for (const each of meant) yield* translated(each, path);
      return;
    }
    case "invalid_value":
      return yield found(input === null ? "absent" : "structure", notAmong(issue.values, input));
    case "invalid_type":
      if (issue.expected === "never")
        return yield found("structure", "This is not shaped like a pack at all");
      break;
    default:
      // Our own refinements and patterns carry their own sentences.
      return yield found(kindOf(input), input === "" ? "Nothing is chosen here" : issue.message);
  }
  const reason = `This must be ${formatChoices(formsOf(issue))}, not ${described(input)}`;
  yield found(input === null ? "absent" : "structure", reason);
}

/** Zod's issues, in an author's words. */
export function shapeFaults(validator: z.ZodType, value: unknown): ShapeFault[] {
  const issues = safeParse(validator, value, { reportInput: true }).error?.issues ?? [];
  return issues.flatMap((issue) => [...translated(issue, [])]);
}
