import pLimit from "p-limit";
import { encrypt, getVapidHeaders, type VapidKeys } from "web-push";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { isAllowedEndpoint } from "./hosts.ts";
import type { Notice } from "./notices.ts";
import { dropSubscription, type Subscription, subscriptionsOf } from "./subscriptions.ts";

const TIMEOUT_MS = 10_000;
/** Every daily match has news at midnight, and the sockets are needed for players. */
const MOST_AT_ONCE = 64;
const ENCODING = "aes128gcm";
/** A signature has to name somebody. */
const NO_CONTACT = "mailto:nobody@example.org";
const EXPIRED = [404, 410];

/** Takes notices to the push services. Nothing waits for it, and one that fails is not tried again. */
export class Courier {
  readonly #services: Services;
  readonly #keys: VapidKeys;
  readonly #limit = pLimit(MOST_AT_ONCE);
  /** The last errand for each player and match. They go in turn, or old news could replace new. */
  readonly #errands = new Map<string, Promise<void>>();
  readonly #requests = new Set<AbortController>();
  #isStopped = false;

  constructor(services: Services, keys: VapidKeys) {
    this.#services = services;
    this.#keys = keys;
  }

  send(notice: Notice): void {
    const key = `${notice.player} ${notice.message.tag}`;
    const errand = Promise.resolve(this.#errands.get(key))
      .then(() => this.#deliver(notice))
      .catch((error) => this.#report(error))
      .finally(() => this.#errands.get(key) === errand && this.#errands.delete(key));
    this.#errands.set(key, errand);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    for (const request of this.#requests) request.abort();
    await Promise.all(this.#errands.values());
  }

  async #deliver(notice: Notice): Promise<void> {
    const { store, config } = this.#services;
    const subscriptions = await subscriptionsOf(store, notice.player);
    // The list may have changed since a browser subscribed.
    const allowed = subscriptions.filter(({ endpoint }) => isAllowedEndpoint(endpoint, config.pushHosts));
    await this.#limit.map(allowed, (to) => this.#post(to, notice).catch((error) => this.#report(error, to)));
  }

  async #post(to: Subscription, { message, seconds }: Notice): Promise<void> {
    if (this.#isStopped) return;
    const { store, config } = this.#services;
    const { publicKey, privateKey } = this.#keys;
    const { origin } = new URL(to.endpoint);
    const headers = {
      ...getVapidHeaders(origin, config.pushContact ?? NO_CONTACT, publicKey, privateKey, ENCODING),
      "Content-Encoding": ENCODING,
      "Content-Type": "application/octet-stream",
      TTL: String(seconds),
    };
    const { cipherText } = encrypt(to.p256dh, to.auth, JSON.stringify(message), ENCODING);

    const status = await this.#request(to.endpoint, headers, new Uint8Array(cipherText));
    if (EXPIRED.includes(status)) await dropSubscription(store, to.player, to.endpoint);
    else if (status >= 300) throw new Error(`it answered ${status}`);
  }

  async #request(endpoint: string, headers: HeadersInit, body: BodyInit): Promise<number> {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(new Error("it did not answer in time")), TIMEOUT_MS);
    this.#requests.add(request);
    try {
      // A redirect could lead anywhere.
      const { signal } = request;
      const response = await fetch(endpoint, { method: "POST", headers, body, redirect: "manual", signal });
      await response.body?.cancel();
      return response.status;
    } finally {
      clearTimeout(timer);
      this.#requests.delete(request);
    }
  }

  /** Only the host is named: the rest of an endpoint is a secret. */
  #report(error: Error, to?: Subscription): void {
    if (this.#isStopped) return;
    const where = to ? ` to ${new URL(to.endpoint).host}` : "";
    const { message } = error.cause instanceof Error ? error.cause : error;
    log.warn(`A notification${where} was not sent: ${message}`);
  }
}
