import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { encrypt, getVapidHeaders, type VapidKeys } from "web-push";
import { HOUR_MS, SECOND_MS } from "../../platform/time/spans.ts";
import type { Notice } from "./notices.ts";
import type { Subscription } from "./store.ts";

/**
 * Whether an endpoint is at one of the allowed push services. A client chooses its endpoint, so without
 * this anyone could have the server post to any address that it can reach.
 *
 * An entry is a hostname, `*.` and a domain, or a whole origin. Only the last allows plain HTTP or a port.
 */
export function isAllowedEndpoint(endpoint: string, allowed: readonly string[]): boolean {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password || !["https:", "http:"].includes(url.protocol)) return false;
  return allowed.some((entry) => covers(entry.toLowerCase(), url));
}

function covers(entry: string, { origin, protocol, port, hostname }: URL): boolean {
  if (entry.includes("://")) return URL.parse(entry)?.origin === origin;
  if (protocol !== "https:" || port !== "") return false;
  return entry.startsWith("*.") ? hostname.endsWith(entry.slice(1)) : hostname === entry;
}

const TIMEOUT_MS = 10 * SECOND_MS;
const ENCODING = "aes128gcm";
/** VAPID requires a contact. */
const NO_CONTACT = "mailto:nobody@example.org";
const EXPIRED = [404, 410];
/** A token is valid for 12 hours, and Apple asks for no more than one new one an hour. */
const TOKEN_REUSE_MS = 6 * HOUR_MS;
const MAX_CACHED_TOKENS = 100;
/** The most that RFC 8030 allows. Apple also requires it to decode as base64, which this length does. */
const TOPIC_LENGTH = 32;
const MAX_REASON_LENGTH = 200;

/** Speaks the Web Push protocol: one encrypted, signed request for a notice and a browser. */
export class Sender {
  readonly #keys: VapidKeys;
  readonly #contact: string;
  /** By the push service's origin. */
  readonly #tokens = new LRUCache<string, { authorization: string; signedAt: number }>({
    max: MAX_CACHED_TOKENS,
  });
  readonly #requests = new Set<AbortController>();

  constructor(keys: VapidKeys, contact = NO_CONTACT) {
    this.#keys = keys;
    this.#contact = contact;
  }

  /** Rejects if the service refuses the notice for any reason but an expired subscription. */
  async send(to: Subscription, { message, seconds, urgency }: Notice): Promise<"sent" | "expired"> {
    const headers = {
      Authorization: this.#authorization(new URL(to.endpoint).origin),
      "Content-Encoding": ENCODING,
      "Content-Type": "application/octet-stream",
      TTL: String(seconds),
      Topic: topicOf(to, message.tag),
      Urgency: urgency,
    };
    const body = new Uint8Array(encrypt(to.p256dh, to.auth, JSON.stringify(message), ENCODING).cipherText);

    const request = new AbortController();
    const timer = setTimeout(() => request.abort(new Error("it did not answer in time")), TIMEOUT_MS);
    this.#requests.add(request);
    try {
      // A redirect could lead anywhere.
      const { signal } = request;
      const response = await fetch(to.endpoint, {
        method: "POST",
        headers,
        body,
        redirect: "manual",
        signal,
      });
      if (!response.ok && !EXPIRED.includes(response.status)) throw await errorFrom(response, to);
      await response.body?.cancel();
      return response.ok ? "sent" : "expired";
    } finally {
      clearTimeout(timer);
      this.#requests.delete(request);
    }
  }

  abortAll(): void {
    for (const request of this.#requests) request.abort();
  }

  #authorization(audience: string): string {
    // The library dates a token by the system's clock, so its age is measured on that too, in either direction.
    const now = Date.now();
    const kept = this.#tokens.get(audience);
    if (kept && Math.abs(now - kept.signedAt) < TOKEN_REUSE_MS) return kept.authorization;
    const { publicKey, privateKey } = this.#keys;
    const { Authorization } = getVapidHeaders(audience, this.#contact, publicKey, privateKey, ENCODING);
    this.#tokens.set(audience, { authorization: Authorization, signedAt: now });
    return Authorization;
  }
}

/**
 * A service keeps only the latest undelivered message of a topic. It sees the topic in the clear, and a code lets
 * anyone watch, so the code is hashed with a secret that only the browser shares.
 */
function topicOf({ auth }: Subscription, code: string): string {
  return createHmac("sha256", auth).update(`topic ${code}`).digest("base64url").slice(0, TOPIC_LENGTH);
}

/** The status with the service's own reason, which may quote the endpoint or the token. */
async function errorFrom(response: Response, { endpoint }: Subscription): Promise<Error> {
  const { pathname, search } = new URL(endpoint);
  // Microsoft's service gives its reason in a header.
  const text = `${response.headers.get("x-wns-error-description") ?? ""} ${await startOfBody(response)}`;
  const reason = text
    .replaceAll(pathname + search, "[hidden]")
    .replace(/[\w%+=-]{32,}/g, "[hidden]")
    .replace(/[\s\p{C}]+/gu, " ")
    .trim()
    .slice(0, MAX_REASON_LENGTH);
  return new Error(`it answered ${response.status}${reason && `: ${reason}`}`);
}

/** Only the first chunk is read, so that a body with no end costs nothing. */
async function startOfBody({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  try {
    const chunk = await reader?.read();
    await reader?.cancel();
    return new TextDecoder().decode(chunk?.value);
  } catch {
    // The status is still worth logging.
    return "";
  }
}
