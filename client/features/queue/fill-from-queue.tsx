import { QUEUES } from "../../../shared/games/queues.ts";
import { findGame } from "../../games/registry.ts";
import { isOver, QueueSearch } from "../../net/queues.ts";
import { Button } from "../../ui/forms/button.tsx";
import { useSearch } from "./hooks.ts";
import "./queue.css";

interface FillFromQueueProps {
  readonly code: string;
  /** A game's id. */
  readonly game: string;
}

/** For a host before the start. The free seats are on offer for as long as this is shown. */
export function FillFromQueue({ code, game }: FillFromQueueProps) {
  const { search, start } = useSearch();
  const status = search?.latest.value.status;
  const filling = search && status && !isOver(status);
  if (!QUEUES.some((queue) => queue.game === game)) return null;

  return (
    <div class="queue-fill">
      <Button quiet onClick={() => (filling ? search.cancel() : start(QueueSearch.forPlayers(code)))}>
        {filling ? "Stop filling seats" : "Fill empty seats from the queue"}
      </Button>
      <p class="soft" role="status">
        {filling && `Offering the empty seats to players who queue for ${findGame(game)?.title}…`}
        {status?.phase === "refused" && status.refusal.message}
      </p>
    </div>
  );
}
