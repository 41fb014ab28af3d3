import express, { type Request, type RequestHandler } from "express";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { PACK_LIMITS } from "../../shared/engine/pack-limits.ts";
import { type Refusal, Refused, refuse } from "../../shared/engine/refusal.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { NO_SUCH_MATCH } from "../match/model/guards.ts";
import type { Store } from "../match/store/match-store.ts";
import { OperatorError } from "../platform/errors.ts";
import { SIZES } from "../platform/limits/values.ts";

/** A home is commonly given a whole /56 of IPv6, and may use any address in it. */
const IPV6_PREFIX_BYTES = 7;

/** What limits count by: an IPv4 address, or the prefix of an IPv6 one. */
export function networkOf(address = ""): string {
  // Some proxies add the port.
  const bare = address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(bare)) return "unknown";
  const parsed = ipaddr.process(bare);
  if (parsed.kind() === "ipv4") return parsed.toString();
  return `${Buffer.from(parsed.toByteArray()).toString("hex", 0, IPV6_PREFIX_BYTES)}/56`;
}

export function addressOf(request: Pick<Request, "ip">): string {
  return networkOf(request.ip);
}

/** Returns the test for the operator's own proxies, whose forwarding headers are trusted. */
export function proxyTrust(proxies: readonly string[]): (address: string, hop: number) => boolean {
  try {
    return proxyAddr.compile([...proxies]);
  } catch (error) {
    throw new OperatorError(
      `HOLDOUT_TRUST_PROXY must list addresses or subnets, such as 10.0.0.0/8 or loopback (${(error as Error).message}).`,
    );
  }
}

export function tooBig(limit: number): Refusal {
  return refuse("malformed", `A request can carry at most ${limit / 1024} kB`);
}

function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeper(part, depth - 1));
}

/** Express would wait for the whole of a body before saying that it is too big. */
function limitLength(limit: number): RequestHandler {
  return (request, response, next) => {
    if (Number(request.get("content-length")) > limit) response.status(413).json(tooBig(limit));
    else next();
  };
}

function readJson(limit: number, depth: number): RequestHandler[] {
  const tooDeep = refuse("malformed", `A request can be nested at most ${depth} deep`);
  return [
    limitLength(limit),
    express.json({ limit, inflate: false }),
    (request, _response, next) => next(isDeeper(request.body, depth) ? new Refused(tooDeep) : undefined),
  ];
}

const leaveUnread: RequestHandler = (_request, _response, next) => next("router");

/** Parses the body of every request but those that carry a pack, whose routes first check who sent it. */
export const readBody = express
  .Router()
  .post("/packs", leaveUnread)
  .put("/me/drafts/:id", leaveUnread)
  .use(readJson(SIZES.bodyBytes, SIZES.depth));

/** A draft's pack lies two levels down. */
export const readDraftBody = readJson(SIZES.packBodyBytes, PACK_LIMITS.depth + 2);

/** Leaves the body as a `Buffer`, not parsed, or undefined if it is not marked as JSON. */
export const readPackBody: RequestHandler[] = [
  limitLength(SIZES.packBodyBytes),
  express.raw({ type: "application/json", limit: SIZES.packBodyBytes, inflate: false }),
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
