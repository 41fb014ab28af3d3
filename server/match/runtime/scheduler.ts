import type { Services } from "../../services.ts";
import { type Lane, laneOf } from "../store/deadlines.ts";
import { POLL_MS, Sweeper } from "./sweeper.ts";

/**
 * Makes deadlines fall whether or not anyone is connected. The lanes are swept side by side, as a midnight can
 * take minutes and a turn clock cannot wait for it.
 */
export class Scheduler {
  readonly #sweepers: Record<Lane, Sweeper>;

  constructor(services: Services) {
    const { matches, clock, serviceTime } = services;
    const sweepers = {
      nightly: new Sweeper(services, "nightly", clock),
      prompt: new Sweeper(services, "prompt", serviceTime),
    };
    this.#sweepers = sweepers;
    matches.onChange(({ match }, before) => {
      if (match.deadlines !== before.deadlines)
        for (const [kind, due] of Object.entries(match.deadlines)) sweepers[laneOf(kind)].wakeBy(due);
    });
    matches.onInvalidate(() => {
      for (const sweeper of Object.values(sweepers)) sweeper.wakeIn(POLL_MS);
    });
    serviceTime.on("change", () => {
      for (const room of matches.rooms) room.showClocks();
    });
    serviceTime.on("step", () => {
      for (const room of matches.rooms) room.sendTime();
      sweepers.nightly.wakeIn(0);
    });
  }

  async stop(): Promise<void> {
    await Promise.all(Object.values(this.#sweepers).map((sweeper) => sweeper.stop()));
  }
}
