import Bowser from "bowser";
import type { Request, RequestHandler } from "express";
import { DEVICE_USE_MINUTES, type Device } from "../../../shared/protocol/devices.ts";
import { notedCaller } from "../../http/request.ts";
import { MINUTE_MS } from "../../platform/time/spans.ts";
import type { Services } from "../../services.ts";
import { devicesOf, markUsed, revokeDevices } from "./device-store.ts";
import { type Caller, lockPlayer } from "./store.ts";

/** Real ones are half as long. The parser's regular expressions get no more than this. */
const USER_AGENT_LENGTH = 300;

/** Such as "Safari on iOS". Only names that the parser knows are used, so no text of the client's is stored. */
export function deviceLabel(request: Request): string | null {
  const userAgent = request.get("user-agent")?.slice(0, USER_AGENT_LENGTH);
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent);
  const known = Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name);
  return known && os.name ? `${known} on ${os.name}` : (known ?? os.name ?? null);
}

/** Records when a device was last used. It writes after the answer, so a failure costs the request nothing. */
export function trackDeviceUse({ store, clock }: Services): RequestHandler {
  return (request, response, next) => {
    response.once("finish", () => {
      const caller = notedCaller(request);
      const now = clock.now();
      // In either direction, as the system clock may have been set back.
      if (!caller || Math.abs(now - (caller.usedAt ?? 0)) < DEVICE_USE_MINUTES * MINUTE_MS) return;
      markUsed(store.db, { id: caller.device, label: deviceLabel(request) }, now).catch(() => undefined);
    });
    next();
  };
}

/** The caller's own device comes first, and then the most recently used. */
export async function listDevices({ store }: Services, { player, device }: Caller): Promise<Device[]> {
  return (await devicesOf(store.db, player.id))
    .map((row) => ({ ...row, current: row.id === device }))
    .sort((a, b) => Number(b.current) - Number(a.current));
}

/** Does nothing unless the device is that player's. */
export async function signOutDevice(services: Services, player: string, device: string): Promise<void> {
  const { store, clock, signOuts } = services;
  await store.db.transaction().execute(async (transaction) => {
    await lockPlayer(transaction, player);
    await revokeDevices(transaction, player, "signed-out", clock.now(), (row) => row("hash", "=", device));
  });
  await signOuts.checkDevice(device);
}
