import { parseCookie } from "cookie";
import express, { type Request } from "express";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { SESSION_HEADER, type Session } from "../../../shared/protocol/devices.ts";
import { noteCaller, tokenOf } from "../../http/request.ts";
import { randomToken } from "../../platform/random.ts";
import { DAY_MS } from "../../platform/time/spans.ts";
import type { Feature, Services } from "../../services.ts";
import type { Store } from "../../store/store.ts";
import { findCaller, signOutReasonOf } from "./auth.ts";

/** The longest that browsers keep a cookie. Each visit starts it again. */
const LIFETIME_MS = 400 * DAY_MS;

const SETTING = "cookie-name";

const CROSS_ORIGIN = refuse(
  "malformed",
  `A session is only for this server's own pages, which send the header ${SESSION_HEADER}`,
);

/**
 * Cookies ignore ports, so each store has a cookie of its own name. Neither another server on this host nor
 * this one started on the wrong store can then overwrite it.
 */
async function loadCookieName({ db }: Store): Promise<string> {
  const stored = db.selectFrom("settings").select("value").where("name", "=", SETTING);
  if (!(await stored.executeTakeFirst())) {
    await db
      .insertInto("settings")
      .values({ name: SETTING, value: `holdout-${randomToken(6)}` })
      .onConflict((conflict) => conflict.column("name").doNothing())
      .execute();
  }
  return (await stored.executeTakeFirstOrThrow()).value;
}

/**
 * A form cannot send a custom header, and another origin's script needs a CORS preflight, which this server
 * never grants. Fetch metadata, sent only over HTTPS, also covers a proxy that grants one.
 */
function isSameOrigin(request: Request): boolean {
  const site = request.get("sec-fetch-site") ?? "same-origin";
  return request.get(SESSION_HEADER) !== undefined && site === "same-origin";
}

/** Keeps a copy of a browser's token in a cookie. No other route reads or sets it, so none is open to CSRF. */
export async function startSessions({ store }: Services): Promise<Feature> {
  const cookieName = await loadCookieName(store);

  const routes = express.Router().post("/session", async (request, response) => {
    if (!isSameOrigin(request)) throw new Refused(CROSS_ORIGIN);
    const { secure } = request;
    // The prefix stops a sibling subdomain from planting the cookie.
    const name = secure ? `__Host-${cookieName}` : cookieName;
    const options = { httpOnly: true, sameSite: "lax", secure } as const;
    const token = tokenOf(request) ?? parseCookie(request.get("cookie") ?? "")[name];
    const answer = (session: Session) => response.set("Cache-Control", "no-store").json(session);
    if (!token) return answer({});

    const caller = await findCaller(store, token);
    if (caller) {
      noteCaller(request, caller);
      response.cookie(name, token, { ...options, maxAge: LIFETIME_MS });
      return answer({ identity: { ...caller.player, token } });
    }
    const signedOut = await signOutReasonOf(store, token);
    // Whatever it holds, so that the browser cannot fall back to an earlier player.
    if (signedOut) response.clearCookie(name, options);
    return answer({ signedOut });
  });

  return { routes, stop() {} };
}
