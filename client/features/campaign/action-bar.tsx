import type { CampaignMember, CampaignView } from "../../../shared/protocol/campaigns.ts";
import { matchPath } from "../../../shared/protocol/codes.ts";
import { formatList } from "../../../shared/util/text.ts";
import type { CampaignSession } from "../../net/campaign-session.ts";
import { ConfirmButton } from "../../ui/dialogs/confirm.tsx";
import { formatCountdown, useTimeLeft } from "../../ui/display/time-left.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { NameForm } from "../../ui/forms/field-form.tsx";

interface ActionProps {
  readonly session: CampaignSession;
  readonly view: CampaignView;
  readonly isFull: boolean;
  /** Sees a request through, and shows its refusal. */
  readonly attempt: (request: Promise<unknown>) => void;
}

/** Always in view: the next thing that the reader can do, and anything that has gone wrong. */
export function ActionBar({ problem, ...props }: ActionProps & { readonly problem: string | undefined }) {
  return (
    <div class="campaign-bar">
      {problem && (
        <p class="error-text" role="alert">
          {problem}
        </p>
      )}
      {props.view.progress.phase !== "ended" && <Action {...props} />}
    </div>
  );
}

function Action({ session, view, isFull, attempt }: ActionProps) {
  const me = session.me.value;
  if (view.match) {
    return (
      <>
        <p role="status">
          {me ? "A mission is under way." : "A mission is under way. Newcomers join once it is over."}
        </p>
        <a class="button button-primary" href={matchPath(view.match)}>
          {me ? "Go to the mission" : "Watch the mission"}
        </a>
      </>
    );
  }
  if (!me) {
    return (
      <>
        <p>
          {isFull && "This campaign is full. "}One of its players? <a href="/me">Get your place back</a>
        </p>
        {!isFull && <NameForm action="Join the campaign" onSubmit={(name) => session.join(name)} />}
      </>
    );
  }
  const awaited = view.members.filter((each) => each !== me && each.isHere && !each.isReady);
  const start = awaited.length > 0 ? "Ready to start" : "Start the mission";
  const isUndecided = !me.isReady && view.progress.undecided.includes(me.id);
  const toggleReady = () => attempt(session.setReady(!me.isReady));
  return (
    <>
      <p>
        <span role="status">{describeStart(view, me, awaited)}</span>{" "}
        {view.startsAt !== undefined && <Countdown until={view.startsAt} />}
      </p>
      {isUndecided && (
        <a class="button button-primary" href="#choices">
          Choose
        </a>
      )}
      {isUndecided ? (
        <ConfirmButton
          label={start}
          question="Skip your choices?"
          no="Keep choosing"
          yes="Choose for me"
          onYes={toggleReady}
        >
          Any choice that is still open is made for you, even one that you have marked but not taken.
        </ConfirmButton>
      ) : (
        <Button primary={!me.isReady} onClick={toggleReady}>
          {me.isReady ? "Not ready yet" : start}
        </Button>
      )}
    </>
  );
}

const namesOf = (members: readonly CampaignMember[]) => formatList(members.map(({ name }) => name));

function describeStart(
  { members, progress }: CampaignView,
  me: CampaignMember,
  awaited: CampaignMember[],
): string {
  const away = members.filter((each) => each !== me && !each.isHere);
  const ready = members.filter(({ isReady }) => isReady);
  const sentences = me.isReady
    ? [awaited.length > 0 ? `Waiting for ${namesOf(awaited)}.` : "Starting."]
    : [
        ready.length > 0 && `${namesOf(ready)} ${ready.length === 1 ? "is" : "are"} ready.`,
        progress.undecided.includes(me.id) ? "You have choices to make." : "Start whenever you like.",
      ];
  return [...sentences, away.length > 0 && `A bot will play for ${namesOf(away)}.`].filter(Boolean).join(" ");
}

function Countdown({ until }: { readonly until: number }) {
  return (
    <span role="timer">
      It starts in <b>{formatCountdown(useTimeLeft(until))}</b> at the latest.
    </span>
  );
}
