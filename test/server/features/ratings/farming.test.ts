import { describe, expect, test } from "vitest";
import {
  afterMatch,
  isRanked,
  NEW_BOARD,
  NEW_CAREER,
} from "../../../../server/features/ratings/qualification.ts";
import { DAY_MS } from "../../../../server/platform/time/spans.ts";
import { SeededDice } from "../../../../shared/engine/dice.ts";
import { COUNTED_PER_WEEK, TO_QUALIFY } from "../../../../shared/protocol/ratings.ts";
import { times } from "../../../../shared/util/collections.ts";

/** A server's ratings in memory, under the real rules. An honest player wins as their hidden strength says. */
class Simulation {
  now = Date.parse("2030-03-01T12:00Z");
  players = [];
  honest;
  #dice;

  constructor(seed, size) {
    this.#dice = new SeededDice(seed);
    this.honest = times(size, (n) => Object.assign(this.guest(), { strength: (4 * n) / (size - 1) }));
  }

  guest() {
    const guest = { player: `p${this.players.length}`, career: NEW_CAREER, pairings: new Map() };
    this.players.push(guest);
    return guest;
  }

  /** The players come in the order in which they finish. */
  play(...table) {
    const active = this.board.filter(
      ({ career }) => career.days >= TO_QUALIFY.days && career.playedAt > this.now - NEW_BOARD.withinMs,
    );
    const circumstances = { endedAt: this.now, isNewBoard: active.length < NEW_BOARD.players };
    const contestants = table.map((each, place) => ({ ...each, place }));
    for (const [place, own] of contestants.entries())
      Object.assign(table[place], afterMatch(own, contestants.toSpliced(place, 1), circumstances));
  }

  /** Each honest player has two duels a day. `meanwhile` is what the farmers do each day. */
  pass(days, meanwhile) {
    for (let day = 0; day < days; day++) {
      for (const round of [1, 2]) {
        const drawn = this.#dice.shuffle(`${this.now} ${round}`, this.honest);
        for (let n = 1; n < drawn.length; n += 2) this.#duel(drawn[n - 1], drawn[n]);
      }
      meanwhile?.();
      this.now += DAY_MS;
    }
    return this;
  }

  roundRobin(ring) {
    for (const [n, first] of ring.entries())
      for (const second of ring.slice(n + 1))
        this.play(...this.#dice.shuffle(`${this.now} ${n}`, [first, second]));
  }

  get board() {
    return this.players.filter(({ career }) => isRanked(career)).sort((a, b) => shown(b) - shown(a));
  }

  #duel(a, b) {
    const chance = 1 / (1 + Math.exp(b.strength - a.strength));
    this.play(...(this.#dice.roll(100) <= 100 * chance ? [a, b] : [b, a]));
  }
}

const shown = ({ career }) => career.rating.shown;
const pairsOf = (list) => list.flatMap((first, n) => list.slice(n + 1).map((second) => [first, second]));

const FARMS = {
  "new guests": (world, farmer) => () => times(10, () => world.play(farmer, world.guest())),
  "new guests in a free-for-all": (world, farmer) => () =>
    world.play(farmer, ...times(3, () => world.guest())),
  "one throwaway": (world, farmer) => {
    const throwaway = world.guest();
    return () => times(10, () => world.play(farmer, throwaway));
  },
  "a fresh ring of guests each day": (world, farmer) => () => {
    const ring = times(6, () => world.guest());
    world.roundRobin(ring);
    for (const guest of ring) world.play(farmer, guest);
  },
};

function lastingRing(world, farmer) {
  const ring = times(8, () => world.guest());
  return () => {
    world.roundRobin(ring);
    for (const guest of ring) world.play(farmer, guest);
  };
}

describe.each(["one", "two", "three"])("with the seed %s", (seed) => {
  test.each([4, 12, 40])("a new server's %i honest players fill its board, the stronger above", (size) => {
    const world = new Simulation(seed, size).pass(10);
    expect(world.board).toHaveLength(size);
    const pairs = pairsOf(world.pass(20).board);
    const inOrder = pairs.filter(([above, below]) => above.strength > below.strength);
    expect(inOrder.length / pairs.length).toBeGreaterThan(0.8);
  });

  test("an honest newcomer joins a running board within a week", () => {
    const world = new Simulation(seed, 11).pass(14);
    const newcomer = Object.assign(world.guest(), { strength: 2 });
    world.honest.push(newcomer);
    expect(world.pass(7).board).toContain(newcomer);
  });

  test.each(Object.entries(FARMS))("a month of beating %s puts nobody on a new server's board", (_, farm) => {
    const world = new Simulation(seed, 0);
    expect(world.pass(30, farm(world, world.guest())).board).toEqual([]);
  });

  describe.each(Object.entries({ ...FARMS, "a lasting ring of guests": lastingRing }))(
    "on a running server, beating %s",
    (_, farm) => {
      const ratings = ({ board }) => board.map((each) => [each.player, shown(each)]);

      test("changes nothing on the board, for a ranked farmer or a new one", () => {
        const [fair, farmed] = times(2, () => new Simulation(seed, 12).pass(14));
        const farms = [farm(farmed, farmed.honest[0]), farm(farmed, farmed.guest())];
        // The ring draws no rolls, so the honest matches go alike in both.
        farmed.pass(10, () => farms.map((day) => day()));
        expect(ratings(farmed)).toEqual(ratings(fair.pass(10)));
      });

      test("leaves no head start when the farmer then qualifies", () => {
        const [fair, farmed] = [false, true].map((isFarming) => {
          const world = new Simulation(seed, 12).pass(14);
          const player = world.guest();
          world.pass(5, isFarming ? farm(world, player) : undefined);
          const opponents = world.honest.slice(0, TO_QUALIFY.opponents);
          world.pass(TO_QUALIFY.days, () => world.play(player, opponents.pop()));
          expect(world.board).toContain(player);
          return shown(player);
        });
        expect(farmed).toBe(fair);
      });
    },
  );
});

test("only a few matches a week count against one ranked accomplice", () => {
  const world = new Simulation("one", 12).pass(14);
  const [farmer, accomplice] = world.honest;
  world.honest = [];
  world.now += 7 * DAY_MS;
  const notes = [];
  world.pass(14, () =>
    times(10, () => {
      world.play(farmer, accomplice);
      notes.push(farmer.note);
    }),
  );
  expect(notes.filter((note) => note !== "uncounted")).toHaveLength(2 * COUNTED_PER_WEEK);
});

test("a new community can fill a board whose players have all left", () => {
  const world = new Simulation("one", 12).pass(14);
  world.honest = times(6, (strength) => Object.assign(world.guest(), { strength }));
  expect(world.pass(21).board).toHaveLength(18);
});
