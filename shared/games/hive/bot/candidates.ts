import { check } from "../rules/actions.ts";
import { deployChoices } from "../rules/deploying.ts";
import { isTruce } from "../rules/hits.ts";
import { fieldsOfFire, pathsFrom } from "../rules/moves-and-attacks.ts";
import { checkActor } from "../rules/unit-actions.ts";
import type { Intent } from "../state/intents.ts";
import { effectOf } from "../state/stacks.ts";
import type { Table } from "../state/table.ts";
import { hasLeader, isOffBoard, isPlaced, type Placed, relicsAt, relicsOf, unitsAt } from "../state/units.ts";
import { type ActPattern, type Capability, capabilitiesOf, capabilityAt } from "./capabilities.ts";

/** Only this many of the weakest foes in a location are tried as the first target. */
const MAX_TARGETS = 4;

/** Hits restored as fast as they are dealt would keep a match going for ever, so bots stop after this day. */
const LAST_DAY_TO_RESTORE = 60;

/**
 * The legal intents of a seat that is to act, pruned of those that harm a teammate, help a foe, or are
 * dominated by another. Once the team is on the board, the first is to do nothing.
 */
export function candidateIntents(table: Table, seat: number): Intent[] {
  if (isOffBoard(table, seat)) return deployChoices(table, seat).map((at) => ({ type: "deploy", at }));
  const { ordered } = table;
  const candidates: Intent[] = [{ type: ordered.length > 0 ? "waive" : "pass" }];
  for (const unit of table.units) {
    if (unit.team !== seat || unit.actions === 0 || !isPlaced(unit) || checkActor(table, seat, unit))
      continue;
    if (ordered.length > 0 && !ordered.includes(unit.id)) continue;
    const whole = capabilityAt(capabilitiesOf(table, unit), unit.hits);
    const capability = table.day > LAST_DAY_TO_RESTORE ? withoutRestoring(table, whole) : whole;
    for (const pattern of capability.patterns) addActs(candidates, table, unit, pattern);
    candidates.push(
      ...otherCandidates(table, unit, capability).filter((intent) => !check(table, seat, intent)),
    );
  }
  return candidates;
}

function withoutRestoring({ content }: Table, capability: Capability): Capability {
  const patterns = capability.patterns.map((pattern) => ({
    ...pattern,
    use: pattern.use.filter((form) => !effectOf(content, form).restores),
  }));
  return { ...capability, patterns, treatment: undefined };
}

function addActs(candidates: Intent[], table: Table, unit: Placed, { use, stack, shape }: ActPattern): void {
  for (const before of pathsFrom(table, unit.at, shape.before)) {
    if (shape.targets === 0) {
      candidates.push({ type: "act", unit: unit.id, use, before, targets: [], after: [] });
      continue;
    }
    const from = before.at(-1) ?? unit.at;
    for (const field of fieldsOfFire(table, from, stack)) {
      for (const targets of targetsIn(table, field, unit, shape.targets)) {
        for (const after of pathsFrom(table, from, shape.after)) {
          candidates.push({ type: "act", unit: unit.id, use, before, targets, after });
        }
      }
    }
  }
}

/** Each foe in turn as the first target, with the weakest of the others after it. */
function targetsIn(table: Table, field: number, { team }: Placed, count: number): string[][] {
  const foes = table.units.filter((unit) => unit.at === field && unit.team !== team);
  if (foes.length < count || isTruce(table)) return [];
  const ids = foes.sort((a, b) => a.hits - b.hits).map(({ id }) => id);
  return ids
    .slice(0, MAX_TARGETS)
    .map((first) => [first, ...ids.filter((id) => id !== first).slice(0, count - 1)]);
}

/** Everything but a Move or an Attack. The caller drops those that are illegal. */
function otherCandidates(table: Table, actor: Placed, { order, treatment }: Capability): Intent[] {
  const { id: unit, team } = actor;
  const candidates: Intent[] = relicsAt(table, actor.at).map((relic) => ({ type: "take", unit, relic }));
  if (!hasLeader(table, actor)) candidates.push({ type: "promote", unit });
  const here = unitsAt(table, actor.at).filter((other) => other.team === team);
  const others = here.map(({ id }) => id).filter((id) => id !== unit);
  for (const relic of relicsOf(table, unit)) {
    for (const target of others) candidates.push({ type: "give", unit, relic, target });
  }
  if (treatment)
    for (const { id: target } of here) candidates.push({ type: "treat", unit, use: treatment.use, target });
  if (order) {
    for (const first of others.keys()) {
      const targets = [...others.slice(first), ...others.slice(0, first)].slice(0, order.stack.orders);
      candidates.push({ type: "order", unit, use: order.use, targets });
    }
  }
  return candidates;
}
