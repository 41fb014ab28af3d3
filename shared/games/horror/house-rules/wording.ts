/* Cards say their numbers in sentences, which are written afresh where house rules have made them untrue. */

import { isSameJson, mapValues } from "../../../util/collections.ts";
import { capitalised, formatList, pluralize } from "../../../util/text.ts";
import type { SurvivorProfile, TalentCard } from "../content/cards.ts";
import type { Content } from "../content/content.ts";
import type { Costs } from "../content/rules.ts";
import { rosterOf } from "../state/party.ts";
import { commonValue, type SurvivorNumber } from "./card-numbers.ts";
import { COST_NUMBERS, SURVIVOR_NUMBERS } from "./labels.ts";
import { hasAction } from "./rule-numbers.ts";

function describeTalent(card: TalentCard): string {
  switch (card.type) {
    case "steadyShot":
      return `The next shot this round needs ${card.bonus} less to hit, and deals ${pluralize(card.extraWounds, "more wound")}.`;
    case "patchUp":
      return `Heals ${pluralize(card.heals, "wound")} of this survivor, or of a standing teammate that it touches.`;
    case "shove":
      return `Pushes a monster that it touches up to ${pluralize(card.squares, "square")} back, and turns it away.`;
    case "sprint":
      return `Gives ${card.gainsAp} more AP this round.`;
    case "flare":
      return `Thrown up to ${pluralize(card.range, "square")}, in sight. It lights ${pluralize(card.radius, "square")} around, for ${pluralize(card.rounds, "round")}.`;
    case "noise":
      return `Lands up to ${pluralize(card.range, "square")} off. Every Shape makes for it, for ${pluralize(card.rounds, "round")}.`;
    case "barricade":
      return card.text;
  }
}

/** A sentence for each way in which a survivor differs from the others. */
function describeEdge(content: Content, card: SurvivorProfile): string[] {
  const numbers = Object.entries(SURVIVOR_NUMBERS).flatMap(([field, { label }]) => {
    const [own, usual] = [card[field as SurvivorNumber], commonValue(content, field as SurvivorNumber)];
    return own === usual ? [] : `${capitalised(label)}: ${own}, not ${usual}.`;
  });
  const costs = Object.entries(COST_NUMBERS).flatMap(([action, { label }]) => {
    const usual = content.rules.costs[action as keyof Costs];
    const own = card.costs?.[action as keyof Costs] ?? usual;
    return own === usual || !hasAction(content, action)
      ? []
      : `${capitalised(label)} costs ${own} AP, not ${usual}.`;
  });
  const others = Object.values(rosterOf(content));
  const gear = card.startsWith
    .filter((item) => !others.every(({ startsWith }) => startsWith.includes(item)))
    .map((item) => content.items[item]?.name ?? item);
  return [...numbers, ...costs, ...(gear.length > 0 ? [`Starts with ${formatList(gear)} as well.`] : [])];
}

export function reworded(usual: Content, content: Content): Content {
  return {
    ...content,
    talents: mapValues(content.talents, (card, id) => {
      const text = describeTalent(card);
      const before = usual.talents[id];
      return before && text === describeTalent(before) ? card : { ...card, text };
    }),
    survivors: mapValues(content.survivors, (card, id) => {
      const before = usual.survivors[id];
      if (card.bystander || !before) return card;
      const edge = describeEdge(content, card);
      return isSameJson(edge, describeEdge(usual, before))
        ? card
        : { ...card, edge: edge.join(" ") || "No edge under these house rules." };
    }),
  };
}
