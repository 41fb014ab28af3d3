import { z } from "zod";
import type { Action } from "../engine/history.ts";
import { type ChatReplies, chatError } from "./chat.ts";
import { nameError, normalizeText } from "./players.ts";

/** Typed text: normalized, and then refused if `errorOf` gives a message. */
function textValidator(errorOf: (text: string) => string | undefined) {
  return z
    .string()
    .transform(normalizeText)
    .check((context) => {
      const message = errorOf(context.value);
      if (message) context.issues.push({ code: "custom", message, input: context.value });
    });
}

export function nameValidator(maxLength?: number) {
  return textValidator((name) => nameError(name, maxLength));
}

export const settingsValidator = z.object({
  undo: z.boolean().default(true),
  /** Public, and not by link only. */
  listed: z.boolean().default(false),
  /** Whether others may watch once the match has started. */
  spectators: z.boolean().default(true),
  /** A game that is played by the day has its midnights instead, and a day for any turn before them. */
  clock: z.enum(["none", "turn", "day"]).default("none"),
  turnSeconds: z.int().min(15).max(600).default(90),
  reserveSeconds: z.int().min(0).max(3600).default(300),
});

/** One of the game's `botLevels`. */
const level = z.string().max(40).optional();

/** The bodies of HTTP requests. */
export const bodies = {
  /** `POST /api/players` and `PATCH /api/me`. */
  player: z.object({ name: nameValidator() }),
  /** `POST /api/tables`, answered with `{ code }`. */
  table: z.object({
    game: z.string().max(40),
    /** The id of a published version, to play in place of the game's own missions. */
    pack: z.string().max(200).optional(),
    options: z.unknown().optional(),
    settings: settingsValidator.optional(),
  }),
  /** `POST /api/queues/:id/bots`, answered with `{ code }`. With `atOnce`, a lineup is chosen for the player. */
  bots: z.object({
    level,
    atOnce: z.boolean().default(false),
    /** In place of the queue's own. */
    mission: z.object({ id: z.string().max(40), difficulty: z.string().max(40) }).optional(),
  }),
  /** `POST /api/campaigns`. */
  campaign: z.object({ game: z.string().max(40), options: z.unknown().optional() }),
  /** `POST /api/campaigns/:code/choices`. */
  choice: z.object({ choice: z.unknown() }),
  /** `PUT /api/campaigns/:code/ready`. */
  ready: z.object({ ready: z.boolean() }),
  /** `POST /api/packs`. */
  pack: z.object({ game: z.string().max(40), pack: z.unknown() }),
  /** `PUT /api/packs/:id/listing`. The version that it `replaces` leaves the gallery, and this one has its place. */
  listing: z.object({ listed: z.boolean(), replaces: z.string().max(200).optional() }),
};

export type Body<Name extends keyof typeof bodies> = z.output<(typeof bodies)[Name]>;

const nothing = z.object({}).optional();

const player = z.string().max(40);
const seat = z.int().min(0).max(255);
/** Far beyond the edge of any board. */
const coordinate = z.number().min(-1_000).max(1_000);

const envelope = {
  /** Chosen by the client. The same message sent again is answered, not played again. */
  id: z.string().regex(/^[\w.:-]{1,40}$/, "An id is 1 to 40 letters, digits or dashes"),
  /** The version of the match that the player was looking at. */
  version: z.int32().nonnegative(),
};

/** What is left out stays as it is. A null `order` leaves the bot to its own judgement. */
const botOrders = z.object({ order: z.string().max(40).nullish(), goesFirst: z.boolean().optional() });

export type BotOrders = z.output<typeof botOrders>;

/** What a client may ask of a room. The game's own validators check the parts left unknown here. */
export const roomRequests = {
  /** A seat that was held with a lineup becomes ready, unless `ready` is false. */
  sit: z.object({
    salt: z.string().regex(/^[0-9a-f]{16,64}$/, "A salt is 16 to 64 hex digits"),
    ready: z.boolean().optional(),
  }),
  stand: nothing,
  /** Without a lineup, the seat takes its lineup back. */
  lineup: z.object({ lineup: z.unknown().optional() }),
  options: z.object({ options: z.unknown() }),
  /** After the start, only `spectators` can change. */
  settings: z.object({ settings: settingsValidator }),
  ready: z.object({ ready: z.boolean() }),
  /** The host bans a spectator or, before the start, a seated player. */
  kick: z.object({ player }),
  /** The host seats a bot, which `kick` removes. */
  addBot: z.object({ level }),
  start: nothing,
  intent: z.object({ ...envelope, intent: z.unknown() }),
  undo: z.object(envelope),
  resign: nothing,
  /** The match is paused while every player who is still in it, and has not timed out, wants it to. */
  pause: z.object({ on: z.boolean() }),
  /** In a match with no clock, gives the players whose turn it is two minutes. */
  hurry: nothing,
  /** Resigns for a seat that keeps timing out. In a co-operative game, the seat `heir` takes what it had. */
  drop: z.object({ seat, heir: seat.optional() }),
  /** Has a bot play a seat until its player acts or asks for it back. */
  standIn: z.object({ seat }),
  takeSeatBack: nothing,
  /** Tells a teammate's bot what to do, or when. */
  orderBot: botOrders.extend({ seat }),
  /** Shows teammates what this seat is about to do. Without an intent, it takes that back. */
  plan: z.object({ intent: z.unknown().optional() }),
  /** A spectator asks to play, or stops asking. */
  volunteer: z.object({ on: z.boolean() }),
  /** Gives a seat that keeps timing out to a volunteer. */
  giveSeat: z.object({ seat, player }),
  /** Gives one of your own `Game.spares` to a volunteer, who gets a new seat. */
  giveSpare: z.object({ spare: z.string().max(40), player }),
  /** Offers a rematch, or accepts the one on offer. Answered with its code. */
  rematch: nothing,
  /** Declines it, or withdraws it, as `stand` in the rematch does. */
  declineRematch: nothing,
  /** The room chooses the channel. A line sent again with the same `id` is kept once. */
  say: z.object({ text: textValidator(chatError), id: envelope.id.optional() }),
  /** The last page of the lines that the asker may read, or of those numbered below `before`. */
  chat: z.object({ before: z.int32().positive().optional() }),
  /** A player points at a place, in the board's own units. */
  ping: z.object({ x: coordinate, y: coordinate }),
  /** The last page of actions with a version below `before`, oldest first. */
  log: z.object({ before: z.int().positive() }),
};

export type RoomRequest = keyof typeof roomRequests;
export type RoomPayload<R extends RoomRequest> = z.output<(typeof roomRequests)[R]>;
/** As it is sent, before any defaults are filled in. */
export type RoomInput<R extends RoomRequest> = z.input<(typeof roomRequests)[R]>;

/** The answers that carry something. A refused request rejects with a `Refusal` as its reason. */
export interface RoomReplies extends ChatReplies {
  rematch: { readonly code: string };
  intent: { readonly version: number };
  undo: { readonly version: number };
  log: readonly Action[];
}

export type RoomReply<R extends RoomRequest> = R extends keyof RoomReplies ? RoomReplies[R] : undefined;
