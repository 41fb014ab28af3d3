import { z } from "zod";
import { getOwn, isRecord } from "../../util/collections.ts";
import type { GameTypes } from "../game.ts";
import type { Action, Reseed } from "../history.ts";
import { Refused, refuse } from "../refusal.ts";
import { safeParse } from "../validation.ts";

export const REPLAY_FORMAT = "holdout-replay";
/** Raised whenever an older release would misread a file. Every earlier version must still open. */
export const REPLAY_VERSION = 5;

/** The public record of a match, from its start. */
export interface Replay {
  readonly code: string;
  readonly game: string;
  readonly seats: readonly { readonly name: string; readonly salt: string }[];
  readonly seedHash: string;
  /** Only once the match is over. */
  readonly seed?: string;
  /** The seeds that followed that one, oldest first. */
  readonly reseeds: readonly Reseed[];
  /** How many rolls the match has used. */
  readonly rolls: number;
  readonly content: GameTypes["content"];
  readonly actions: readonly Action[];
}

export interface ReplayFile extends Replay {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: number;
  /**
   * The order of the keys in each part of the content. A shuffle starts from it, and JSON tools are free to
   * sort keys.
   */
  readonly contentOrder: Readonly<Record<string, readonly string[]>>;
}

export const NOT_A_REPLAY = "That is not a Holdout replay file";

export function invalidReplay(reason: string): Refused {
  return new Refused(refuse("malformed", reason));
}

/** Validates the part of a file at `path`. Throws `Refused`, with the place and cause of the damage. */
export function readPart<T>(validator: z.ZodType<T>, part: unknown, path: readonly string[] = []): T {
  // A list of every fault of a large file could fill memory.
  const { data, error } = safeParse(validator, part, { abortEarly: true });
  if (!error) return data;
  const [issue] = error.issues;
  const place = z.core.toDotPath([...path, ...(issue?.path ?? [])]);
  throw invalidReplay(`That replay is damaged${place && ` at ${place}`}: ${issue?.message}`);
}

/** Every seed of a match, the first included, with the action from which it holds. */
export function seedsOf({
  seedHash,
  seed,
  reseeds,
}: Pick<Replay, "seedHash" | "seed" | "reseeds">): Reseed[] {
  return [{ from: 1, seedHash, seed }, ...reseeds];
}

export function toFile({ content, actions, ...head }: Replay): ReplayFile {
  const contentOrder = Object.fromEntries(
    Object.entries(content).flatMap(([name, part]) => (isRecord(part) ? [[name, Object.keys(part)]] : [])),
  );
  return { format: REPLAY_FORMAT, version: REPLAY_VERSION, ...head, contentOrder, content, actions };
}

export function fromFile({ format, version, contentOrder, ...replay }: ReplayFile): Replay {
  const parts = Object.entries(replay.content).map(([name, part]) => {
    if (!isRecord(part)) return [name, part];
    const places = new Map(getOwn(contentOrder, name)?.map((key, place) => [key, place]));
    const placeOf = (key: string) => places.get(key) ?? places.size;
    return [name, Object.fromEntries(Object.entries(part).sort(([a], [b]) => placeOf(a) - placeOf(b)))];
  });
  return { ...replay, content: Object.fromEntries(parts) };
}

/** One action to a line, so that a file can be read and compared. */
export function writeReplay(replay: Replay): string {
  const { actions, ...head } = toFile(replay);
  const fields = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  const lines = actions.map((action) => `    ${JSON.stringify(action)}`);
  return `{\n${fields.join("")}  "actions": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

export function fileNameOf({ game, code }: Replay): string {
  return `holdout-${game}-${code}.json`;
}
