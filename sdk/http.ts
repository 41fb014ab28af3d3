import { type Refusal, Refused, refuse } from "../shared/engine/refusal.ts";

const TIMEOUT_MS = 10_000;

export const UNREACHABLE = refuse(
  "server-error",
  "The server did not answer. Check your connection and try again",
);

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface Call {
  readonly body?: object;
  readonly token?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Is given the answer's headers, as soon as they arrive. */
  readonly onHeaders?: (headers: Headers) => void;
}

/** Resolves with the answer of a route under `/api`, or throws `Refused`. */
export async function callAt<T>(
  origin: string,
  method: Method,
  path: string,
  { body, token, headers, onHeaders }: Call = {},
) {
  const response = await fetchInTime(`${origin}/api${path}`, {
    method,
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
export function fetchInTime(url: string, init: RequestInit): Promise<Response | undefined> {
  return fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "code" in value && "message" in value;
}
