import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import unhomoglyph from "unhomoglyph";
import { type Refusal, refuse } from "../../../shared/engine/refusal.ts";
import { CODE_ALPHABET } from "../../../shared/protocol/codes.ts";
import { MARK_LENGTH, withMark } from "../../../shared/protocol/players.ts";
import { DELETED_PLAYER_NAME } from "../../../shared/protocol/ratings.ts";
import { BOT_ID_PREFIX } from "./match.ts";

/* Names that look alike. Only the server compares names, so no page loads the table of confusables. */

interface Named {
  readonly player: string;
  readonly name: string;
}

/** The empty Braille pattern and the Hangul fillers, which are drawn as spaces. */
const BLANK = /\u2800|\u115f|\u1160|\u3164|\uffa0/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** A dot above a letter that is dotted or tall already, and an accent drawn over itself. */
const UNNOTICED = /(?<=[jl])\u0307|(\p{M})(?=\1)/gu;

/** The skeleton of Unicode's UTS #39, in lower case. That makes "I" an "l", so "i" must be one too. */
function skeleton(name: string): string {
  const plain = unhomoglyph(name.normalize("NFD").replace(BLANK, " ").replace(INVISIBLE, "")).normalize(
    "NFKD",
  );
  return unhomoglyph(unhomoglyph(plain).toLowerCase()).replaceAll("i", "l").replace(UNNOTICED, "");
}

function lettersOf(look: string): string {
  return look.replace(/[^\p{L}\p{N}]/gu, "");
}

/** A stand-in adds this to its player's name, so "Ann (bot)" could pass for Ann. Matched on skeletons. */
const BOT_SUFFIX = /(?:[\p{Ps}<]bot[\p{Pe}>])+$/u;
const MARK_LIKE = new RegExp(`[#♯⌗⋕][a-z\\d]{${MARK_LENGTH},}[^\\p{L}\\p{N}]*$`, "u");
const UNNAMED_LETTERS = lettersOf(skeleton(DELETED_PLAYER_NAME));

interface Appearance {
  /** Two names look alike if they share one of these. */
  readonly looks: ReadonlySet<string>;
  readonly looksUnnamed: boolean;
  readonly looksMarked: boolean;
}

const appearances = new LRUCache<string, Appearance>({
  max: 10_000,
  memoMethod(name) {
    // A letter's two cases can resemble different letters, as Greek "ν" and "Ν" do.
    const looks = [name, name.normalize("NFKD").toUpperCase()].map((form) =>
      skeleton(form).replaceAll(" ", "").replace(BOT_SUFFIX, ""),
    );
    const unaccented = looks.map((look) => look.replace(/\p{M}/gu, ""));
    return {
      looks: new Set(looks),
      looksUnnamed: unaccented.some((look) => lettersOf(look) === UNNAMED_LETTERS),
      looksMarked: unaccented.some((look) => MARK_LIKE.test(look)),
    };
  },
});

/** Refuses a name that would pass for a deleted profile's. */
export function checkNewName(name: string): Refusal | undefined {
  const reason = `"${DELETED_PLAYER_NAME}" is what a deleted profile is called. Choose a name that does not look like it`;
  return appearances.memo(name).looksUnnamed ? refuse("malformed", reason) : undefined;
}

/** It depends only on the id, which the server draws at random, so it is the same everywhere and cannot be chosen. */
function markOf(player: string): string {
  const bytes = createHash("sha256").update(player).digest().subarray(0, MARK_LENGTH);
  return [...bytes].map((byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join("");
}

/** Adds a person's mark to their name if it looks like another in the list, or like a marked one. */
export function disambiguateNames<T extends Named>(people: readonly T[]): T[] {
  const counts = new Map<string, number>();
  for (const { name } of people)
    for (const look of appearances.memo(name).looks) counts.set(look, (counts.get(look) ?? 0) + 1);

  return people.map((person) => {
    const { player, name } = person;
    if (player.startsWith(BOT_ID_PREFIX)) return person;
    const { looks, looksMarked, looksUnnamed } = appearances.memo(name);
    const hasTwin = [...looks].some((look) => counts.get(look) !== 1);
    // The store may hold a name like a deleted profile's, from before such names were refused.
    const needsMark = hasTwin || looksMarked || (looksUnnamed && name !== DELETED_PLAYER_NAME);
    return needsMark ? { ...person, name: withMark(name, markOf(player)) } : person;
  });
}
