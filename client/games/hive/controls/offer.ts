import { Refused } from "../../../../shared/engine/refusal.ts";
import { describe, unitName } from "../../../../shared/games/hive/describe.ts";
import { preview } from "../../../../shared/games/hive/rules/actions.ts";
import type { GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, unitOf } from "../../../../shared/games/hive/state/units.ts";
import { sum } from "../../../../shared/util/collections.ts";
import { type Actor, aimOf, type Command } from "./commands.ts";
import { labelOf } from "./labels.ts";

/** What an offer does to one unit's Hits. */
interface Change {
  readonly unit: Unit;
  readonly hits: number;
}

/** A legal command, with a preview of its outcome. */
export interface Offer {
  readonly command: Command;
  readonly label: string;
  readonly events: readonly GameEvent[];
  readonly after: Table;
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
  /** What else would follow, such as a Relic changing hands. */
  readonly notes: readonly string[];
  /** Offers are ranked by it. */
  readonly strength: number;
}

/** What each Hit and each death is worth, by whose it is. */
const WORTH = {
  target: { hit: 4, death: 4 },
  enemy: { hit: 2, death: 4 },
  self: { hit: -1, death: -40 },
  teammate: { hit: -8, death: -40 },
};
const VICTORY = 1000;

/** Previews the command by running the real rules. */
export function offerOf(actor: Actor, command: Command): Offer {
  const { table, seat } = actor;
  const outcome = preview(table, seat, command);
  if ("refusal" in outcome) throw new Refused(outcome.refusal);
  const { events, table: after } = outcome;
  const touched = events.flatMap((event) =>
    event.type === "hit" || event.type === "restored" ? event.unit : [],
  );
  const changes = [...new Set(touched)].map((id) => ({
    unit: unitOf(table, id),
    hits: unitOf(after, id).hits,
  }));
  return {
    command,
    label: labelOf(table, command, events),
    events,
    after,
    changes,
    warnings: events.flatMap((event) => warningOf(actor, event) ?? []),
    notes: events.flatMap((event) => (isNoteworthy(event) && describe(event, after)?.text) || []),
    strength:
      sum(changes.map((change) => worthOf(actor, command, change))) +
      (after.ending?.winner === seat ? VICTORY : 0),
  };
}

/** Strongest first. Ties go to more units ordered, then to the simpler stack. */
export function ranked(offers: readonly Offer[]): Offer[] {
  const complexity = ({ command }: Offer) => ("use" in command ? command.use.join("").length : 0);
  const orders = ({ command }: Offer) => (command.type === "order" ? command.targets.length : 0);
  return offers.toSorted(
    (a, b) => b.strength - a.strength || orders(b) - orders(a) || complexity(a) - complexity(b),
  );
}

function worthOf({ seat, unit: actorName }: Actor, command: Command, { unit, hits }: Change): number {
  const lost = unit.hits - hits;
  if (command.type === "treat") return -lost;
  const friend = unit.id === actorName?.id ? WORTH.self : WORTH.teammate;
  const foe = unit.id === aimOf(command).target ? WORTH.target : WORTH.enemy;
  const { hit, death } = unit.team === seat ? friend : foe;
  return hit * lost + (hits === 0 ? death : 0);
}

function warningOf({ table, seat }: Actor, event: GameEvent): string | undefined {
  if (event.type !== "hit" && event.type !== "died") return undefined;
  if (unitOf(table, event.unit).team !== seat) return undefined;
  const name = unitName(table, event.unit);
  if (event.type === "died") return `${name} will die.`;
  if (event.by === undefined) return undefined;
  return isCharacter(unitOf(table, event.by))
    ? `${name} is your teammate.`
    : `The Monster will strike ${name}.`;
}

function isNoteworthy(event: GameEvent): boolean {
  if (event.type === "moved") return event.abandoned;
  if (event.type === "relicMoved") return event.how === "looted" || event.how === "dropped";
  return event.type === "teamLeft" || event.type === "matchEnded";
}
