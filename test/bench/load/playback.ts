const ignore = () => {};

/**
 * A recorded match, as it is played to a server. `players` are sockets by seat, and `frameOf(move, index)`
 * speaks the server's protocol.
 */
export class Playback {
  /** How many moves have been accepted. */
  played = 0;
  spectators = [];

  constructor({ code, recording, players, frameOf }) {
    Object.assign(this, { code, recording, players, frameOf });
  }

  get sockets() {
    return [...this.players, ...this.spectators];
  }

  get isOver() {
    return this.played === this.recording.moves.length;
  }

  /**
   * Plays the next move, and resolves once it is accepted and every client has the update. Gives the
   * milliseconds until the next seat round the table had it.
   */
  step() {
    const move = this.recording.moves[this.played];
    const { sockets, players } = this;
    const [mover, witness] = [players[move.seat], players[(move.seat + 1) % players.length]];
    return new Promise((resolve, reject) => {
      let awaited = sockets.length + 1;
      let latency = 0;
      const arrive = () => {
        if (--awaited > 0) return;
        this.played++;
        resolve(latency);
      };
      for (const client of sockets) {
        client.onError(reject);
        client.answered = client === mover ? arrive : ignore;
        client.updated = () => {
          if (client === witness) latency = performance.now() - sentAt;
          client.updated = ignore;
          arrive();
        };
      }
      const frame = this.frameOf(move, this.played);
      const sentAt = performance.now();
      mover.socket.send(frame);
    });
  }

  /** Plays as fast as the server allows, with one action in flight, until `end` moves have been played. */
  async playTo(end = this.recording.moves.length) {
    while (this.played < end && !this.isOver) await this.step();
  }

  close() {
    return Promise.all(this.sockets.map((client) => client.close()));
  }
}
