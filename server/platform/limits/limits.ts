import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { pluralize } from "../../../shared/util/text.ts";
import type { Clock } from "../time/clock.ts";
import { SECOND_MS } from "../time/spans.ts";
import { Allowance } from "./counter.ts";
import { Tally } from "./tally.ts";
import { COUNTS, RATES } from "./values.ts";

type Rated = keyof typeof RATES;

/** A refusal that time will lift. */
export class RateLimited extends Refused {
  readonly seconds: number;

  constructor(what: string, waitMs: number) {
    const seconds = Math.ceil(waitMs / SECOND_MS);
    const wait = seconds < 60 ? pluralize(seconds, "second") : pluralize(Math.ceil(seconds / 60), "minute");
    super(refuse("too-many", `There have been too many ${what} from your network. Try again in ${wait}`));
    this.seconds = seconds;
  }
}

/** What one process has counted. */
export class Limits {
  /** By address. */
  readonly spectators = new Tally();
  readonly lobbies = new Tally();
  /** By player: the tables that are on their way to the store. */
  readonly opening = new Tally();

  readonly #allowances = new Map<Rated, Allowance>();
  readonly #scale: number;
  readonly #clock: Clock;

  constructor(scale: number, clock: Clock) {
    this.#scale = scale;
    this.#clock = clock;
  }

  most(name: keyof typeof COUNTS): number {
    return COUNTS[name] * this.#scale;
  }

  /** Throws `TooOften` if the address has used up its allowance. */
  check(name: Rated, address: string): void {
    const waitMs = this.#allowance(name).wait(address, this.#clock.monotonic());
    if (waitMs > 0) throw new RateLimited(RATES[name].what, waitMs);
  }

  spend(name: Rated, address: string): void {
    this.check(name, address);
    this.#allowance(name).take(address, this.#clock.monotonic());
  }

  /**
   * Only a wrong code counts, but once too many have, a right one is refused alike: the difference would
   * be the answer. Call it after looking the code up, so that guesses sent together cannot all slip through.
   */
  guess(address: string, isRight: boolean): void {
    if (isRight) this.check("guesses", address);
    else this.spend("guesses", address);
  }

  #allowance(name: Rated): Allowance {
    const { most, spanMs } = RATES[name];
    const allowance = this.#allowances.get(name) ?? new Allowance({ most: most * this.#scale, spanMs });
    this.#allowances.set(name, allowance);
    return allowance;
  }
}
