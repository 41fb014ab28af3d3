import express, { type RequestHandler } from "express";
import { Refused, refuse } from "../../shared/engine/refusal.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { NO_SUCH_MATCH } from "../match/model/guards.ts";
import type { Store } from "../match/store/store.ts";
import { SIZES } from "../platform/limits/values.ts";

export const TOO_BIG = refuse("malformed", `A request can carry at most ${SIZES.bodyBytes / 1024} kB`);
const TOO_DEEP = refuse("malformed", `A request can be nested at most ${SIZES.depth} deep`);

function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeper(part, depth - 1));
}

export const readBody: RequestHandler[] = [
  // Express would wait for the whole of a body before saying that it is too big.
  (request, response, next) => {
    if (Number(request.get("content-length")) > SIZES.bodyBytes) response.status(413).json(TOO_BIG);
    else next();
  },
  express.json({ limit: SIZES.bodyBytes, inflate: false }),
  (request, _response, next) => next(isDeeper(request.body, SIZES.depth) ? new Refused(TOO_DEEP) : undefined),
];

export function requireCode(typed: string): string {
  const code = parseCode(typed);
  if (!code) throw new Refused(NO_SUCH_MATCH);
  return code;
}

export async function requireStoredCode(store: Store, typed: string): Promise<string> {
  const code = requireCode(typed);
  if (!(await store.matches.has(code))) throw new Refused(NO_SUCH_MATCH);
  return code;
}
