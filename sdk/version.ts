import { Refused, refuse } from "../shared/engine/refusal.ts";
import { PROTOCOL_VERSION, type ServerInfo } from "../shared/protocol/match.ts";
import { callAt } from "./http.ts";

/** Throws `Refused` rather than let a program act on messages that it might misread. */
export async function requireSameProtocol(origin: string): Promise<void> {
  const protocol = await protocolAt(origin);
  if (protocol === PROTOCOL_VERSION) return;
  if (protocol === undefined)
    throw new Refused(refuse("server-error", `No Holdout server answers at ${origin}`));
  const reason = `${origin} speaks version ${protocol} of the protocol, and this client version ${PROTOCOL_VERSION}`;
  throw new Refused(refuse("malformed", reason));
}

async function protocolAt(origin: string): Promise<number | undefined> {
  try {
    return (await callAt<Partial<ServerInfo> | null>(origin, "GET", "/server"))?.protocol;
  } catch (error) {
    // A Holdout server has no other reason to refuse this.
    if (error instanceof Refused && error.refusal.code !== "too-many") return undefined;
    throw error;
  }
}
