import { parseCookie } from "cookie";
import express, { type Request, type Router } from "express";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { SESSION_HEADER, type Session } from "../../../shared/protocol/devices.ts";
import { randomToken } from "../../platform/random.ts";
import { DAY_MS } from "../../platform/time/spans.ts";
import type { Services } from "../../services.ts";
import { loadSetting } from "../../store/queries.ts";
import { bearerToken, findCaller, signOutReasonOf } from "./auth.ts";

/** The longest that browsers keep a cookie. Each visit renews it. */
const LIFETIME_MS = 400 * DAY_MS;

const CROSS_ORIGIN = refuse(
  "malformed",
  `A session is only for this server's own pages, which send the header ${SESSION_HEADER}`,
);

/**
 * A form cannot send a custom header, and another origin's script needs a CORS preflight, which this server
 * never grants. Fetch metadata, sent only over HTTPS, also covers a proxy that grants one.
 */
function isSameOrigin(request: Request): boolean {
  const site = request.get("sec-fetch-site") ?? "same-origin";
  return request.get(SESSION_HEADER) !== undefined && site === "same-origin";
}

/** Keeps a copy of a browser's token in a cookie. No other route reads or sets it, so none is open to CSRF. */
export async function sessionRoutes({ store: { db }, clock }: Services): Promise<Router> {
  // Cookies ignore ports, so each store names its own. Then neither another server on this hostname, nor this one
  // started on the wrong store, can overwrite it.
  const cookieName = await loadSetting(db, "cookie-name", () => `holdout-${randomToken(6)}`);

  return express.Router().post("/session", async (request, response) => {
    if (!isSameOrigin(request)) throw new Refused(CROSS_ORIGIN);
    const { secure } = request;
    // The prefix stops a sibling subdomain from planting the cookie.
    const name = secure ? `__Host-${cookieName}` : cookieName;
    const options = { httpOnly: true, sameSite: "lax", secure } as const;
    const token = bearerToken(request) ?? parseCookie(request.get("cookie") ?? "")[name];
    const answer = (session: Session) => response.set("Cache-Control", "no-store").json(session);
    if (!token) return answer({});

    const caller = await findCaller(db, clock, request, token);
    if (caller) {
      response.cookie(name, token, { ...options, maxAge: LIFETIME_MS });
      return answer({ identity: { ...caller.player, token } });
    }
    const signedOut = await signOutReasonOf(db, token);
    // Cleared even if it holds another token, so that the browser cannot fall back to an earlier player.
    if (signedOut) response.clearCookie(name, options);
    return answer({ signedOut });
  });
}
