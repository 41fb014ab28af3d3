import { Party } from "../party.ts";
import { insist, mayPass, post } from "./http.ts";
import { Page } from "./page.ts";

const newPlayer = (origin, name) => insist(() => post(origin, "/players", { body: { name } }));

export const newPlayers = (origin, lineups) =>
  Promise.all(lineups.map((_, seat) => newPlayer(origin, `Player ${seat}`)));

/** A party that is told nothing of what befalls the server: each page finds its own way back. */
export class TabParty extends Party {
  static async open(origin, { game, options, settings, lineups }) {
    const players = await newPlayers(origin, lineups);
    const body = { game, options, settings };
    const { code } = await insist(() => post(origin, "/tables", { token: players[0].token, body }));
    return new TabParty(origin, { game, code, players, lineups });
  }

  constructor(origin, table) {
    super(undefined, table);
    this.visitors = this.players.map((player) => this.newTab(origin, player));
  }

  /** The node that its room is on, while anyone is connected. */
  get node() {
    return this.visitors.find(({ visitor }) => visitor)?.visitor.node;
  }

  newTab(origin, player) {
    return new Page(origin, this.code, player, this.connections);
  }

  async together(work = () => {}) {
    await Promise.all(this.visitors.map((tab) => tab.until(() => true)));
    // A step in setting up has no id, so one that is sent again may find that it has been taken.
    const isPassing = (refusal) => mayPass(refusal) || refusal?.code === "already-started";
    return insist(() => work(this.visitors), isPassing);
  }

  /** At a queue's table, the seats are held already and nobody starts it. */
  async muster() {
    await this.together();
    const seatOf = ({ player }) => this.view.seats.findIndex((seat) => seat.player === player.id);
    this.visitors.sort((a, b) => seatOf(a) - seatOf(b));
    for (const [seat, lineup] of this.lineups.entries()) {
      await this.together(async ({ [seat]: tab }) => {
        if (tab.view.version === 0) await tab.sit();
        if (tab.view.version === 0) await tab.request("lineup", { lineup });
      });
    }
    await Promise.all(this.visitors.map((tab) => tab.reach(1)));
  }
}
