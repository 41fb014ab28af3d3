import type { Role } from "../content/cards.ts";
import { attributesIn, initialsIn } from "./attributes.ts";
import { twoRoles } from "./errors.ts";
import { cutsOf, type Field, isListMark, unquoted } from "./fields.ts";
import { keyOf, roleOf } from "./vocabulary.ts";

/** A line's role, where it stands, and the fields that are left. */
interface FoundRole {
  readonly role: Role;
  readonly field: Field;
  readonly rest: readonly Field[];
}

/** A role with the words that a sentence puts round it: "is my Leader", "Our Heavy is". */
const roleIn = ({ text }: Field) =>
  roleOf(unquoted(text).replace(/^(?:[ia]s )?(?:(?:my|our|the|an?) )?| is$/gi, ""));

function found(field: Field, rest: readonly Field[]): FoundRole | undefined {
  const role = roleIn(field);
  return role && { role, field, rest };
}

/** "Lead Vex". */
function leadingRole([first, ...others]: readonly Field[]): FoundRole | undefined {
  const cut = first && cutsOf(first).findLast(([head]) => roleIn(head));
  return cut && found(cut[0], [cut[1], ...others]);
}

/** "Vex the Leader", "Vex Leader C S". */
function trailingRole([first, ...others]: readonly Field[]): FoundRole | undefined {
  for (const [name, tail] of first ? cutsOf(first) : []) {
    if (roleIn(tail)) return found(tail, [name, ...others]);
    // "is my Spyre Hunter 2" is the longest role.
    const cut = cutsOf(tail)
      .slice(0, 5)
      .findLast(([role, { text }]) => roleIn(role) && (attributesIn(text) || initialsIn(text)));
    if (cut) return found(cut[0], [name, cut[1], ...others]);
  }
  return undefined;
}

/** Leader is an ability too: compare "Lead Vex (Leader, Sniper)" with "Heavy Pete (Leader): Sniper". */
function isLeaderAbility(field: Field, fields: readonly Field[]): boolean {
  if (keyOf(field.text) !== "leader" || field === fields[0]) return false;
  const isListed = isListMark(field.after) && field.after !== field.before;
  const isRepeat = field === fields.at(-1) && leadingRole(fields)?.role === "leader";
  return isListed || isRepeat || fields.indexOf(field) > 1;
}

export function findRole(fields: readonly Field[]): FoundRole | undefined {
  const apart = (field?: Field) => field && found(field, fields.toSpliced(fields.indexOf(field), 1));
  const alone = fields.filter(({ text }) => roleOf(text));
  const plain = alone.find((field) => !isLeaderAbility(field, fields));
  if (plain) return apart(plain);
  // "My Leader: Vex", or a spreadsheet that quotes every cell.
  const phrase =
    fields.length > 1 ? fields.find((field) => !alone.includes(field) && roleIn(field)) : undefined;
  if (phrase && phrase === fields[0] && unquoted(phrase.text) === phrase.text) return apart(phrase);
  const [leading, trailing] = [leadingRole(fields), trailingRole(fields)];
  if (leading && trailing && leading.role !== trailing.role && trailing.role !== "leader")
    throw twoRoles(leading.field.text, trailing.field.text);
  return leading ?? trailing ?? apart(alone[0] ?? phrase);
}
