import { horror } from "../../../../shared/games/horror/game.ts";
import { hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { isMonsterId, nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { seatOf } from "../../../../shared/games/horror/state/party.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { TableChange } from "../../../board/game-view.ts";
import type { NewsLine } from "../../../board/hud/player-news.tsx";
import { announcementOf } from "./announcements.ts";

/** What one action did to a seat, in words. Deaths come last, as only the last few lines are shown. */
export function newsOf({ before, events, after }: TableChange<Horror>, seat: number | undefined): NewsLine[] {
  if (seat === undefined) return [];
  const isHorde = seat === hordePlayer(after);
  const isMine = (id: string) => seatOf(before, id) === seat || seatOf(after, id) === seat;

  function concernsMe(event: GameEvent): boolean {
    switch (event.type) {
      case "used":
      case "snapFireLost":
      case "takenOver":
      case "abandoned":
        return isMine(event.model);
      case "escaped":
        return isHorde || isMine(event.model);
      case "passed":
        return isMine(event.target);
      case "lifted":
      case "swapped":
      case "patchedUp":
        return isMine(event.target) && !isMine(event.model);
      case "wounded":
        return isMine(event.model) && event.model in after.models;
      case "died":
        return isHorde || isMine(event.model);
      default:
        return false;
    }
  }

  function tell(event: GameEvent): NewsLine | undefined {
    if (event.type === "takenOver" && event.seat === seat)
      return { text: `You now play ${nameOf(after, event.model)}.`, tone: "plain" };
    const line = horror.describe(event, after);
    // The log's tones take the survivors' side.
    return line && { text: line.text, tone: isHorde ? "plain" : line.tone };
  }

  const isDeath = (event: GameEvent) => event.type === "died" && !isMonsterId(event.model);
  return events
    .filter((event) => concernsMe(event) && !announcementOf(event, after))
    .toSorted((a, b) => Number(isDeath(a)) - Number(isDeath(b)))
    .flatMap((event) => tell(event) ?? []);
}
