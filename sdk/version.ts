import { PROTOCOL_VERSION, type ServerInfo } from "../shared/protocol.ts";
import { Refused, refuse } from "../shared/refusal.ts";
import { callAt } from "./http.ts";

/** Throws `Refused` rather than let a program act on messages that it might misread. */
export async function requireSameProtocol(origin: string): Promise<void> {
  const { protocol } = await callAt<ServerInfo>(origin, "GET", "/server");
  if (protocol === PROTOCOL_VERSION) return;
  const reason = `${origin} speaks version ${protocol} of the protocol, and this client version ${PROTOCOL_VERSION}`;
  throw new Refused(refuse("malformed", reason));
}
