import type { GameTypes } from "../../../shared/engine/game.ts";
import { Button } from "../../ui/forms/button.tsx";
import type { BoardLog } from "../game-view.ts";

interface LogWaitProps<G extends GameTypes> {
  readonly log: BoardLog<G>;
  readonly fetching: string;
  readonly failed: string;
}

/** Stands in for a page of the log that has not come, and offers to ask again if it failed. */
export function LogWait<G extends GameTypes>({ log, fetching, failed }: LogWaitProps<G>) {
  if (!log.hasFailed?.value) return <>{fetching}</>;
  return (
    <>
      {failed} <Button onClick={() => log.loadOlder()}>Try again</Button>
    </>
  );
}
