import { lengthened } from "../../content/content.ts";
import { effectsIn } from "../../content/effects.ts";
import { type Cause, type Objective, waysTo } from "../../content/mission.ts";
import type { Rules } from "../../content/rules.ts";
import { valueFor } from "../../content/values.ts";
import { certainTiles, hasWayOut } from "../map.ts";
import { cardSteps } from "./cards.ts";
import type { Step, Steps } from "./closure.ts";
import { effectSteps } from "./effects.ts";
import { ANY, FACTS, MANY, type Setting } from "./facts.ts";
import { roomSteps } from "./rooms.ts";

const { held, met, settled, stood, walked } = FACTS;

/** What must come about for an open objective to be met. */
function needsOf({ cards, mission }: Setting, objective: Objective): string[] {
  const carried = "carrying" in objective && objective.carrying ? [held(objective.carrying)] : [];
  switch (objective.type) {
    case "leave": {
      const exit = certainTiles(mission.map).filter((card) => hasWayOut(cards, card));
      const escorted = objective.escorting ? [FACTS.rescued(objective.escorting)] : [];
      return [...exit.map(walked), FACTS.exitUnlocked, ...carried, ...escorted];
    }
    case "reach":
      return [
        stood(objective.tile),
        ...carried,
        ...(objective.escorting ? [FACTS.joined(objective.escorting)] : []),
      ];
    case "take":
      return [held(objective.item)];
    case "kill":
      return [FACTS.killed(objective.monster ?? ANY)];
    case "work":
      return [FACTS.worked(objective.site)];
    case "hold":
    case "clear":
      return [stood(objective.tile)];
    case "seal":
      return [FACTS.laid(objective.tile), ...(objective.monster ? [FACTS.came(objective.monster)] : [])];
    case "last":
      return [];
  }
}

function* objectiveSteps(setting: Setting, objective: Objective): Steps {
  const { id, isHidden, after = [], reward } = objective;
  const played = lengthened(objective, setting.length);
  if (!isHidden) yield { gives: FACTS.known(id), needs: [] };
  yield {
    gives: met(id),
    needs: [FACTS.known(id), ...after.map(settled), ...needsOf(setting, objective)],
    delay: "rounds" in played ? played.rounds : 0,
  };
  for (const way of waysTo(setting.mission.objectives, objective))
    yield { gives: settled(id), needs: [met(way.id)] };
  yield* effectSteps(setting, reward, { fact: met(id) });
}

/** What comes about once for each time that a repeating trigger can fire. */
function occasionOf(cause: Cause): string {
  switch (cause.type) {
    case "setUp":
      return FACTS.start;
    case "round":
    case "dread":
      return FACTS.always;
    case "laid":
      return cause.tile ? FACTS.laid(cause.tile) : FACTS.always;
    case "entered":
      return cause.tile ? FACTS.entered(cause.tile) : FACTS.always;
    case "taken":
      return held(cause.item);
    case "killed":
      return FACTS.killed(cause.monster);
    case "met":
      return met(cause.objective);
  }
}

function* triggerSteps(setting: Setting): Steps {
  for (const [index, { on, after, fromParty = 0, repeats, effects }] of setting.mission.triggers.entries()) {
    if (fromParty > Math.max(...setting.parties)) continue;
    const fact = FACTS.fired(index);
    const due = `due ${index}`;
    const since = on.type === "round" && on.since ? [met(on.since)] : [];
    yield { gives: due, needs: since, delay: on.type === "round" ? on.round - 1 : 0 };
    const needs = [due, occasionOf(on), ...(after ? [settled(after)] : [])];
    yield { gives: fact, needs, per: [occasionOf(on)], most: repeats ? MANY : 1 };
    yield* effectSteps(setting, effects, { fact, here: "tile" in on ? on.tile : undefined });
  }
}

/** All that might happen in a match. It errs only towards hope, so what it rules out can never happen. */
export function stepsOf(setting: Setting): Step[] {
  return [
    { gives: FACTS.start, needs: [] },
    { gives: FACTS.always, needs: [], times: MANY },
    ...roomSteps(setting),
    ...cardSteps(setting),
    ...setting.mission.objectives.flatMap((objective) => [...objectiveSteps(setting, objective)]),
    ...triggerSteps(setting),
  ];
}

function canLowerDread({ cards, mission }: Setting): boolean {
  const written = [
    ...Object.values(cards.tiles).flatMap(({ whenLaid, whenEntered }) => [whenLaid, whenEntered]),
    ...Object.values(cards.sites).map(({ whenDone }) => whenDone),
    ...[...Object.values(cards.events), ...mission.triggers].map(({ effects }) => effects),
    ...mission.objectives.map(({ reward }) => reward),
  ];
  return written.some((effects = []) =>
    effectsIn(effects).some((each) => each.type === "dread" && each.by < 0),
  );
}

/** The longest match moves the end of the track by less than this factor (rule 43). */
const MAX_STRETCH = 2;

/** Rule 50: the round that ends with the survivors overrun, even if they make no noise. */
function overrunRound({ mission, parties }: Setting, { dread }: Rules): number {
  if (!dread) return MANY;
  const end = Math.max(...parties.map((party) => valueFor(party, dread.overrunAt)));
  let round = 0;
  for (let left = mission.map.pack ? end * MAX_STRETCH : end; left > 0; round++)
    left -= dread.perRound + Math.floor(round / dread.risesEvery);
  return round;
}

/** The round after which the match is surely lost, if there is one. */
export function lastRoundOf(setting: Setting): number | undefined {
  const overrun = Math.max(...setting.rules.map((rules) => overrunRound(setting, rules)));
  const { lastRound = MANY } = setting.mission.losing;
  const round = overrun < lastRound && !canLowerDread(setting) ? overrun : lastRound;
  return round === MANY ? undefined : round;
}
