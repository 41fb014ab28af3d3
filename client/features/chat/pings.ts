import { signal } from "@preact/signals";
import type { Point } from "../../board/geometry.ts";
import type { Pings, ShownPing } from "../../board/live-context.ts";
import type { MatchSession } from "../../net/match-session.ts";
import { playSound, type Sound } from "../../ui/sound.ts";
import { mutedPlayers } from "./chat.ts";

const SHOWN_MS = 4_000;
const PING: Sound = [0.3, 0, 990, 0.005, 0.03, 0.25];

/** Each player's latest ping, for a few seconds. */
export class MatchPings implements Pings {
  readonly #session: MatchSession;
  #count = 0;

  readonly shown = signal<readonly ShownPing[]>([]);
  readonly armed = signal(false);

  constructor(session: MatchSession) {
    this.#session = session;
  }

  /** Returns a function that unsubscribes. */
  listen(): () => void {
    return this.#session.connection.on("pinged", (heard) => {
      if (mutedPlayers.peek().has(heard.player)) return;
      const ping = { ...heard, id: ++this.#count };
      this.shown.value = [...this.shown.value.filter(({ player }) => player !== ping.player), ping];
      playSound(PING);
      setTimeout(() => {
        this.shown.value = this.shown.value.filter((other) => other !== ping);
      }, SHOWN_MS);
    });
  }

  send({ x, y }: Point): void {
    this.armed.value = false;
    void this.#session.tryRequest("ping", { x, y });
  }
}
