import { useState } from "preact/hooks";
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

export function MyMatches({ matches }: { readonly matches: readonly MatchSummary[] }) {
  const [showAll, setShowAll] = useState(false);
  const shown = matches.filter((match, place) => showAll || needsYou(match) || place < COLLAPSED_COUNT);
  return (
    <section class="my-matches" aria-labelledby="my-matches">
      <header>
        <h2 id="my-matches">My matches</h2>
        <a href="/me">Take them to another device</a>
      </header>
      <ol class="my-matches-list" aria-labelledby="my-matches">
        {shown.map((match) => (
          <li key={match.code}>
            <MyMatch match={match} />
          </li>
        ))}
      </ol>
      {shown.length < matches.length && (
        <Button quiet onClick={() => setShowAll(true)}>
          Show all {matches.length}
        </Button>
      )}
    </section>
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
