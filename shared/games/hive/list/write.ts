import { CARDS, type Form } from "../content/cards.ts";
import type { Member } from "../content/gang.ts";
import { formName } from "../state/stacks.ts";
import { attributesOf } from "./attributes.ts";
import { quoted } from "./fields.ts";
import { doubtfulWordIn } from "./name.ts";
import type { GangList } from "./read.ts";
import { groupOf, INTRODUCTION, isMistypedAbility, keyOf, labelOf, roleOf } from "./vocabulary.ts";

const PLAIN_WORD = /^\p{L}[\p{L}\p{M}\p{Nd}]*(?:['’][\p{L}\p{M}]+)?$/u;

/** A name goes without quotes only if no part of it could be read as anything else. */
function quoteIfAmbiguous(name: string): string {
  const hasMeaning = (text: string) => roleOf(text) || attributesOf(text) || isMistypedAbility(text);
  const isPlain = name.split(/[ -]/).every((word) => PLAIN_WORD.test(word) && !hasMeaning(word));
  const isPhrase = hasMeaning(name) || labelOf(name) || groupOf(keyOf(name)) || INTRODUCTION.test(name);
  return isPlain && !isPhrase && !doubtfulWordIn(name, false) ? name : quoted(name);
}

function memberLine({ name, role, picks }: Member): string {
  const card = CARDS.roles[role];
  const forms = [...new Set(picks)].map((pick): Form => {
    const isDouble = pick === card.has || picks.indexOf(pick) !== picks.lastIndexOf(pick);
    return isDouble ? `${pick}!` : pick;
  });
  const abilities = forms.map((form) => formName(CARDS, form)).join(", ");
  return `${card.name}: ${quoteIfAmbiguous(name)}${abilities && ` - ${abilities}`}\n`;
}

/** The clean form, which `readGangList` reads back the same. */
export function writeGangList({ name, members }: GangList): string {
  return (name ? `${quoteIfAmbiguous(name)}\n\n` : "") + members.map(memberLine).join("");
}
