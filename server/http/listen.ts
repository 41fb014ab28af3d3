import { once } from "node:events";
import type { Server } from "node:http";
import { HostError } from "../host-error.ts";

const PORT_FAULTS: Record<string, string> = {
  EADDRINUSE: "is already in use",
  EACCES: "needs more rights than this user has",
};

/** With no `host`, it listens on every address. `settings` names where each came from, for the errors. */
export async function listen(
  http: Server,
  { port, host }: { readonly port: number; readonly host: string | undefined },
  settings: { readonly port: string; readonly host: string },
): Promise<void> {
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const fault = PORT_FAULTS[code];
    if (fault) throw new HostError(`Port ${port} ${fault}: set ${settings.port} to another one.`);
    if (host === undefined) throw error;
    throw new HostError(`${settings.host} names ${host}, where this machine cannot listen (${code}).`);
  }
}
