import type { Redis } from "ioredis";
import { type Refusal, Refused, refuse } from "../../../shared/engine/refusal.ts";
import { pluralize } from "../../../shared/util/text.ts";
import type { Clock } from "../time/clock.ts";
import { SECOND_MS } from "../time/spans.ts";
import { ConcurrencyLimit, Tally } from "./concurrency.ts";
import { type Rate, RateLimit } from "./rate.ts";
import { COUNTS, PLAYER_RATES, RATES } from "./values.ts";

const TOO_FAST = refuse("too-many", "That is too fast. Wait a few seconds and try again");
const TOO_MANY_SOCKETS = refuse(
  "too-many",
  "Too many pages on your network are connected. Close some of them",
);
const TOO_MANY_LOBBIES = refuse(
  "too-many",
  "Too many pages on your network are following the lobby. Close some, and these lists will catch up",
);

/** Over HTTP it is a 429, with `seconds` as its Retry-After. */
export class RateLimited extends Refused {
  readonly seconds: number;

  constructor(what: string, waitMs: number) {
    const seconds = Math.ceil(waitMs / SECOND_MS);
    const wait = seconds < 60 ? pluralize(seconds, "second") : pluralize(Math.ceil(seconds / 60), "minute");
    super(refuse("too-many", `There have been too many ${what} from your network. Try again in ${wait}`));
    this.seconds = seconds;
  }
}

/** The limits by address and by player. Given a cluster's Redis, they count for all of its nodes together. */
export class Limits {
  /** By address: the sockets of every kind of room, and the lobby's streams. */
  readonly sockets: ConcurrencyLimit;
  readonly lobbies: ConcurrencyLimit;
  /** By host: new matches that the store cannot count yet. */
  readonly opening = new Tally();

  readonly #scale: number;
  readonly #rates: Readonly<Record<keyof typeof RATES | keyof typeof PLAYER_RATES, RateLimit>>;

  constructor(scale: number, clock: Clock, redis?: Redis) {
    this.#scale = scale;
    const rates = (all: Record<string, Rate>, factor: number) =>
      Object.entries(all).map(([name, { most, spanMs }]) => [
        name,
        new RateLimit(name, { most: most * factor, spanMs }, clock, redis),
      ]);
    this.#rates = Object.fromEntries([...rates(RATES, scale), ...rates(PLAYER_RATES, 1)]);
    const concurrent = (name: keyof typeof COUNTS, refusal: Refusal) =>
      new ConcurrencyLimit(name, { most: this.most(name), refusal }, clock, redis);
    this.sockets = concurrent("socketsPerAddress", TOO_MANY_SOCKETS);
    this.lobbies = concurrent("lobbiesPerAddress", TOO_MANY_LOBBIES);
  }

  most(name: keyof typeof COUNTS): number {
    return COUNTS[name] * this.#scale;
  }

  /** Throws `RateLimited` if the address is over that rate. */
  async consume(name: keyof typeof RATES, address: string, uses = 1): Promise<void> {
    const waitMs = await this.#rates[name].consume(address, uses);
    if (waitMs > 0) throw new RateLimited(RATES[name].what, waitMs);
  }

  /** Like `consume`, but uses nothing up. */
  async check(name: keyof typeof RATES, address: string): Promise<void> {
    const waitMs = await this.#rates[name].peek(address);
    if (waitMs > 0) throw new RateLimited(RATES[name].what, waitMs);
  }

  /**
   * Only a wrong code counts, but past the limit a right one is refused too, or the refusal would tell them apart.
   * Call it after the lookup, so that concurrent guesses cannot all pass the check before any is counted.
   */
  guess(address: string, isRight: boolean): Promise<void> {
    return isRight ? this.check("guesses", address) : this.consume("guesses", address);
  }

  /** Throws `Refused` if the player is over that rate. */
  async throttle(name: keyof typeof PLAYER_RATES, player: string): Promise<void> {
    if ((await this.#rates[name].consume(player)) > 0) throw new Refused(TOO_FAST);
  }

  stop(): void {
    this.sockets.stop();
    this.lobbies.stop();
  }
}
