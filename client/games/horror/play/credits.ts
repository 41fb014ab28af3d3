import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { isMonsterId } from "../../../../shared/games/horror/state/models.ts";

export interface Credit {
  readonly seat: number;
  readonly kills: number;
}

/** The seats that have played a survivor, in order, each with the kills that it made. */
export function creditsOf(survivor: string, events: readonly GameEvent[]): Credit[] {
  const kills = new Map<number, number>();
  let player: number | undefined;
  for (const event of events) {
    if ((event.type === "survivorPlaced" || event.type === "takenOver") && event.model === survivor) {
      player = event.seat;
      kills.set(player, kills.get(player) ?? 0);
    }
    const isKill = event.type === "died" && event.killer === survivor && isMonsterId(event.model);
    if (isKill && player !== undefined) kills.set(player, (kills.get(player) ?? 0) + 1);
  }
  return [...kills].map(([seat, kills]) => ({ seat, kills }));
}
