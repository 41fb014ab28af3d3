import { z } from "zod";
import { nameFault, tidyName } from "./names.ts";
import type { Action } from "./protocol.ts";
import { Refused, refuse } from "./refusal.ts";

export function nameValidator(maxLength?: number) {
  return z
    .string()
    .transform(tidyName)
    .check((context) => {
      const message = nameFault(context.value, maxLength);
      if (message) context.issues.push({ code: "custom", message, input: context.value });
    });
}

/** The bodies of HTTP requests. */
export const bodies = {
  /** `POST /api/players` and `PATCH /api/me`. */
  player: z.object({ name: nameValidator() }),
  /** `POST /api/tables`, answered with `{ code }`. */
  table: z.object({ game: z.string().max(40), options: z.unknown().optional() }),
};

const nothing = z.object({}).optional();

export const settingsValidator = z.object({ undo: z.boolean().default(true) });

const wish = {
  /** Chosen by the client. The same message sent again is answered, not played again. */
  id: z.string().regex(/^[\w.:-]{1,40}$/, "An id is 1 to 40 letters, digits or dashes"),
  /** The version of the match that the player was looking at. */
  version: z.int32().nonnegative(),
};

/** What a client may ask of a room. The game's own validators check the parts left unknown here. */
export const roomRequests = {
  sit: z.object({ salt: z.string().regex(/^[0-9a-f]{16,64}$/, "A salt is 16 to 64 hex digits") }),
  stand: nothing,
  /** Without a lineup, the seat takes its lineup back. */
  lineup: z.object({ lineup: z.unknown().optional() }),
  options: z.object({ options: z.unknown() }),
  settings: z.object({ settings: settingsValidator }),
  start: nothing,
  intent: z.object({ ...wish, intent: z.unknown() }),
  undo: z.object(wish),
  /** The last page of actions with a version below `before`, oldest first. */
  log: z.object({ before: z.int().positive() }),
};

export type RoomRequest = keyof typeof roomRequests;
export type RoomPayload<R extends RoomRequest> = z.output<(typeof roomRequests)[R]>;

/** The answers that carry something. A refused request rejects with a `Refusal` as its reason. */
export interface RoomReplies {
  intent: { readonly version: number };
  undo: { readonly version: number };
  log: readonly Action[];
}

/** Checks a client's input, or throws a refusal that names the field at fault. */
export function parse<T>(validator: z.ZodType<T>, input: unknown): T {
  const parsed = validator.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  // Our own checks speak to the player already; the library's need the field to make sense.
  const field =
    issue && issue.code !== "custom" && issue.path.length > 0 ? ` in "${issue.path.join(".")}"` : "";
  throw new Refused(refuse("malformed", `${issue?.message}${field}`));
}
