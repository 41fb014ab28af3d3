import type { ComponentChildren } from "preact";
import hourglass from "~icons/game-icons/empty-hourglass";
import type { MatchView } from "../../../../shared/protocol/match.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useWayBack } from "../../queue/returning.ts";
import { describeAbort } from "../../queue/words.ts";

interface AbortedProps {
  readonly view: MatchView;
  readonly mySeat: number | undefined;
}

/** What the end screen holds for a match that was aborted. `children` go above its buttons. */
export function AbortedScreen({
  view,
  mySeat,
  children,
}: AbortedProps & { readonly children: ComponentChildren }) {
  return (
    <div class="end-screen">
      <header class="end-aborted">
        <Icon svg={hourglass} />
        <h2>Aborted</h2>
        <p>{describeAbort(view, mySeat)} Nobody wins or loses, and no rating changes.</p>
        {view.seats[mySeat ?? -1]?.causedAbort && (
          <p class="soft">Repeated aborts earn a short wait before you can queue again.</p>
        )}
      </header>
      <form method="dialog" class="end-actions end-actions-two">
        {children}
        <BackToQueue view={view} mySeat={mySeat} />
        <button type="submit" class="button">
          Look at the board
        </button>
        <a class="button" href="/">
          Home page
        </a>
      </form>
    </div>
  );
}

export function BackToQueue({ view, mySeat }: AbortedProps) {
  const goBack = useWayBack(view, mySeat);
  if (!goBack) return null;
  return (
    <button type="button" class="button button-primary" onClick={goBack}>
      Back to the queue
    </button>
  );
}
