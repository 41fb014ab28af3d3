import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import {
  ACCEPT_WITHIN_MS,
  type Queue,
  type QueueAnswer,
  type QueueStatus,
} from "../../../shared/protocol/queue.ts";
import { pluralize } from "../../../shared/util/text.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { playAlert, type Sound } from "../../ui/sound.ts";
import { useElapsed } from "./hooks.ts";
import { describeQueue } from "./text.ts";

const FANFARE: Sound = [0.6, 0, 523, 0.01, 0.25, 0.4, 0, 1, 0, 0, 262, 0.1];

interface OfferDialogProps {
  readonly queue: Queue;
  readonly offer: Extract<QueueStatus, { phase: "offered" }>;
  readonly receivedAt: number;
  readonly onAnswer: (answer: QueueAnswer) => void;
}

export function OfferDialog({ queue, offer, receivedAt, onAnswer }: OfferDialogProps) {
  const { host, players, accepted } = offer;
  const leftMs = Math.max(0, offer.leftMs - useElapsed(receivedAt));
  const accept = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => accept.current?.focus(), []);

  // Whoever waits is likely to be looking at another tab.
  useEffect(() => {
    const { title } = document;
    const alert = "Match found!";
    document.title = alert;
    playAlert(FANFARE);
    return () => {
      if (document.title === alert) document.title = title;
    };
  }, []);

  return (
    <Dialog label="Match found" shape="card">
      <div class="queue-dialog">
        <p class="eyebrow">{queue.title}</p>
        <h2>Match found</h2>
        {host === undefined ? (
          <p>
            {describeQueue({ ...queue, minPlayers: players, maxPlayers: players })}. {accepted} of {players}{" "}
            accepted.
          </p>
        ) : (
          <p>
            <bdi>{host}</bdi> has a free seat. The host chooses the options, and the match is not rated.
          </p>
        )}
        <label class="queue-countdown soft">
          {pluralize(Math.ceil(leftMs / 1000), "second")} to answer
          <progress max={ACCEPT_WITHIN_MS} value={leftMs} />
        </label>
        <div class="queue-answers">
          <Button onClick={() => onAnswer("decline")}>
            {host === undefined ? "Decline" : "Keep waiting"}
          </Button>
          <Button ref={accept} primary onClick={() => onAnswer("accept")}>
            Accept
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
