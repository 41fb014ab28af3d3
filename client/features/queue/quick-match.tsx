import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { QUEUES } from "../../../shared/games/queues.ts";
import { matchPath } from "../../../shared/protocol/codes.ts";
import {
  BOTS_OFFERED_AFTER_MS,
  type Queue,
  type QueueCount,
  type QueueRefusal,
  refuseForAborts,
} from "../../../shared/protocol/queue.ts";
import { findGame } from "../../games/registry.ts";
import { identityNamed, rememberedName } from "../../net/identity.ts";
import { isOver, QueueSearch } from "../../net/queues.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { SECOND_MS } from "../../ui/display/time-left.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { NameForm } from "../../ui/forms/field-form.tsx";
import { BotButton } from "./bot-button.tsx";
import { useElapsed, useQueueCounts, useSearch } from "./hooks.ts";
import { OfferDialog } from "./offer-dialog.tsx";
import { takeRequeue } from "./requeue.ts";
import { describeCount, describeQueue, showWait } from "./text.ts";
import "./queue.css";

const WAIT_OVER = "Your wait is over. You can queue again.";

/** The queues, a click each, and the wait that follows. */
export function QuickMatch() {
  const { route } = useLocation();
  const { search, start } = useSearch();
  const [chosen, choose] = useState<Queue>();
  const [naming, setNaming] = useState(false);
  const [returned, setReturned] = useState(takeRequeue);
  const status = search?.latest.value.status;
  const searching = search && status && !isOver(status);
  const counts = useQueueCounts(status?.phase);

  useEffect(() => {
    if (status?.phase === "matched") route(matchPath(status.table));
  }, [status, route]);

  useEffect(() => {
    if (!returned) return;
    choose(returned.queue);
    start(QueueSearch.forMatch(returned.queue.id));
  }, [returned, start]);

  function join(queue: Queue, isNamed = rememberedName() !== "") {
    setReturned(undefined);
    choose(queue);
    setNaming(!isNamed);
    if (isNamed) start(QueueSearch.forMatch(queue.id));
  }

  return (
    <section class="quick-match" aria-labelledby="quick-match">
      <header>
        <h2 id="quick-match">Quick match</h2>
        <p class="soft">
          Play whoever comes next. After {BOTS_OFFERED_AFTER_MS / SECOND_MS} seconds you can take bots
          instead.
        </p>
      </header>
      <div class="queues">
        {QUEUES.map((queue) => (
          <QueueButton
            key={queue.id}
            queue={queue}
            count={counts.find(({ id }) => id === queue.id)}
            pressed={Boolean(searching) && queue === chosen}
            onClick={() => (searching && queue === chosen ? search.cancel() : join(queue))}
          />
        ))}
      </div>
      {searching && chosen && <Searching queue={chosen} search={search} why={returned?.why} />}
      {status?.phase === "refused" && (
        <QueueRefused {...status.refusal} receivedAt={search?.latest.value.receivedAt ?? 0} />
      )}
      {naming && chosen && (
        <Dialog label={chosen.title} shape="card" onClose={() => setNaming(false)}>
          <div class="queue-dialog">
            <p class="eyebrow">{chosen.title}</p>
            <h2>What should the others call you?</h2>
            <NameForm
              action="Find a match"
              autofocus
              onSubmit={(name) => identityNamed(name).then(() => join(chosen, true))}
            />
          </div>
        </Dialog>
      )}
    </section>
  );
}

interface QueueButtonProps {
  readonly queue: Queue;
  readonly count: QueueCount | undefined;
  readonly pressed: boolean;
  readonly onClick: () => void;
}

function QueueButton({ queue, count, pressed, onClick }: QueueButtonProps) {
  const waiting = count && describeCount(count);
  return (
    <Button class="queue" aria-pressed={pressed} onClick={onClick}>
      <img src={findGame(queue.game)?.cover} alt="" width="400" height="500" />
      <span class="queue-text">
        <span class="queue-title">{queue.title}</span>
        <span class="queue-fact">{describeQueue(queue)}</span>
        {waiting && <span class="queue-fact queue-lively">{waiting}</span>}
      </span>
    </Button>
  );
}

interface SearchingProps {
  readonly queue: Queue;
  readonly search: QueueSearch;
  /** Why the player is back in the queue, after an aborted match. */
  readonly why: string | undefined;
}

function Searching({ queue, search, why }: SearchingProps) {
  const { status, receivedAt } = search.latest.value;
  const elapsed = useElapsed(receivedAt);
  const offer = status.phase === "offered" ? status : undefined;
  const wasOffered = useRef(false);
  wasOffered.current ||= offer !== undefined;
  const note = useRef<HTMLDivElement>(null);
  // The page opens at its top, and grows as the player's matches load.
  useEffect(() => {
    if (why) note.current?.scrollIntoView({ block: "center" });
  }, [why, status.phase]);

  let message = "Joining the queue…";
  if (offer) message = `${offer.accepted} of ${offer.players} accepted.`;
  if (status.phase === "waiting") {
    const cause = why && !wasOffered.current ? why : "That match fell through.";
    message = status.front ? `${cause} You are at the front of the queue.` : "Looking for players…";
  }
  return (
    <div class="queue-note" ref={note}>
      {status.phase === "waiting" && (
        <strong class="queue-timer" role="timer" aria-label="Time waited">
          {showWait(status.waitedMs + elapsed)}
        </strong>
      )}
      <p role="status">{message}</p>
      <Button disabled={offer?.youAccepted} onClick={() => search.cancel()}>
        Cancel
      </Button>
      {status.phase === "waiting" && status.waitedMs + elapsed >= BOTS_OFFERED_AFTER_MS && (
        <BotButton primary queue={queue.id} atOnce={false}>
          Play with bots instead <small>unrated</small>
        </BotButton>
      )}
      {offer && !offer.youAccepted && (
        <OfferDialog
          queue={queue}
          offer={offer}
          receivedAt={receivedAt}
          onAnswer={(answer) => search.answer(answer)}
        />
      )}
    </div>
  );
}

/** The time left is kept out of the alert, which would be read aloud every second. */
function AbortWait({ waitMs, receivedAt }: { readonly waitMs: number; readonly receivedAt: number }) {
  const leftMs = waitMs - useElapsed(receivedAt);
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => note.current?.scrollIntoView({ block: "center" }), []);
  return (
    <div class="queue-note" ref={note}>
      <p class="visually-hidden" role="alert">
        {leftMs > 0 ? refuseForAborts(waitMs).message : WAIT_OVER}
      </p>
      <p role="timer">{leftMs > 0 ? refuseForAborts(leftMs).message : WAIT_OVER}</p>
    </div>
  );
}

function QueueRefused({
  message,
  table,
  waitMs,
  receivedAt,
}: QueueRefusal & { readonly receivedAt: number }) {
  if (waitMs !== undefined) return <AbortWait waitMs={waitMs} receivedAt={receivedAt} />;
  return (
    <div class="queue-note">
      <p role="alert">
        {message} {table && "Finish it or resign before you queue for another."}
      </p>
      {table && (
        <a class="button button-primary" href={matchPath(table)}>
          Go to that match
        </a>
      )}
    </div>
  );
}
