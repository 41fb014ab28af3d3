import { RELICS } from "../content/cards.ts";
import { isTruce } from "../rules/hits.ts";
import { preyOf } from "../rules/monster.ts";
import { firstPlaceOn } from "../rules/turns.ts";
import { distance } from "../state/ring.ts";
import type { Table } from "../state/table.ts";
import { isCharacter, isPlaced, relicsOf, teamOf, teamsLeft } from "../state/units.ts";
import { capabilitiesOf, capabilityAt } from "./capabilities.ts";
import { Exchange, lossOf, type Piece, piecesOf } from "./exchange.ts";
import { WEIGHTS } from "./weights.ts";

/**
 * The static evaluation of a table for a seat, in Hits. `next` is the place in the order that acts next.
 * Without it, replies are ignored.
 */
export function evaluate(table: Table, seat: number, next?: number): number {
  const { ending } = table;
  const pieces = piecesOf(table);
  // With several foes, one's loss helps the others too, so it counts for less than the seat's own.
  const foeWeight = 1 / Math.sqrt(Math.max(1, teamsLeft(table).length - 1));
  let score = 0;
  for (const unit of table.units) {
    if (unit.hits === 0 || !isCharacter(unit)) continue;
    const capabilities = pieces.find(({ id }) => id === unit.id)?.capabilities ?? capabilitiesOf(table, unit);
    score += capabilityAt(capabilities, unit.hits).value * (unit.team === seat ? 1 : -foeWeight);
  }
  if (ending?.winner === seat) return score + WEIGHTS.victory;
  if (ending && ending.winner === undefined) return 0;
  if (ending || teamOf(table, seat).out) return score - WEIGHTS.victory;

  score -= positionPenalty(table, seat, pieces) + monsterPenalty(table, seat, pieces, foeWeight);
  expectedLosses(table, pieces, next).forEach((loss, team) => {
    score -= loss * (team === seat ? 1 : -foeWeight);
  });
  return score;
}

/** What each team stands to lose: to the extra actions of an order, then today, then tomorrow. */
function expectedLosses(table: Table, pieces: readonly Piece[], next: number | undefined): number[] {
  const exchange = new Exchange(table, pieces);
  const canFight = !isTruce(table);
  if (canFight) {
    for (const { id, team, actions } of pieces) {
      if (actions > 1 || table.ordered.includes(id)) exchange.strike(team, WEIGHTS.ordered, id);
    }
  }
  if (next === undefined) return exchange.losses;

  for (const piece of pieces) if (teamOf(table, piece.team).passed) piece.actions = 0;
  if (canFight) exchange.fight(next, WEIGHTS.today);
  if (table.day === table.content.options.dayLimit) return exchange.losses;
  for (const piece of pieces) piece.actions = 1;
  exchange.fight(firstPlaceOn(table.day + 1), WEIGHTS.tomorrow);
  return exchange.losses;
}

/** Penalises distance from teammates, loose Relics, and either the nearest foe or safety from the quake. */
function positionPenalty(table: Table, seat: number, pieces: readonly Piece[]): number {
  const { ring, quake, relics } = table;
  let cost = 0;
  let toRelic = ring / 2;
  for (const { team, at, capabilities, hits } of pieces) {
    if (team !== seat) continue;
    let toFoe = ring;
    for (const other of pieces) {
      const gap = distance(ring, at, other.at);
      if (other.team === seat) cost += WEIGHTS.fromTeammate * gap;
      else toFoe = Math.min(toFoe, gap);
    }
    const reach = capabilityAt(capabilities, hits).attacksByRange.length - 1;
    if (quake) cost += WEIGHTS.fromSafety * distance(ring, at, quake.safe);
    else if (toFoe < ring) cost += WEIGHTS.fromFoe * Math.max(0, toFoe - reach);
    if (!table.content.options.relics) continue;
    for (const relic of RELICS) {
      const lies = relics[relic]?.at;
      if (lies !== undefined) toRelic = Math.min(toRelic, distance(ring, at, lies));
    }
  }
  return cost + WEIGHTS.fromRelic * toRelic;
}

/** The Monster is a danger to its prey, and worth wearing down for a Relic. */
function monsterPenalty(table: Table, seat: number, pieces: readonly Piece[], foeWeight: number): number {
  const monster = table.units.find((unit) => !isCharacter(unit));
  if (!isPlaced(monster)) return 0;
  const relicPenalty = relicsOf(table, monster.id).length > 0 ? WEIGHTS.monster * monster.hits : 0;
  const id = preyOf(table, monster)?.id;
  const prey = pieces.find((piece) => piece.id === id);
  if (!prey) return relicPenalty;
  const weight = monster.actions > 0 ? WEIGHTS.today : WEIGHTS.tomorrow;
  return relicPenalty + weight * lossOf(prey, 1) * (prey.team === seat ? 1 : -foeWeight);
}
