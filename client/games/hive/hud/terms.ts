import { type Content, numberOf } from "../../../../shared/games/hive/content/cards.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { createGlossary, type Definition } from "../../../board/hud/glossary.tsx";

const entry = (rule: number, meaning: Definition<Content>["meaning"]) => ({ rule, meaning });

const TERMS = {
  day: entry(13, () => "Every unit gets one action a day. What it does not use is lost when the day ends."),
  lastDay: entry(
    9,
    ({ options }) =>
      `When Day ${options.dayLimit} ends, whichever of the teams left has dealt the most Hits wins.`,
  ),
  action: entry(
    13,
    () => "One Move, Attack or use of abilities. A unit has one a day, and an order gives one more.",
  ),
  hits: entry(
    14,
    ({ hitsFor: { any, simple } }) =>
      `A unit's health. Below ${any} it loses its doubles and stacks, below ${simple} all its abilities, and at 0 it dies. The notches on its bar mark those steps.`,
  ),
  danger: entry(
    13,
    () =>
      "The most that it could lose if every enemy spent its next action, or an order, on it from where it stands. Enemies that first heal, regroup or gain a Relic, or that act both today and tomorrow, can do more.",
  ),
  dealt: entry(
    9,
    () =>
      "Hits that this team has taken off its enemies. Of the teams left at the day limit, the one with the most wins.",
  ),
  left: entry(8, () => "A team is left as long as one of its members lives. Its NPC does not count."),
  deploy: entry(4, () => "The teams take turns to put all of their units into one district."),
  reserve: entry(
    5,
    ({ infiltrationDay }) =>
      `Off the board, where nothing can reach it, until it lands wherever it likes on Day ${infiltrationDay}.`,
  ),
  truce: entry(4, () => "Nobody may Attack today, not even the Monster."),
  quake: entry(
    9,
    (content) =>
      `The end of each day takes ${pluralize(numberOf(content, "quakeHits"), "Hit")} from every character outside the safe district.`,
  ),
  basic: entry(15, () => "Move, Attack, become Leader, and take or give a Relic. They need no ability."),
  stack: entry(
    19,
    () => 'A stack is several abilities in one action. A double, marked "!", is one ability twice.',
  ),
  relic: entry(33, () => "It lends its holder an ability. Whoever kills the holder gets it."),
  role: entry(10, () => "A role comes with one ability, and decides which others a member may pick."),
  npc: entry(27, () => "A follower with no abilities. Left alone, it walks back to its gang."),
  monster: entry(29, () => "It belongs to nobody, never Moves, and strikes once a day in its own district."),
};

export const { ContentContext, GlossaryTerm } = createGlossary(TERMS);
