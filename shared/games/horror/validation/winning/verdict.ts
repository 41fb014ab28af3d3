import { times } from "../../../../util/collections.ts";
import { STANDARD_LENGTH } from "../../content/content.ts";
import type { Effect } from "../../content/effects.ts";
import { type Mission, type Objective, waysTo } from "../../content/mission.ts";
import { MIN_PARTY } from "../../content/values.ts";
import { MIN_LENGTH } from "../../packs/options.ts";
import { type Faults, fault, quoted } from "../fault.ts";
import { FACTS, type Setting } from "./facts.ts";
import { Outlook } from "./outlook.ts";

/** A mission in which the other checks have found nothing wrong. */
export type Playable = Pick<Setting, "cards" | "mission" | "rules">;

function partiesOf({ rules }: Playable): number[] {
  const most = Math.max(...rules.map(({ maxParty }) => maxParty));
  return times(most - MIN_PARTY + 1, (index) => MIN_PARTY + index);
}

/** The objectives that no win can do without: those shown from the start, and those that are sure to follow. */
function requiredIn({ objectives, triggers }: Mission): Set<Objective> {
  const sure = triggers.filter(({ after, until, fromParty }) => !after && !until && !fromParty);
  const required = new Set(objectives.filter(({ isOptional, isHidden }) => !isOptional && !isHidden));
  const bringIn = (effects: readonly Effect[] = []) => {
    const ids = effects.flatMap((effect) => (effect.type === "objective" ? effect.objective : []));
    for (const each of objectives) if (!each.isOptional && ids.includes(each.id)) required.add(each);
  };
  for (const { on, effects } of sure) if (on.type === "setUp") bringIn(effects);
  for (const { id, either, reward } of required) {
    if (either) continue;
    bringIn(reward);
    for (const { on, effects } of sure) if (on.type === "met" && on.objective === id) bringIn(effects);
  }
  return required;
}

/** The objectives that keep a mission from being won by any party, at any difficulty and length. */
export function* winningFaults(playable: Playable): Faults {
  const { objectives } = playable.mission;
  const outlook = new Outlook({ ...playable, parties: partiesOf(playable), length: MIN_LENGTH });
  const required = requiredIn(playable.mission);
  for (const [index, objective] of objectives.entries()) {
    const obstacle = required.has(objective) && outlook.obstacleTo(objective);
    if (obstacle && waysTo(objectives, objective).every((way) => outlook.obstacleTo(way)))
      yield fault(`This objective can never be met. ${obstacle}`, "objectives", index);
  }
}

/** An escape that needs a key of which the players are told nothing. */
function* untoldKeyNotes({ mission }: Playable, outlook: Outlook): Faults {
  const { goal, briefing, objectives } = mission;
  const index = objectives.findIndex(({ type }) => type === "leave");
  const keys = objectives[index] ? outlook.keysFor(objectives[index]) : [];
  const told = [goal, ...briefing, ...objectives.map(({ text }) => text)].join("\n").toLowerCase();
  if (keys[0] && !keys.some((key) => told.includes(key.toLowerCase())))
    yield fault(
      `Getting out takes ${quoted(keys[0])} to unlock a door, but no objective, goal or briefing says so`,
      "objectives",
      index,
    );
}

/** In a mission that can be won: what can never happen, or never for a party of some size, and what goes unsaid. */
export function* winningNotes(playable: Playable): Faults {
  const { objectives, triggers, map } = playable.mission;
  const outlooks = partiesOf(playable).map((party) => ({
    party,
    outlook: new Outlook({ ...playable, parties: [party], length: STANDARD_LENGTH }),
  }));
  const isRuledOut = (fact: string) => outlooks.every(({ outlook }) => !outlook.allows(fact));

  for (const [index, objective] of objectives.entries()) {
    const barred = outlooks.flatMap(({ party, outlook }) => {
      const obstacle = outlook.obstacleTo(objective);
      return obstacle ? { party, obstacle } : [];
    });
    const [first] = barred;
    if (!first) continue;
    const verdict =
      barred.length === outlooks.length
        ? "At the standard length, this objective can never be met"
        : `A party of ${first.party} can never meet this objective`;
    yield fault(`${verdict}. ${first.obstacle}`, "objectives", index);
  }
  const largest = outlooks.at(-1);
  if (largest) yield* untoldKeyNotes(playable, largest.outlook);
  for (const index of triggers.keys()) {
    if (isRuledOut(FACTS.fired(index))) yield fault("This trigger can never fire", "triggers", index);
  }
  if (map.pack && isRuledOut(FACTS.drawing))
    yield fault(
      "These tiles can never be laid, as locked doors keep everyone from open ground",
      "map",
      "pack",
    );
}
