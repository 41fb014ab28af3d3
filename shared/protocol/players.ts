import { UNPRINTABLE, VISIBLE } from "../util/text.ts";

export const MAX_NAME_LENGTH = 24;

/** A name or a chat message as it is stored: in any script, on one line, with single spaces. */
export function normalizeText(typed: string): string {
  return typed.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim().normalize();
}

/** What is wrong with a normalized name, as a sentence without its full stop. */
export function nameError(name: string, maxLength = MAX_NAME_LENGTH): string | undefined {
  if (!VISIBLE.test(name)) return "A name needs at least one visible character";
  if ([...name].length > maxLength) return `A name can have at most ${maxLength} characters`;
  return undefined;
}

/** The length of the mark that tells apart two people whose names look alike. */
export const MARK_LENGTH = 4;

const MARKED = new RegExp(String.raw`^(.*) (#[A-Z\d]{${MARK_LENGTH}}(?: \(bot\))?)$`);

export function withMark(name: string, mark: string): string {
  return `${name} #${mark}`;
}

/** A name from the server, as the part that was typed and any mark after it. */
export function splitMark(shown: string): readonly [typed: string, mark?: string] {
  const [, typed = shown, mark] = MARKED.exec(shown) ?? [];
  return [typed, mark];
}

/** For each player and game. */
export const MAX_SAVED_LINEUPS = 24;
export const MAX_LINEUP_NAME_LENGTH = 40;

/** A lineup that a player keeps for next time. Only that player is ever sent it. */
export interface SavedLineup<Lineup = unknown> {
  readonly name: string;
  readonly lineup: Lineup;
}
