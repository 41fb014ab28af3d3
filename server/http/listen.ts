import { once } from "node:events";
import type { Server } from "node:http";
import { HostError } from "../host-error.ts";

const FAULTS: Record<string, string> = {
  EADDRINUSE: "is already in use",
  EACCES: "needs more rights than this user has",
};

/** `setting` is the one that gave the port. With no `host`, it listens on every address. */
export async function listen(http: Server, setting: string, port: number, host?: string): Promise<void> {
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const fault = FAULTS[(error as NodeJS.ErrnoException).code ?? ""];
    throw fault ? new HostError(`Port ${port} ${fault}: set ${setting} to another one.`) : error;
  }
}
