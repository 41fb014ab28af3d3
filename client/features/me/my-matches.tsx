import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type CampaignSummary, campaignPath } from "../../../shared/protocol/campaigns.ts";
import { formatCode } from "../../../shared/protocol/codes.ts";
import type { MatchStatus, MatchSummary } from "../../../shared/protocol/match.ts";
import { DATE_TIME, DayEnd } from "../../ui/display/time-left.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { MatchCard } from "../lobby/match-card.tsx";
import "./my-matches.css";

/** More than this would push the form for a new match off the screen. */
const COLLAPSED_COUNT = 4;

const STATES: Record<MatchStatus, string> = {
  seating: "Not started",
  playing: "Waiting for others",
  over: "Finished",
};

const OFFERS = { you: "Rematch offered", others: "Rematch pending" };

const PHASES = { between: "Between missions", playing: "Mission under way", ended: "Finished" };

interface MyMatchesProps {
  readonly matches: readonly MatchSummary[];
  readonly campaigns: readonly CampaignSummary[];
}

export function MyMatches({ matches, campaigns }: MyMatchesProps) {
  const [showAll, setShowAll] = useState(false);
  const entries = entriesOf(matches, campaigns);
  const shown = entries.filter(({ isUrgent }, place) => showAll || isUrgent || place < COLLAPSED_COUNT);
  return (
    <section class="my-matches" aria-labelledby="my-matches">
      <header>
        <h2 id="my-matches">My matches</h2>
        <a href="/me">Take them to another device</a>
      </header>
      <ol class="my-matches-list" aria-labelledby="my-matches">
        {shown.map(({ code, card }) => (
          <li key={code}>{card}</li>
        ))}
      </ol>
      {shown.length < entries.length && (
        <Button quiet onClick={() => setShowAll(true)}>
          Show all {entries.length}
        </Button>
      )}
    </section>
  );
}

/** A campaign stands for its matches. It comes before the first match that is less pressing, or as pressing and older. */
function entriesOf(matches: readonly MatchSummary[], campaigns: readonly CampaignSummary[]) {
  const entries = matches
    .filter(({ campaign }) => !campaigns.some(({ code }) => code === campaign))
    .map((match) => ({
      ...match,
      isUrgent: needsYou(match),
      isOver: match.status === "over",
      card: <MyMatch match={match} />,
    }));
  return campaigns.reduce<Entry[]>((list, campaign) => {
    const isUrgent = matches.some((match) => match.code === campaign.match && match.waitingForYou);
    const card = <MyCampaign campaign={campaign} isUrgent={isUrgent} />;
    const entry = { ...campaign, isUrgent, isOver: campaign.progress.phase === "ended", card };
    const place = list.findIndex(
      (other) => (rankOf(other) - rankOf(entry) || entry.activeAt - other.activeAt) > 0,
    );
    return list.toSpliced(place < 0 ? list.length : place, 0, entry);
  }, entries);
}

interface Entry {
  readonly code: string;
  readonly activeAt: number;
  readonly isUrgent: boolean;
  readonly isOver: boolean;
  readonly card: ComponentChildren;
}

function rankOf({ isUrgent, isOver }: Entry): number {
  return isUrgent ? 0 : 1 + Number(isOver);
}

function MyCampaign({
  campaign,
  isUrgent,
}: {
  readonly campaign: CampaignSummary;
  readonly isUrgent: boolean;
}) {
  const { code, title, progress } = campaign;
  return (
    <MatchCard
      match={campaign}
      link={{ title, href: campaignPath(code) }}
      state={isUrgent ? "Waiting for you" : PHASES[progress.phase]}
      isUrgent={isUrgent}
    >
      <span>{progress.summary}</span>
      <span class="eyebrow">Campaign</span>
    </MatchCard>
  );
}

function needsYou({ waitingForYou, rematchAwaits }: MatchSummary): boolean {
  return waitingForYou || rematchAwaits === "you";
}

function MyMatch({ match }: { readonly match: MatchSummary }) {
  const { waitingForYou, status, day, midnight, activeAt, code, aborted, rematchAwaits } = match;
  const state = (rematchAwaits && OFFERS[rematchAwaits]) ?? (aborted ? "Aborted" : STATES[status]);
  return (
    <MatchCard match={match} state={waitingForYou ? "Waiting for you" : state} isUrgent={needsYou(match)}>
      {midnight === undefined ? (
        <span>
          {day !== undefined && `Day ${day} · `}
          {DATE_TIME.format(activeAt)}
        </span>
      ) : (
        <DayEnd midnight={midnight} day={day} />
      )}
      <span class="eyebrow">{formatCode(code)}</span>
    </MatchCard>
  );
}
