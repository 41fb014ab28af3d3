import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { memo } from "../../../util/cache.ts";
import { must } from "../../../util/collections.ts";
import { formatList } from "../../../util/text.ts";
import {
  type Ability,
  abilityOf,
  type Content,
  type Effect,
  type Form,
  isDoubled,
  type RoleCard,
} from "../content/cards.ts";
import type { Unit } from "./table.ts";

/** The cards alone, so that the gang builder can ask before there is a match. */
type Cards = Pick<Content, "abilities" | "roles">;
type Owner = Pick<Unit, "role" | "picks">;

/** An NPC and the Monster have none. */
export function roleCardOf(cards: Cards, { role }: Pick<Unit, "role">): RoleCard | undefined {
  return role === "npc" || role === "monster" ? undefined : cards.roles[role];
}

/** Rules 10 and 33: every form that a unit has, given the abilities of the Relics it holds. */
export function formsOf(cards: Cards, owner: Owner, relics: readonly Ability[] = []): Form[] {
  const card = roleCardOf(cards, owner);
  if (!card) return [];
  const copies = [card.has, ...owner.picks];
  return [...new Set([...copies, ...relics])].flatMap((ability): Form[] =>
    copies.indexOf(ability) === copies.lastIndexOf(ability) ? [ability] : [ability, `${ability}!`],
  );
}

export function formName(cards: Cards, form: Form): string {
  return `${cards.abilities[abilityOf(form)].name}${isDoubled(form) ? "!" : ""}`;
}

export function effectOf(cards: Pick<Cards, "abilities">, form: Form): Effect {
  const card = cards.abilities[abilityOf(form)];
  return isDoubled(form) ? must(card.doubled, `doubled ${card.name}`) : card.simple;
}

/** Rules 19 and 20: may these forms be used in one action? */
export function checkStack(cards: Cards, owner: Owner, use: readonly Form[]): Refusal | undefined {
  if (use.length < 2) return undefined;
  const abilities = use.map(abilityOf);
  if (new Set(abilities).size < use.length) return forbid(19, "Only different abilities stack");

  const role = roleCardOf(cards, owner);
  if (role?.onlySimple && abilities.includes(role.onlySimple)) {
    return forbid(10, `A ${role.name} may not stack ${cards.abilities[role.onlySimple].name}`);
  }
  // With only two kinds of step, the abilities are connected exactly when one shares a step with all.
  const steps = abilities.map((ability) => cards.abilities[ability].steps);
  if (steps.some((hub) => steps.every((own) => own.some((step) => hub.includes(step))))) return undefined;
  return forbid(20, `${formatList(use.map((form) => formName(cards, form)))} have no step that joins them`);
}

/** Every way to use the forms in one action, from none at all upwards, whatever the unit's Hits. */
export function stacksOf(cards: Cards, owner: Owner, relics: readonly Ability[] = []): Form[][] {
  const stacks: Form[][] = [[]];
  for (const form of formsOf(cards, owner, relics)) stacks.push(...stacks.map((use) => [...use, form]));
  return stacks.filter((use) => !checkStack(cards, owner, use));
}

/** What forms do together. */
export type Stack = Readonly<ReturnType<typeof sumOf>>;

/** Keyed by the abilities, which matches share, and not by each match's own content. */
const stacksBy = memo((abilities: Cards["abilities"]) =>
  memo((use: readonly Form[]) => sumOf({ abilities }, use)),
);

/** Rules 19 to 25: a stack is the sum of its forms. With none, it is a basic Move or Attack. */
export function stackOf(cards: Cards, use: readonly Form[]): Stack {
  return stacksBy(cards.abilities)(use);
}

function sumOf(cards: Pick<Cards, "abilities">, use: readonly Form[]) {
  const effects = use.map((form) => effectOf(cards, form));
  const total = (field: Exclude<keyof Effect, "text">) =>
    effects.reduce((sum, effect) => sum + Number(effect[field] ?? 0), 0);
  const steps = use.flatMap((form) => cards.abilities[abilityOf(form)].steps);
  const each = 1 + total("bonus");
  return {
    orders: total("orders"),
    treats: total("treats"),
    attacks: steps.includes("attack"),
    moves: steps.includes("move"),
    movesBefore: total("movesBefore") > 0,
    movesAfter: total("movesAfter") > 0,
    further: total("further"),
    intoAdjacent: total("intoAdjacent") > 0,
    cost: total("cost"),
    restores: total("restores"),
    /** The Hits that each Attack deals, in the order of the targets. */
    damage: [each + total("firstBonus"), ...Array<number>(total("moreTargets")).fill(each)],
  };
}
