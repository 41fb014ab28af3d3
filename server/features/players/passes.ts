import { type Refusal, Refused, refuse } from "../../../shared/engine/refusal.ts";
import {
  LINK_LIFETIME_MS,
  LINK_MINUTES,
  LINK_SECRET_BYTES,
  parseRecoveryCode,
  RECOVERY_CODE_LENGTH,
  type SignInSecret,
  signOutRefusal,
} from "../../../shared/protocol/devices.ts";
import type { Identity, Player } from "../../../shared/protocol/match.ts";
import { randomCode, randomToken } from "../../platform/random.ts";
import type { Clock } from "../../platform/time/clock.ts";
import type { Store } from "../../store/store.ts";
import { hashSecret, newToken } from "./auth.ts";
import { CredentialStore, type HashedPass } from "./pass-store.ts";
import type { Caller } from "./store.ts";

const INVALID: Record<SignInSecret["kind"], Refusal> = {
  link: refuse(
    "unknown-player",
    `This link has been used, replaced or cut short, or is over ${LINK_MINUTES} minutes old. Make a new one on your other device`,
  ),
  recovery: refuse(
    "unknown-player",
    "Nobody here has that recovery code. Check it for a slip: only the last code that you made works",
  ),
};

const NOT_A_CODE = refuse(
  "malformed",
  `A recovery code has ${RECOVERY_CODE_LENGTH} letters and digits, and never a vowel, L, Y, 0 or 1`,
);

const NOT_A_DEVICE_LINK = refuse(
  "malformed",
  "That is not a device link. On a device that still knows you, open “You and your devices” and make a link",
);

/** The two ways for another browser to become a player: a link, used once, and a recovery code. */
export class Passes {
  readonly #credentials: CredentialStore;
  readonly #clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.#credentials = new CredentialStore(store.db);
    this.#clock = clock;
  }

  issueLink(caller: Caller): Promise<SignInSecret> {
    return this.#issue(
      caller,
      { kind: "link", secret: randomToken(LINK_SECRET_BYTES) },
      this.#clock.now() + LINK_LIFETIME_MS,
    );
  }

  issueRecoveryCode(caller: Caller): Promise<SignInSecret> {
    return this.#issue(caller, { kind: "recovery", secret: randomCode(RECOVERY_CODE_LENGTH) }, null);
  }

  hasRecoveryCode(player: Player): Promise<boolean> {
    return this.#credentials.hasRecoveryCode(player.id);
  }

  async needsRecoveryCode(player: Player): Promise<boolean> {
    return !(await this.hasRecoveryCode(player)) && this.#credentials.hasSomethingToLose(player.id);
  }

  async owner(pass: SignInSecret): Promise<Player> {
    const owner = await this.#credentials.owner(hashed(pass), this.#clock.now());
    if (!owner) throw new Refused(INVALID[pass.kind]);
    return owner;
  }

  async redeem(pass: SignInSecret, label: string | null): Promise<Identity> {
    const token = newToken();
    const owner = await this.#credentials.redeem(
      hashed(pass),
      { id: hashSecret(token), label },
      this.#clock.now(),
    );
    if (!owner) throw new Refused(INVALID[pass.kind]);
    return { ...owner, token };
  }

  async #issue(caller: Caller, pass: SignInSecret, expiresAt: number | null): Promise<SignInSecret> {
    const isIssued = await this.#credentials.replace(caller, hashed(pass), expiresAt);
    if (!isIssued) throw new Refused(signOutRefusal("signed-out"));
    return pass;
  }
}

function hashed({ kind, secret }: SignInSecret): HashedPass {
  const exact = kind === "recovery" ? parseRecoveryCode(secret) : secret;
  if (exact === undefined) throw new Refused(secret.includes("/") ? NOT_A_DEVICE_LINK : NOT_A_CODE);
  return { kind, hash: hashSecret(exact) };
}
