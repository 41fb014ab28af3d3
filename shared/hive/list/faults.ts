import { listed } from "../../words.ts";
import { CARDS } from "../content.ts";
import { cited, Unreadable } from "./unreadable.ts";
import { abilityLike, roleLike } from "./vocabulary.ts";

const namesOf = (cards: Record<string, { name: string }>) =>
  listed(Object.values(cards).map(({ name }) => name));

export const EXAMPLE = '"Leader: Vex - Charger, Sniper"';
const THE_ROLES = `The roles are ${namesOf(CARDS.roles)}.`;
const QUOTE_IT = "If it is part of a name, put the name in double quotes.";

export function notAnAbility(text: string): Unreadable {
  const like = abilityLike(text);
  const advice = like ? `Did you mean ${like}?` : `The abilities are ${namesOf(CARDS.abilities)}.`;
  return new Unreadable(`${cited(text)} is not an ability. ${advice}`);
}

export function abilityOrName(text: string): Unreadable {
  return new Unreadable(`${notAnAbility(text).message} ${QUOTE_IT}`);
}

export function unmarkedAbility(text: string): Unreadable {
  return new Unreadable(`If ${cited(text)} is an ability, put a dash before it. ${QUOTE_IT}`);
}

export function twoRoles(first: string, second: string): Unreadable {
  return new Unreadable(
    `${cited(first)} and ${cited(second)} are both roles. Give each member one role and a line of its own, ` +
      "and put a name that holds a role in double quotes.",
  );
}

export function notARole(text: string): Unreadable {
  const like = roleLike(text);
  return new Unreadable(`${cited(text)} is not a role. ${like ? `Did you mean ${like}?` : THE_ROLES}`);
}

/** For a line that is no member, and belongs to none. */
export function noRole(text: string): Unreadable {
  const words = text.match(/\p{L}+/gu) ?? [];
  const [only] = words.length === 1 ? words : [];
  if (only && !roleLike(only) && abilityLike(only)) return notAnAbility(only);
  const slip = words.slice(0, 4).find((word) => word.length > 3 && roleLike(word));
  if (slip) return notARole(slip);
  return new Unreadable(
    `${cited(text)} has no role. Write a member as ${EXAMPLE}, or remove the line. ${THE_ROLES}`,
  );
}
