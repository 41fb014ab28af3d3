import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { VapidKeys } from "web-push";
import { log } from "../../platform/log.ts";
import { MINUTE_MS } from "../../platform/time/spans.ts";
import type { Services } from "../../services.ts";
import type { Notice } from "./notices.ts";
import { isAllowedEndpoint, Sender } from "./sender.ts";
import {
  clearTurnNotices,
  deleteSubscription,
  recordTurnNotices,
  type Subscription,
  subscriptionsOf,
} from "./store.ts";

/** Every daily match sends notices at midnight, which must not use up the sockets that players need. */
const CONCURRENCY = 64;

/** Sends notices to the push services in the background, with no retries. */
export class Dispatcher {
  readonly #services: Services;
  readonly #sender: Sender;
  readonly #limit = pLimit(CONCURRENCY);
  /** The last delivery for each player and match. They go in order, or old news could replace new. */
  readonly #deliveries = new Map<string, Promise<void>>();
  /**
   * The players and matches whose last notice was a withdrawal, so that live play does not read the store at the
   * end of every turn. Entries expire, as another node may have sent a turn notice since.
   */
  readonly #withdrawn = new LRUCache<string, true>({ max: 20_000, ttl: MINUTE_MS });
  #isStopped = false;

  constructor(services: Services, keys: VapidKeys) {
    this.#services = services;
    this.#sender = new Sender(keys, services.config.pushContact);
  }

  send(notice: Notice): void {
    const key = `${notice.player} ${notice.message.tag}`;
    if (notice.kind !== "withdrawal") this.#withdrawn.delete(key);
    else if (this.#withdrawn.has(key)) return;
    else this.#withdrawn.set(key, true);

    const delivery = Promise.resolve(this.#deliveries.get(key))
      .then(() => this.#deliver(notice))
      .catch((error) => this.#report(error))
      .finally(() => this.#deliveries.get(key) === delivery && this.#deliveries.delete(key));
    this.#deliveries.set(key, delivery);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#sender.abortAll();
    await Promise.all(this.#deliveries.values());
  }

  async #deliver(notice: Notice): Promise<void> {
    const recipients = await this.#recipientsOf(notice);
    await this.#limit.map(recipients, (to) =>
      this.#post(to, notice).catch((error) => this.#report(error, to)),
    );
  }

  /** Also records which browsers will show a turn notice, before any of them can report that it was seen. */
  async #recipientsOf({ player, kind, message }: Notice): Promise<Subscription[]> {
    const { store, config } = this.#services;
    const subscriptions = await subscriptionsOf(store, player);
    // The list may have changed since a browser subscribed.
    const allowed = subscriptions.filter(({ endpoint }) => isAllowedEndpoint(endpoint, config.pushHosts));
    const endpoints = allowed.map(({ endpoint }) => endpoint);
    if (kind === "withdrawal") {
      const showing = await clearTurnNotices(store, message.tag, endpoints);
      return allowed.filter(({ endpoint }) => showing.includes(endpoint));
    }
    // A failed write costs only the withdrawal, so the notice still goes.
    await (kind === "turn" ? recordTurnNotices : clearTurnNotices)(store, message.tag, endpoints).catch(
      (error) => log.warn({ err: error, match: message.tag }, "A notification could not be recorded"),
    );
    return allowed;
  }

  async #post(to: Subscription, notice: Notice): Promise<void> {
    if (this.#isStopped) return;
    const outcome = await this.#sender.send(to, notice);
    if (outcome === "expired") await deleteSubscription(this.#services.store, to.player, to.endpoint);
  }

  /** Only the hostname is logged: the rest of an endpoint is a secret. */
  #report(error: Error, to?: Subscription): void {
    if (this.#isStopped) return;
    const where = to ? ` to ${new URL(to.endpoint).host}` : "";
    const { message } = error.cause instanceof Error ? error.cause : error;
    log.warn(`A notification${where} was not sent: ${message}`);
  }
}
