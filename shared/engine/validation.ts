import { z } from "zod";
import { Refused, refuse } from "./refusal.ts";

/**
 * Zod's own throws a `TypeError` if it expects a string or an array, and gets an object whose `length` is an object.
 * It overflows the stack if one list has some 100,000 faults.
 */
export function safeParse<T>(
  validator: z.ZodType<T>,
  input: unknown,
  context?: z.core.ParseContextInternal<z.core.$ZodIssue>,
): z.ZodSafeParseResult<T> {
  try {
    return validator.safeParse(input, context);
  } catch (error) {
    if (error instanceof RangeError)
      return z.never("Invalid input: too many faults to list").safeParse(input);
    if (!(error instanceof TypeError)) throw error;
    return z.never("Invalid input: an object stands where a text or a list should").safeParse(input);
  }
}

/** Checks a client's input, or throws a refusal that names the field at fault. */
export function parse<T>(validator: z.ZodType<T>, input: unknown): T {
  const parsed = safeParse(validator, input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  // Our own messages are complete. Zod's need the name of the field.
  const field =
    issue && issue.code !== "custom" && issue.path.length > 0 ? ` in "${issue.path.join(".")}"` : "";
  throw new Refused(refuse("malformed", `${issue?.message}${field}`));
}
