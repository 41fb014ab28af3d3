import { createHash } from "node:crypto";
import Bowser from "bowser";
import type { Request } from "express";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { DEVICE_USE_MINUTES, type SignOutReason, signOutRefusal } from "../../../shared/protocol/devices.ts";
import { PLAYER_ID_BYTES, parseProfileLink } from "../../../shared/protocol/ratings.ts";
import { randomToken } from "../../platform/random.ts";
import type { Clock } from "../../platform/time/clock.ts";
import { MINUTE_MS } from "../../platform/time/spans.ts";
import type { Caller, Players } from "../../services.ts";
import type { Database } from "../../store/schema.ts";
import { markUsed, type NewDevice, revokedAmong } from "./device-store.ts";
import { callerByDevice, playerById } from "./store.ts";

const UNKNOWN = refuse("unknown-player", "The server does not know you yet. Give a name first");

/** The shape of every id. Anything else need not be looked up, and PostgreSQL would fail on some of it. */
export const PLAYER_ID = /^[\w-]{1,40}$/;

/** Finds the id in what someone pasted: the id itself, or a link to the profile. */
export function readPlayerId(typed: string): string | undefined {
  const id = parseProfileLink(typed) ?? typed.trim();
  return PLAYER_ID.test(id) ? id : undefined;
}

export function newPlayerId(): string {
  return randomToken(PLAYER_ID_BYTES);
}

/** Our secrets are long and random, so a plain hash is enough to make a stolen store useless for signing in. */
export function hashSecret(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Bounds the input to the parser's regular expressions. Real user agents are half as long. */
const USER_AGENT_LENGTH = 300;

/** Such as "Safari on iOS". Only names that the parser knows are used, so no text of the client's is stored. */
function deviceLabel(request: Request): string | null {
  const userAgent = request.get("user-agent")?.slice(0, USER_AGENT_LENGTH);
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent);
  const known = Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name);
  return known && os.name ? `${known} on ${os.name}` : (known ?? os.name ?? null);
}

/** A new token for the browser that sent this request, and the row to store for it. */
export function newDevice(request: Request): { token: string; device: NewDevice } {
  const token = randomToken(32);
  return { token, device: { id: hashSecret(token), label: deviceLabel(request) } };
}

export function bearerToken(request: Request): string | undefined {
  return request.get("authorization")?.replace(/^Bearer\s+/i, "");
}

/** Also records the device's use. That write follows the response, so its failure cannot fail the request. */
export async function findCaller(
  db: Database,
  clock: Clock,
  request: Request,
  token: string,
): Promise<Caller | undefined> {
  const found = await callerByDevice(db, hashSecret(token));
  if (!found) return undefined;
  const { usedAt, ...caller } = found;
  const now = clock.now();
  // In either direction, as the system clock may have been set back.
  if (Math.abs(now - (usedAt ?? 0)) >= DEVICE_USE_MINUTES * MINUTE_MS) {
    const device = { id: caller.device, label: deviceLabel(request) };
    request.res?.once("finish", () => markUsed(db, device, now).catch(() => {}));
  }
  return caller;
}

export async function signOutReasonOf(db: Database, token: string): Promise<SignOutReason | undefined> {
  const [revoked] = await revokedAmong(db, [hashSecret(token)]);
  return revoked?.reason;
}

export function createPlayers(db: Database, clock: Clock): Players {
  async function authenticate(request: Request): Promise<Caller> {
    const token = bearerToken(request);
    if (!token) throw new Refused(UNKNOWN);
    const caller = await findCaller(db, clock, request, token);
    if (caller) return caller;
    const reason = await signOutReasonOf(db, token);
    // Over HTTP, an invalid token is a 401 whatever the reason.
    throw new Refused(reason ? { ...signOutRefusal(reason), code: "unknown-player" } : UNKNOWN);
  }

  return {
    byId: (id) => playerById(db, id),
    authenticate,
    identify: async (request) => (bearerToken(request) === undefined ? undefined : authenticate(request)),
  };
}
