import { distance } from "../state/ring.ts";
import type { Stack } from "../state/stacks.ts";
import type { Table } from "../state/table.ts";
import { isPlaced } from "../state/units.ts";
import { type CapabilityTable, capabilitiesOf, capabilityAt } from "./capabilities.ts";

/** A mutable copy of a unit. Its `hits` and `actions` go down as the exchange is played. */
export interface Piece {
  readonly id: string;
  readonly team: number;
  readonly at: number;
  readonly capabilities: CapabilityTable;
  hits: number;
  actions: number;
}

export function piecesOf(table: Table): Piece[] {
  const pieces: Piece[] = [];
  for (const unit of table.units) {
    if (!isPlaced(unit) || unit.team === undefined) continue;
    const { id, team, at, hits, actions } = unit;
    pieces.push({ id, team, at, capabilities: capabilitiesOf(table, unit), hits, actions });
  }
  return pieces;
}

/** The value that a piece loses with that many Hits. Both are negative for Hits restored. */
export function lossOf({ capabilities, hits }: Piece, lost: number): number {
  const left = Math.max(0, Math.min(hits - lost, capabilities.length - 1));
  return capabilityAt(capabilities, hits).value - capabilityAt(capabilities, left).value;
}

/**
 * Static exchange evaluation: each unit makes its best Attack from where it stands. It is far cheaper than
 * playing the rules, and still sees that a unit which is weakened first hits back for less.
 */
export class Exchange {
  /** The expected loss of value, by seat. */
  readonly losses: number[];
  readonly #table: Table;
  readonly #pieces: readonly Piece[];

  constructor(table: Table, pieces: readonly Piece[]) {
    this.losses = table.teams.map(() => 0);
    this.#table = table;
    this.#pieces = pieces;
  }

  /** The teams Attack in turn from a place in the order, until none can. Losses are multiplied by `weight`. */
  fight(place: number, weight: number): void {
    const { order, content } = this.#table;
    for (let idle = 0; idle < order.length; ) {
      const team = order[place % order.length];
      const struck = this.strike(team, weight);
      idle = struck ? 0 : idle + 1;
      if (!struck || content.options.pace === "live") place++;
    }
  }

  /** Makes the best Attack of the team, or of its unit `only`. Returns whether there was one. */
  strike(team: number | undefined, weight: number, only?: string): boolean {
    let most = 0;
    let best: { striker: Piece; target: Piece; stack: Stack } | undefined;
    for (const striker of this.#pieces) {
      if (striker.team !== team || striker.actions === 0 || (only && striker.id !== only)) continue;
      const { attacksByRange } = capabilityAt(striker.capabilities, striker.hits);
      for (const target of this.#pieces) {
        if (target.team === team || target.hits === 0) continue;
        const range = distance(this.#table.ring, striker.at, target.at);
        if (range >= attacksByRange.length) continue;
        for (const stack of attacksByRange[range] ?? []) {
          const gain = this.#attack(striker, target, stack, 0);
          if (gain <= most) continue;
          most = gain;
          best = { striker, target, stack };
        }
      }
    }
    if (!best) return false;
    best.striker.actions--;
    this.#attack(best.striker, best.target, best.stack, weight);
    return true;
  }

  /** The gain from an Attack. With a `weight` above 0, the Attack is also applied. */
  #attack(striker: Piece, target: Piece, { damage, cost, restores }: Stack, weight: number): number {
    const room = Math.max(0, this.#table.content.restoreLimit - striker.hits + cost);
    let gain = this.#wound(target, damage[0] ?? 0, weight);
    if (cost > 0 || restores > 0) gain -= this.#wound(striker, cost - Math.min(restores, room), weight);
    let struck = 1;
    for (const other of this.#pieces) {
      if (struck === damage.length) break;
      if (other === target || other.at !== target.at || other.team === striker.team || other.hits === 0)
        continue;
      gain += this.#wound(other, damage[struck++] ?? 0, weight);
    }
    return struck === damage.length ? gain : 0;
  }

  #wound(piece: Piece, hits: number, weight: number): number {
    const loss = lossOf(piece, hits);
    if (weight > 0) {
      piece.hits = Math.max(0, piece.hits - hits);
      this.losses[piece.team] = (this.losses[piece.team] ?? 0) + weight * loss;
    }
    return loss;
  }
}
