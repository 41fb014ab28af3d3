import { z } from "zod";
import { safeParse } from "../../protocol/requests.ts";
import type { Game } from "../game.ts";
import { Refused, refuse } from "../refusal.ts";
import { fromFile, REPLAY_FORMAT, REPLAY_VERSION, type Replay } from "./file.ts";

const MAX_MEGABYTES = 16;
export const MAX_REPLAY_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** Far beyond any real match. A board or a pack of a billion would hang whoever opened the file. */
const LIMITS = { number: 10_000, depth: 12 };

function isWithinLimits(value: unknown, depth = 0): boolean {
  if (typeof value === "number") return Math.abs(value) <= LIMITS.number;
  if (typeof value !== "object" || value === null) return true;
  return depth < LIMITS.depth && Object.values(value).every((part) => isWithinLimits(part, depth + 1));
}

const BEYOND_LIMITS = "holds a number or a nesting beyond any real match";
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
  content: z.looseObject({}).refine((content) => isWithinLimits(content), BEYOND_LIMITS),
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

export function invalidReplay(reason: string): Refused {
  return new Refused(refuse("malformed", reason));
}

const FOREIGN = "That is not a Holdout replay file";

/** Windows tools save text as UTF-16, with a mark that says so. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_REPLAY_BYTES)
    throw invalidReplay(`That file is too big for a replay: over ${MAX_MEGABYTES} MB`);
  const source = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (source === "") throw invalidReplay("That file is empty");
  try {
    return JSON.parse(source);
  } catch (error) {
    if (!source.includes(REPLAY_FORMAT)) throw invalidReplay(FOREIGN);
    throw invalidReplay(
      `That replay is cut off, or is no longer valid JSON (${(error as Error).message}). Download it again`,
    );
  }
}

export interface ParsedReplay {
  readonly game: Game;
  readonly replay: Replay;
}

/** Throws `Refused` unless the file has the shape of a replay. `playBack` finds out whether it makes sense. */
export function readReplay(bytes: Uint8Array, games: readonly Game[]): ParsedReplay {
  return parseReplay(parseJson(bytes), games);
}

export function parseReplay(json: unknown, games: readonly Game[]): ParsedReplay {
  const head = headValidator.safeParse(json).data;
  if (!head) throw invalidReplay(FOREIGN);
  if (typeof head.version === "number" && head.version > REPLAY_VERSION) {
    throw invalidReplay(
      `That replay is from a newer Holdout: it has version ${head.version}, and this one reads up to ${REPLAY_VERSION}`,
    );
  }
  const { data, error } = safeParse(fileValidator, json);
  if (error) {
    const [issue] = error.issues;
    const place = issue?.path.length ? ` at ${z.core.toDotPath(issue.path)}` : "";
    throw invalidReplay(`That replay is damaged${place}: ${issue?.message}`);
  }
  if (data.version === 1 && data.reseeds.length)
    throw invalidReplay("That replay is damaged at reseeds: a file of version 1 has only one seed");
  const game = games.find(({ id }) => id === data.game);
  if (!game)
    throw invalidReplay(
      `That replay is of a game that this Holdout does not have: ${JSON.stringify(data.game)}`,
    );
  const replay = fromFile(data);
  return { game, replay: data.version < REPLAY_VERSION ? upgraded(replay, game) : replay };
}

function upgraded(replay: Replay, { replayUpgrade: upgrade }: Game): Replay {
  if (!upgrade) return replay;
  const actions = replay.actions.map((action) => ({ ...action, events: action.events.map(upgrade.event) }));
  return { ...replay, content: upgrade.content(replay.content), actions };
}
