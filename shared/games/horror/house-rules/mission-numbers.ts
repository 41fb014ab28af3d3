import { pluralize } from "../../../util/text.ts";
import type { Content } from "../content/content.ts";
import type { Objective } from "../content/mission.ts";
import { byParty } from "../content/values.ts";
import { numberAt, type Offer, setAt, usualOf } from "./edits.ts";
import { DREAD, ROUNDS, spec } from "./labels.ts";

/** A mission's goal is its author's own words, so a number that it may name is corrected after them. */
function withAmendedGoal(offer: Offer, amendment: (value: number) => string): Offer {
  return {
    ...offer,
    apply: (old, value) =>
      setAt(offer.apply(old, value), "mission.goal", `${old.mission.goal} ${amendment(value)}`),
  };
}

function objectiveNumbers(content: Content, objective: Objective, index: number): Offer[] {
  const [path, key] = [`mission.objectives.${index}`, `objectives.${objective.id}`];
  const { rule } = content.mission;
  if (objective.type === "last" || objective.type === "hold") {
    const rounds = spec(rule === 44 ? rule : 57, `"${objective.text}"`, 1, 40, ROUNDS);
    return numberAt(content, `${path}.rounds`, rounds, `${key}.rounds`).map((offer) =>
      withAmendedGoal(
        offer,
        (value) => `At this table, "${objective.text}" takes ${pluralize(value, "round")}.`,
      ),
    );
  }
  if (objective.type !== "leave" || objective.seatsShort) return [];
  const escapes: Offer = {
    ...spec(3, "survivors who must get out, if that many began", 1, content.rules.maxParty),
    key: `${key}.count`,
    usual: usualOf(objective.count, content) ?? String(objective.count),
    apply(old, count) {
      const of = (party: number) => Math.min(count, party);
      return setAt(old, `${path}.count`, byParty(of(2), of(3), of(4), of(5), of(6)));
    },
  };
  return [
    withAmendedGoal(escapes, (count) => `At this table ${count} must get out, or all of a smaller party.`),
  ];
}

/** Rule 9. */
function packSize(content: Content): Offer[] {
  const { landmarks = [], tiles = [] } = content.mission.map.pack ?? {};
  const size = spec(
    9,
    "tiles in the pack",
    Math.max(1, 2 * landmarks.length),
    tiles.length + landmarks.length,
  );
  return numberAt(content, "mission.map.pack.size", { ...size, most: Math.min(size.most, 30) }, "packSize");
}

/** Rule 50: the mission's own steps on the track. */
function dreadSteps(content: Content): Offer[] {
  return content.mission.triggers.flatMap(({ on }, index) =>
    on.type === "dread" && on.label
      ? numberAt(
          content,
          `mission.triggers.${index}.on.level`,
          spec(50, `the step "${on.label}"`, 5, 500, DREAD),
          `steps.${index + 1}`,
        )
      : [],
  );
}

export function missionNumbers(content: Content): Offer[] {
  return [
    ...content.mission.objectives.flatMap((objective, index) => objectiveNumbers(content, objective, index)),
    ...packSize(content),
    ...dreadSteps(content),
    ...numberAt(
      content,
      "mission.losing.deaths",
      spec(53, "deaths that the mission can bear", 0, 12),
      "deaths",
    ),
    ...numberAt(content, "mission.losing.lastRound", spec(57, "the last round", 1, 100), "lastRound"),
  ];
}
