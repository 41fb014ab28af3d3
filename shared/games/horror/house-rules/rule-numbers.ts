import type { NumberSpec } from "../../../engine/house-rules.ts";
import { mapValues, must, times } from "../../../util/collections.ts";
import { type Constant, type Content, constantOf } from "../content/content.ts";
import type { Costs } from "../content/rules.ts";
import { byParty, MAX_PARTY, MIN_PARTY } from "../content/values.ts";
import { rosterOf } from "../state/party.ts";
import { planOf } from "../state/plan.ts";
import { forAnyParty, mapRates } from "./borrowing.ts";
import { countOf, numberAt, type Offer, setAt } from "./edits.ts";
import { AP, COST_NUMBERS, RULE_NUMBERS, SQUARES, spec, WOUNDS } from "./labels.ts";
import { isSwitchedOn, type SwitchId } from "./switches.ts";

const SWITCH_OF_ACTION: Readonly<Record<string, SwitchId>> = {
  swap: "changePlaces",
  lift: "down",
  reload: "limitedShots",
};

/** Whether the match has the action that has this cost. */
export function hasAction(content: Content, action: string): boolean {
  const needs = SWITCH_OF_ACTION[action];
  return !needs || isSwitchedOn(content, needs);
}

/** A survivor whose edge is a lower cost never pays more than the others. */
function withCost(content: Content, action: keyof Costs, ap: number): Content {
  return Object.entries(content.survivors)
    .filter(([, { costs: { [action]: own = ap } = {} }]) => own > ap && own < content.rules.costs[action])
    .reduce(
      (each, [id]) => setAt(each, ["survivors", id, "costs", action], ap),
      setAt(content, ["rules", "costs", action], ap),
    );
}

function costs(content: Content): Offer[] {
  const poorest = Math.min(...Object.values(rosterOf(content)).map(({ ap }) => ap));
  return Object.entries(COST_NUMBERS)
    .filter(([action]) => hasAction(content, action))
    .map(([action, each]) => ({
      ...each,
      key: `costs.${action}`,
      most: Math.min(each.most, poorest),
      usual: content.rules.costs[action as keyof Costs],
      apply: (old, ap) => withCost(old, action as keyof Costs, ap),
    }));
}

/** Rule 1. It has a stage of its own, as the usual values of others are listed by size of party. */
export function partySize(content: Content): Offer[] {
  const { starts } = planOf(content, must(content.mission.map.layout[0], "first tile"));
  const most = Math.min(MAX_PARTY, starts.length, Object.keys(rosterOf(content)).length);
  const apply = ({ rules, ...rest }: Content, maxParty: number) => ({
    ...rest,
    rules: { ...rules, maxParty, reinforcements: forAnyParty(rules.reinforcements) },
  });
  const usual = content.rules.maxParty;
  return [{ ...spec(1, "the most survivors", MIN_PARTY, most), key: "maxParty", usual, apply }];
}

/** Rule 40: how many of each monster in the table each roll brings. */
function encounters({ rules, monsters, mission }: Content): Offer[] {
  const listed = (found: Content["rules"]["encounters"][number] | undefined) =>
    typeof found === "object" ? found.monsters : [];
  const kinds = [...new Set(rules.encounters.flatMap(listed))].filter((kind) => !monsters[kind]?.isUnique);
  return (mission.map.pack ? rules.encounters : []).flatMap((found, face) =>
    (found === "bioterror" ? [] : kinds).map((kind) => ({
      ...spec(40, `${monsters[kind]?.name} in a new room on a ${face + 1}`, 0, 3),
      key: `encounters.${face + 1}.${kind}`,
      usual: countOf(listed(found), kind),
      apply(old, count) {
        const others = listed(old.rules.encounters[face]).filter((each) => each !== kind);
        return setAt(
          old,
          ["rules", "encounters", face, "monsters"],
          [...others, ...times(count, () => kind)],
        );
      },
    })),
  );
}

/** Rule 42, for all of its rates at once. */
function reinforcementShare({ rules }: Content): Offer[] {
  if (rules.reinforcements.length === 0) return [];
  const apply = (old: Content, percent: number) => {
    const scaled = mapRates(old.rules.reinforcements, (rates) =>
      mapValues(rates, (rate) => (rate * percent) / 100),
    );
    return setAt(old, "rules.reinforcements", scaled);
  };
  return [
    { ...spec(42, "all reinforcements, in percent", 25, 400), key: "reinforcements", usual: 100, apply },
  ];
}

/** Rule 42, stage by stage. */
export function reinforcementRates(content: Content): Offer[] {
  return content.rules.reinforcements.flatMap(({ arrivals }, index) => {
    const [path, key, wave] = [
      `rules.reinforcements.${index}`,
      `reinforcements.${index + 1}`,
      `wave ${index + 1}`,
    ];
    const rates = arrivals.flatMap(({ monster }, place) => {
      const each = spec(42, `${wave}, ${content.monsters[monster]?.name} a round`, 0.05, 10);
      const at = `${path}.arrivals.${place}.rates`;
      return numberAt(content, at, { ...each, isFractional: true }, `${key}.${monster}`).map((offer) => ({
        ...offer,
        apply: (old: Content, rate: number) => setAt(old, at, byParty(rate, rate, rate, rate, rate)),
      }));
    });
    return [
      ...numberAt(content, `${path}.fromRound`, spec(42, `${wave}, first round`, 1, 60), `${key}.fromRound`),
      ...rates,
    ];
  });
}

function constants(content: Content): Offer[] {
  const { rules, survivors } = content;
  const offer = (key: Constant, isInPlay: unknown, each: NumberSpec): Offer[] =>
    isInPlay
      ? [{ ...each, key, usual: constantOf(content, key), apply: (old, value) => setAt(old, key, value) }]
      : [];
  const hasBystander = Object.values(survivors).some(({ bystander }) => bystander);
  const findsGuns = rules.replacements && isSwitchedOn(content, "limitedShots");
  return [
    ...offer("downAp", rules.down, spec(53, "what a fallen survivor has each round", 1, 4, AP)),
    ...offer("liftedWounds", rules.down, spec(53, "what a lifted survivor has left", 1, 10, WOUNDS)),
    ...offer("loadedPercent", findsGuns, spec(53, "how full a new survivor's gun is, in percent", 0, 100)),
    ...offer("companyDistance", hasBystander, spec(57, "how near a bystander needs company", 1, 10, SQUARES)),
  ];
}

/** Whether a number of the rules can come into play. */
function isInPlay({ rules, mission }: Content, path: string): boolean {
  if (path === "bioterror.on")
    return mission.map.pack !== undefined && rules.encounters.includes("bioterror");
  return path !== "down.liftedAp" || rules.actTogether !== undefined;
}

export function ruleNumbers(content: Content): Offer[] {
  const plain = Object.entries(RULE_NUMBERS).flatMap(([path, each]) =>
    isInPlay(content, path) ? numberAt(content, `rules.${path}`, each, path) : [],
  );
  return [
    ...costs(content),
    ...reinforcementShare(content),
    ...plain,
    ...constants(content),
    ...encounters(content),
  ];
}
