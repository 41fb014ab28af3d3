import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import unhomoglyph from "unhomoglyph";
import { MARK_LENGTH, withMark } from "../../shared/names.ts";
import { UNNAMED } from "../../shared/ratings.ts";
import { CODE_ALPHABET } from "../../shared/table-code.ts";
import { BOT_ID } from "./match.ts";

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

/** What only the server may put in a name, tested on skeletons without their accents. */
const RESERVED: readonly { readonly matches: (look: string) => boolean; readonly fault: string }[] = [
  {
    matches: (look) => lettersOf(look) === lettersOf(skeleton(UNNAMED)),
    fault: `"${UNNAMED}" is what a deleted profile is called. Choose a name that does not look like it`,
  },
  {
    matches: (look) => /[\p{Ps}<](?:.*\P{L})?b *o *t *[\p{Pe}>]/u.test(look),
    fault: 'A name with "bot" in brackets would pass for one of the server\'s bots. Choose another',
  },
  {
    matches: (look) => new RegExp(`[#♯⌗⋕] *[a-z\\d]{${MARK_LENGTH},}[^\\p{L}\\p{N}]*$`, "u").test(look),
    fault: `A name cannot end in # and ${MARK_LENGTH} or more letters or digits, as that mark tells players with the same name apart`,
  },
];

const appearances = new LRUCache<string, { looks: readonly string[]; fault: string | undefined }>({
  max: 10_000,
  memoMethod(name) {
    // A letter's two cases can resemble different letters, as Greek "ν" and "Ν" do.
    const looks = [skeleton(name), skeleton(name.normalize("NFKD").toUpperCase())];
    const bare = looks.map((look) => look.replace(/\p{M}/gu, ""));
    return {
      looks: looks.map((look) => look.replaceAll(" ", "")),
      fault: RESERVED.find(({ matches }) => bare.some(matches))?.fault,
    };
  },
});

/** Why a player may not take this name, as a sentence without its full stop. */
export function reservedNameFault(name: string): string | undefined {
  return appearances.memo(name).fault;
}

/** It depends only on the id, which the server draws at random, so it is the same everywhere and cannot be chosen. */
function markOf(player: string): string {
  const bytes = createHash("sha256").update(player).digest().subarray(0, MARK_LENGTH);
  return [...bytes].map((byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join("");
}

/** Adds the player's mark to each name that looks like another in the list, or like a bot's or a marked one. */
export function tellApart<T extends Named>(people: readonly T[]): T[] {
  const counts = new Map<string, number>();
  const looksOf = ({ name }: T) => new Set(appearances.memo(name).looks);
  for (const person of people)
    for (const look of looksOf(person)) counts.set(look, (counts.get(look) ?? 0) + 1);

  return people.map((person) => {
    const { player, name } = person;
    if (player.startsWith(BOT_ID)) return person;
    const hasTwin = [...looksOf(person)].some((look) => counts.get(look) !== 1);
    // The store may hold a name from before it was reserved.
    const isReserved = name !== UNNAMED && reservedNameFault(name) !== undefined;
    return hasTwin || isReserved ? { ...person, name: withMark(name, markOf(player)) } : person;
  });
}
