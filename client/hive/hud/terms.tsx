import type { ComponentChildren } from "preact";
import type { Content } from "../../../shared/hive/content.ts";
import type { Table } from "../../../shared/hive/table.ts";
import { Term } from "../../ui/term.tsx";

/** Each word's rule, and its meaning with the match's own numbers. */
const TERMS = {
  day: [13, () => "Every unit gets one action a day. What it does not use is lost when the day ends."],
  action: [
    13,
    () => "One Move, Attack or use of abilities. A unit has one a day, and an order gives one more.",
  ],
  hits: [
    14,
    ({ hitsFor: { any, simple } }) =>
      `A unit's health. Below ${any} it loses its doubles and stacks, below ${simple} all its abilities, and at 0 it dies.`,
  ],
  dealt: [9, () => "Hits that this team has taken off its enemies. The most wins at the day limit."],
  left: [8, () => "A team is left as long as one of its members lives. Its NPC does not count."],
  deploy: [4, () => "The teams take turns to put all of their units into one district."],
  reserve: [
    5,
    ({ infiltrationDay }) =>
      `Off the board, where nothing can reach it, until it lands wherever it likes on Day ${infiltrationDay}.`,
  ],
  truce: [4, () => "Nobody may Attack today, not even the Monster."],
  quake: [9, () => "The end of each day takes 1 Hit from every character outside the safe district."],
  basic: [15, () => "Move, Attack, become Leader, and take or give a Relic. They need no ability."],
  stack: [
    19,
    () => 'A stack is several abilities in one action. A double, marked "!", is one ability twice.',
  ],
  relic: [33, () => "It lends its holder an ability. Whoever kills the holder gets it."],
  role: [10, () => "A role comes with one ability, and decides which others a member may pick."],
  npc: [27, () => "A follower with no abilities. Left alone, it walks back to its gang."],
  monster: [29, () => "It belongs to nobody, never Moves, and strikes once a day in its own district."],
} satisfies Record<string, readonly [rule: number, meaning: (content: Content) => string]>;

interface WordProps {
  readonly table: Table;
  readonly term: keyof typeof TERMS;
  readonly children: ComponentChildren;
}

/** A word of the rulebook that explains itself. */
export function Word({ table, term, children }: WordProps) {
  const [rule, meaning] = TERMS[term];
  return (
    <Term meaning={meaning(table.content)} rule={rule}>
      {children}
    </Term>
  );
}
