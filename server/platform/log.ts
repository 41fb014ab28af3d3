import { format } from "node:util";
import { pino, stdTimeFunctions } from "pino";
import { isOutage, StoreError } from "./store-error.ts";

export const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;

const LONGEST_TEXT = 4_000;
const DEEPEST_CAUSE = 4;

/** Our own lines hold no secrets. These are for what a library or a database may quote. */
const SECRETS: readonly RegExp[] = [
  /(:\/\/[^\s:/]*:)\S+(?=@)/g,
  /((?:password|token|secret|seed|sessionId)["']?\s?[=:]\s?["']?)[^\s&"',]+/gi,
  /(Bearer )\S+/gi,
  /(couldn't decode message: ).*/gs,
  // The shapes of a token, and of a seed or a hash.
  /(^|[^\w-])(?:[\w-]{43}|[\da-f]{64})(?![\w-])/g,
];

function scrub(_key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  const start = value.slice(0, 2 * LONGEST_TEXT);
  // Cut again afterwards, as the first cut may have left half a secret.
  return SECRETS.reduce((text, secret) => text.replace(secret, "$1[hidden]"), start).slice(0, LONGEST_TEXT);
}

/** An error's other fields are left out: drivers put the failing row or command there. */
function describe(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: format("%s", error) };
  const { message, code, stack, cause } = error as NodeJS.ErrnoException;
  return {
    type: error.constructor.name,
    message,
    code,
    stack,
    cause: cause !== undefined && depth < DEEPEST_CAUSE ? describe(cause, depth + 1) : undefined,
  };
}

/** How many lines have been written at each level. */
export const linesLogged: Record<string, number> = { warn: 0, error: 0 };

/** One JSON object a line, on standard error. */
export const log = pino(
  {
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: (error) => describe(error) },
    hooks: {
      // Libraries call it as they would the console, and pino would drop all but their first argument.
      logMethod(parts, write) {
        if (typeof parts[0] !== "string") return write.apply(this, parts);
        write.call(this, format(...parts.map((part) => (part instanceof Error ? part.stack : part))));
      },
      streamWrite(line) {
        const entry = JSON.parse(line, scrub);
        linesLogged[entry.level] = (linesLogged[entry.level] ?? 0) + 1;
        return `${JSON.stringify(entry)}\n`;
      },
    },
  },
  process.stderr,
);

/** `match` is the code of the match in which it happened. */
export function logError(error: unknown, match?: string): void {
  // An outage fails every request, and `StoreHealth` logs it once.
  const level = isOutage(error) ? "debug" : "error";
  const message = error instanceof Error ? error.message : "Something failed";
  log[level]({ err: error, match }, error instanceof StoreError ? "The store failed" : message);
}
