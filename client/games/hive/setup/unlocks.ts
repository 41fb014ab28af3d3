import { CARDS, type Form, isDoubled } from "../../../../shared/games/hive/content/cards.ts";
import type { Build } from "../../../../shared/games/hive/content/gang.ts";
import {
  effectOf,
  formName,
  formsOf,
  type Stack,
  stackOf,
  stacksOf,
} from "../../../../shared/games/hive/state/stacks.ts";
import { capitalised, formatList, pluralize } from "../../../../shared/util/text.ts";

/** A double or a stack. */
export interface Unlock {
  readonly name: string;
  readonly text: string;
}

export function unlocksOf(build: Build): Unlock[] {
  const doubles = formsOf(CARDS, build)
    .filter(isDoubled)
    .map((form) => ({ name: nameOf([form]), text: effectOf(CARDS, form).text }));
  const stacks = stacksOf(CARDS, build)
    .filter((use) => use.length > 1)
    .map((use) => ({ name: nameOf(use), text: inWords(stackOf(CARDS, use)) }));
  return [...doubles, ...stacks];
}

function nameOf(use: readonly Form[]): string {
  return use.map((form) => formName(CARDS, form)).join(" + ");
}

/** In the order of rule 21. */
function inWords(stack: Stack): string {
  const { cost, attacks, movesBefore, movesAfter, further, restores } = stack;
  const eitherMove = movesBefore && movesAfter && further > 0;
  const move = `Move ${eitherMove ? 1 : 1 + further}`;
  const steps = [
    cost > 0 && `lose ${pluralize(cost, "Hit")}`,
    (movesBefore || !attacks) && move,
    attacks && attackInWords(stack),
    movesAfter && move,
    restores > 0 && `restore ${pluralize(restores, "Hit")} to itself`,
  ];
  return (
    capitalised(steps.filter(Boolean).join(", then ")) +
    (eitherMove ? `; one Move goes ${further} further` : "")
  );
}

function attackInWords({ damage, intoAdjacent }: Stack): string {
  const { length } = damage;
  const hits =
    length > 1 && new Set(damage).size === 1 ? `${damage[0]} each` : formatList(damage.map(String));
  if (length <= 1) return intoAdjacent ? `Attack in an adjacent location for ${hits}` : `Attack for ${hits}`;
  return intoAdjacent
    ? `Attack ${length} targets in an adjacent location for ${hits}`
    : `Attack ${length} targets for ${hits}`;
}
