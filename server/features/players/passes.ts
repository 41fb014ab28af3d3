import express, { type Request, type Router } from "express";
import { z } from "zod";
import { type Refusal, Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import {
  LINK_LIFETIME_MS,
  LINK_MINUTES,
  LINK_SECRET_BYTES,
  parseRecoveryCode,
  RECOVERY_CODE_LENGTH,
  type SignInSecret,
  signOutRefusal,
} from "../../../shared/protocol/devices.ts";
import type { Identity } from "../../../shared/protocol/match.ts";
import { addressOf } from "../../http/request.ts";
import { randomCode, randomToken } from "../../platform/random.ts";
import type { Services } from "../../services.ts";
import { hashSecret, newDevice } from "./auth.ts";
import {
  type HashedPass,
  hasRecoveryCode,
  hasSomethingToLose,
  ownerOf,
  redeemPass,
  replacePass,
} from "./pass-store.ts";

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

const passBody = z.object({ kind: z.enum(["link", "recovery"]), secret: z.string() });

function hashed({ kind, secret }: SignInSecret): HashedPass {
  const exact = kind === "recovery" ? parseRecoveryCode(secret) : secret;
  if (exact === undefined) throw new Refused(secret.includes("/") ? NOT_A_DEVICE_LINK : NOT_A_CODE);
  return { kind, hash: hashSecret(exact) };
}

/**
 * A pass signs another browser in as a player: a link, used once, or a recovery code. It is always sent in a body,
 * as URLs end up in logs.
 */
export function passRoutes({ store: { db }, players, limits, clock }: Services): Router {
  const router = express.Router();

  async function issue(
    request: Request,
    pass: SignInSecret,
    expiresAt: number | null,
  ): Promise<SignInSecret> {
    const isStored = await replacePass(db, await players.authenticate(request), hashed(pass), expiresAt);
    if (!isStored) throw new Refused(signOutRefusal("signed-out"));
    return pass;
  }

  /** An invalid pass counts as a wrong guess. */
  async function verify(request: Request) {
    const pass = hashed(parse(passBody, request.body));
    const owner = await ownerOf(db, pass, clock.now());
    await limits.guess(addressOf(request), owner !== undefined);
    if (!owner) throw new Refused(INVALID[pass.kind]);
    return { pass, owner };
  }

  router.post("/me/link", async (request, response) => {
    const link = { kind: "link", secret: randomToken(LINK_SECRET_BYTES) } as const;
    response.status(201).json(await issue(request, link, clock.now() + LINK_LIFETIME_MS));
  });

  router.post("/me/recovery", async (request, response) => {
    const code = { kind: "recovery", secret: randomCode(RECOVERY_CODE_LENGTH) } as const;
    response.status(201).json(await issue(request, code, null));
  });

  router.get("/me/recovery", async (request, response) => {
    const { player } = await players.authenticate(request);
    response.json({ exists: await hasRecoveryCode(db, player.id) });
  });

  router.get("/me/recovery/advice", async (request, response) => {
    const { id } = (await players.authenticate(request)).player;
    response.json({ advised: !(await hasRecoveryCode(db, id)) && (await hasSomethingToLose(db, id)) });
  });

  router.post("/passes/owner", async (request, response) => {
    response.json((await verify(request)).owner);
  });

  router.post("/passes/redeem", async (request, response) => {
    const { pass } = await verify(request);
    await limits.consume("devices", addressOf(request));
    const { token, device } = newDevice(request);
    const owner = await redeemPass(db, pass, device, clock.now());
    if (!owner) throw new Refused(INVALID[pass.kind]);
    response.json({ ...owner, token } satisfies Identity);
  });

  return router;
}
