import { Party } from "../party.ts";
import { isTransient, post, retry } from "./http.ts";
import { Page } from "./page.ts";

const newPlayer = (origin, name) => retry(() => post(origin, "/players", { body: { name } }));

export const newPlayers = (origin, lineups) =>
  Promise.all(lineups.map((_, seat) => newPlayer(origin, `Player ${seat}`)));

/** A party that is not told of faults: each page reconnects by itself, through the SDK's `Connection`. */
export class PageParty extends Party {
  static async open(origin, { game, options, settings, lineups }) {
    const players = await newPlayers(origin, lineups);
    const body = { game, options, settings };
    const { code } = await retry(() => post(origin, "/tables", { token: players[0].token, body }));
    return new PageParty(origin, { game, code, players, lineups });
  }

  constructor(origin, table) {
    super(undefined, table);
    this.visitors = this.players.map((player) => this.newPage(origin, player));
  }

  /** The node that its room is on, while anyone is connected. */
  get node() {
    return this.visitors.find(({ visitor }) => visitor)?.visitor.node;
  }

  newPage(origin, player) {
    return new Page(origin, this.code, player, this.connections);
  }

  async together(work = () => {}) {
    await Promise.all(this.visitors.map((page) => page.until(() => true)));
    // Seating requests have no id, so a resent one may be refused as already done.
    const shouldRetry = (refusal) => isTransient(refusal) || refusal?.code === "already-started";
    return retry(() => work(this.visitors), shouldRetry);
  }

  /** In a match from the queue, seats are reserved and the start is automatic. */
  async takeReservedSeats() {
    await this.together();
    const seatOf = ({ player }) => this.view.seats.findIndex((seat) => seat.player === player.id);
    this.visitors.sort((a, b) => seatOf(a) - seatOf(b));
    for (const [seat, lineup] of this.lineups.entries()) {
      await this.together(async ({ [seat]: page }) => {
        if (page.view.version === 0) await page.sit();
        if (page.view.version === 0) await page.request("lineup", { lineup });
      });
    }
    await Promise.all(this.visitors.map((page) => page.reach(1)));
  }
}
