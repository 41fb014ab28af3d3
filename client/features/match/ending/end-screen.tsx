import skull from "~icons/game-icons/broken-skull";
import hourglass from "~icons/game-icons/empty-hourglass";
import laurels from "~icons/game-icons/laurels-trophy";
import scales from "~icons/game-icons/scales";
import "./end-screen.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Result } from "../../../../shared/engine/game.ts";
import { replayPath } from "../../../../shared/protocol/paths.ts";
import { canDraw } from "../../../board/canvas/sprite.ts";
import type { GameView } from "../../../board/game-view.ts";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { hasTypedText } from "../../../ui/input/keys.ts";
import { BackToCampaign } from "../../campaign/back-to-campaign.tsx";
import { RecoveryOffer } from "../../me/recovery-offer.tsx";
import { RatingChange } from "../../profile/rating-change.tsx";
import { useRequeue } from "../../queue/requeue.ts";
import { describeAbort } from "../../queue/text.ts";
import { WitnessedCheck } from "../../replay/dice-check.tsx";
import { useMatch } from "../context.ts";
import { ForMembers } from "../for-members.tsx";
import type { PacedMatch } from "../paced-match.ts";
import { Rematch } from "./rematch.tsx";
import { useStory } from "./use-story.ts";

/** How long the board is given to play the last action out. */
const PAUSE = { leastMs: 1_200, perEventMs: 150, mostMs: 5_000 };

interface EndScreenProps {
  readonly gameView: GameView;
  readonly match: PacedMatch;
}

/** Nothing until the match is over. Then a dialog, and once that is closed a bar that brings it back. */
export function EndScreen({ gameView, match }: EndScreenProps) {
  const { game } = gameView;
  const { view } = useMatch();
  const result = game.result(match.table.value);
  const [stage, setStage] = useState<"playing" | "open" | "closed">(result ? "open" : "playing");
  const { told, hasFailed } = useStory(gameView, match);
  const [isSharing, setSharing] = useState(false);
  // Kept from the first render, so that the dice check notices if the server changes them later.
  const [{ seedHash, reseeds, seats }] = useState(view);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = match.onChange(({ events, after }) => {
      if (!game.result(after)) return;
      const pause = Math.min(PAUSE.leastMs + PAUSE.perEventMs * events.length, PAUSE.mostMs);
      // The dialog would take the focus from someone who is writing, so they get the bar.
      timer = setTimeout(() => setStage(hasTypedText(document.activeElement) ? "closed" : "open"), pause);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [game, match]);

  if (!result || stage === "playing") return null;
  // The pages offer none after an abort, but a program may have.
  const rematch = (!result.aborted || view.offer) && <Rematch />;
  const next = view.inCampaign ? (
    <ForMembers>{(code) => <BackToCampaign code={code} from={view.code} />}</ForMembers>
  ) : (
    rematch
  );
  if (stage === "closed") {
    return (
      <p class="end-bar">
        <span class="end-bar-summary">{result.summary}</span>
        <Button onClick={() => setStage("open")}>Show the result</Button>
        {result.aborted && <BackToQueue />}
        {next}
      </p>
    );
  }
  if (result.aborted) {
    return (
      <Dialog label="The match is over" shape="card" onClose={() => setStage("closed")}>
        <AbortedScreen>{next}</AbortedScreen>
      </Dialog>
    );
  }
  const witnessed = {
    seedHash,
    reseeds,
    seats,
    content: match.table.value.content,
    actions: match.log.actions.peek(),
  };
  const { title, icon, mood } = headingOf(result, match.mySeat.value);
  return (
    <>
      <Dialog label="The match is over" shape="card" onClose={() => setStage("closed")}>
        <div class="end-screen end-page">
          <div class="end-report">
            <header class={`end-${mood}`}>
              <Icon svg={icon} />
              <h2>{title}</h2>
              <p>{result.summary}</p>
            </header>
            {told ? <told.Journeys story={told.story} /> : <Untold hasFailed={hasFailed} />}
            <div class="end-notes">
              {view.rated && <RatingChange code={view.code} />}
              {told && <told.Chronicle story={told.story} code={view.code} />}
              <WitnessedCheck game={game} code={view.code} witnessed={witnessed} />
              {match.mySeat.value !== undefined && <RecoveryOffer />}
            </div>
          </div>
          <form method="dialog" class="end-actions">
            {next}
            {canDraw() && (
              <Button disabled={!told} onClick={() => setSharing(true)}>
                Share a picture
              </Button>
            )}
            <a class="button" href={replayPath(view.code)}>
              Watch the replay
            </a>
            <Button type="submit">Look at the board</Button>
            <a class="button" href="/">
              Home page
            </a>
          </form>
        </div>
      </Dialog>
      {told && isSharing && (
        <told.SharePicture
          game={game.title}
          summary={result.summary}
          story={told.story}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}

/** A spectator is shown a victory if anyone won. */
function headingOf({ winners, draw }: Result, mySeat: number | undefined) {
  if (draw) return { title: "Draw", icon: scales, mood: "undecided" };
  const isWin = mySeat === undefined ? winners.length > 0 : winners.includes(mySeat);
  return isWin
    ? { title: "Victory", icon: laurels, mood: "won" }
    : { title: "Game over", icon: skull, mood: "lost" };
}

/** Holds the map's place. A browser remembers a module that failed to load, so only a reload asks for it again. */
function Untold({ hasFailed }: { readonly hasFailed: boolean }) {
  return (
    <p class="end-untold soft">
      {hasFailed ? "The story of the match did not load." : "Drawing the map"}
      {hasFailed && <Button onClick={() => location.reload()}>Try again</Button>}
    </p>
  );
}

/** What the end screen holds for a match that was aborted. `children` go above its buttons. */
function AbortedScreen({ children }: { readonly children: ComponentChildren }) {
  const { session, view } = useMatch();
  const mySeat = session.mySeat.value;
  return (
    <div class="end-screen">
      <header class="end-undecided">
        <Icon svg={hourglass} />
        <h2>Aborted</h2>
        <p>{describeAbort(view, mySeat)} Nobody wins or loses, and no rating changes.</p>
        {view.seats[mySeat ?? -1]?.causedAbort && (
          <p class="soft">Repeated aborts earn a short wait before you can queue again.</p>
        )}
      </header>
      <form method="dialog" class="end-actions">
        {children}
        <BackToQueue />
        <Button type="submit">Look at the board</Button>
        <a class="button" href="/">
          Home page
        </a>
      </form>
    </div>
  );
}

function BackToQueue() {
  const { session, view } = useMatch();
  const goBack = useRequeue(view, session.mySeat.value);
  if (!goBack) return null;
  return (
    <Button primary onClick={goBack}>
      Back to the queue
    </Button>
  );
}
