import { z } from "zod";
import type { Game } from "../game.ts";
import {
  fromFile,
  invalidReplay,
  NOT_A_REPLAY,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type Replay,
  readPart,
} from "./file.ts";

/** Far beyond any real match. A board or a pack of a billion would hang whoever opened the file. */
const LIMITS = { number: 10_000, depth: 12, contentLength: 1_000_000 };

function isWithinLimits(value: unknown, depth = 0): boolean {
  if (typeof value === "number") return Math.abs(value) <= LIMITS.number;
  if (typeof value !== "object" || value === null) return true;
  return depth < LIMITS.depth && Object.values(value).every((part) => isWithinLimits(part, depth + 1));
}

const BEYOND_LIMITS = { error: "holds a number or a nesting beyond any real match", abort: true };
const text = z.string().max(200);
const seed = text.nullish().transform((shown) => shown ?? undefined);

const fileValidator = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.int().min(1),
  code: text,
  game: text,
  seats: z
    .array(z.object({ name: text, salt: text }))
    .min(1)
    .max(100),
  seedHash: text,
  seed,
  reseeds: z.array(z.object({ from: z.int().min(2), seedHash: text, seed })).default([]),
  rolls: z.int().min(0),
  contentOrder: z.record(z.string(), z.array(z.string())),
  content: z
    .looseObject({})
    .refine((content) => isWithinLimits(content), BEYOND_LIMITS)
    .refine(
      (content) => JSON.stringify(content).length <= LIMITS.contentLength,
      "is larger than any real match's",
    ),
  actions: z
    .array(
      z.object({
        version: z.int(),
        seat: z.int().optional(),
        undo: z.literal(true).optional(),
        timeout: z.literal(true).optional(),
        events: z.array(
          z.looseObject({ type: text }).refine((event) => isWithinLimits(event), BEYOND_LIMITS),
        ),
      }),
    )
    .min(1),
});

const headValidator = z.object({ format: z.literal(REPLAY_FORMAT), version: z.unknown() });

export interface ParsedReplay {
  readonly game: Game;
  readonly replay: Replay;
}

/** Throws `Refused` unless the JSON has the shape of a replay. `playBack` checks that its events apply. */
export function parseReplay(json: unknown, games: readonly Game[]): ParsedReplay {
  const head = headValidator.safeParse(json).data;
  if (!head) throw invalidReplay(NOT_A_REPLAY);
  if (typeof head.version === "number" && head.version > REPLAY_VERSION) {
    throw invalidReplay(
      `That replay is from a newer Holdout: it has version ${head.version}, and this one reads up to ${REPLAY_VERSION}`,
    );
  }
  const data = readPart(fileValidator, json);
  if (data.version === 1 && data.reseeds.length)
    throw invalidReplay("That replay is damaged at reseeds: a file of version 1 has only one seed");
  const game = games.find(({ id }) => id === data.game);
  if (!game)
    throw invalidReplay(
      `That replay is of a game that this Holdout does not have: ${JSON.stringify(data.game)}`,
    );
  const written = fromFile(data);
  const replay = data.version < REPLAY_VERSION ? upgraded(written, data.version, game) : written;
  if (game.replayContent) readPart(game.replayContent, replay.content, ["content"]);
  return { game, replay };
}

function upgraded(replay: Replay, version: number, { replayUpgrade }: Game): Replay {
  if (!replayUpgrade) return replay;
  const { content, upgradeEvents } = replayUpgrade(replay.content, version);
  const actions = replay.actions.map((action) => ({ ...action, events: upgradeEvents(action.events) }));
  return { ...replay, content, actions };
}
