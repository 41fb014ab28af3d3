import { type Refusal, Refused, refuse } from "../shared/engine/refusal.ts";
import { PROTOCOL_VERSION, type ServerInfo } from "../shared/protocol/match.ts";

const TIMEOUT_MS = 10_000;

export const UNREACHABLE = refuse(
  "server-error",
  "The server did not answer. Check your connection and try again",
);

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface RequestOptions {
  readonly body?: object;
  readonly token?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Is given the answer's headers, as soon as they arrive. */
  readonly onHeaders?: (headers: Headers) => void;
}

/** Resolves with the answer of a route under `/api`, or throws `Refused`. */
export async function callApi<T>(
  origin: string,
  method: Method,
  path: string,
  { body, token, headers, onHeaders }: RequestOptions = {},
) {
  const response = await fetchWithTimeout(`${origin}/api${path}`, {
    method,
    // No answer is ever stored, and a browser's cache would make requests for one address wait for each other.
    cache: "no-store",
    headers: {
      ...headers,
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  if (response) onHeaders?.(response.headers);
  // A proxy in front of a server that is down answers with a page of its own.
  const answer: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer as T;
  throw new Refused(isRefusal(answer) ? answer : UNREACHABLE);
}

/** Resolves with undefined if nothing answers. */
export function fetchWithTimeout(url: string, init: RequestInit): Promise<Response | undefined> {
  return fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "code" in value && "message" in value;
}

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
    return (await callApi<Partial<ServerInfo> | null>(origin, "GET", "/server"))?.protocol;
  } catch (error) {
    // A Holdout server has no other reason to refuse this.
    if (error instanceof Refused && error.refusal.code !== "too-many") return undefined;
    throw error;
  }
}
