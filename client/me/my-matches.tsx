import { useState } from "preact/hooks";
import type { MatchStatus, MatchSummary } from "../../shared/protocol.ts";
import { showCode, tablePath } from "../../shared/table-code.ts";
import { findGame } from "../games.ts";
import { DayEnd } from "../ui/day-end.tsx";
import "./my-matches.css";

/** More than this would push the way to a new table off the screen. */
const AT_FIRST = 4;

const STATES: Record<MatchStatus, string> = {
  seating: "Not started",
  playing: "Waiting for others",
  over: "Finished",
};

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function MyMatches({ matches }: { readonly matches: readonly MatchSummary[] }) {
  const [showAll, setShowAll] = useState(false);
  const shown = matches.filter((match, place) => showAll || match.waitingForYou || place < AT_FIRST);
  return (
    <section class="my-matches" aria-labelledby="my-matches">
      <header>
        <h2 id="my-matches">My matches</h2>
        <a href="/me">Take them to another device</a>
      </header>
      <ol class="my-matches-list" aria-labelledby="my-matches">
        {shown.map((match) => (
          <li key={match.code}>
            <MatchCard match={match} />
          </li>
        ))}
      </ol>
      {shown.length < matches.length && (
        <button type="button" class="button button-quiet" onClick={() => setShowAll(true)}>
          Show all {matches.length}
        </button>
      )}
    </section>
  );
}

function MatchCard({ match }: { readonly match: MatchSummary }) {
  const game = findGame(match.game);
  return (
    <a
      class={match.waitingForYou ? "match-card match-card-waiting" : "match-card"}
      href={tablePath(match.code)}
    >
      <img src={game?.cover} alt="" width="400" height="500" />
      <h3>{game?.title ?? match.game}</h3>
      <span class="match-card-state">{match.waitingForYou ? "Waiting for you" : STATES[match.status]}</span>
      <span class="match-card-line">
        {match.players.length === 0 && "Nobody is seated"}
        {match.players.map((name, seat) => (
          <>
            {seat > 0 && ", "}
            <bdi>{name}</bdi>
          </>
        ))}
      </span>
      <span class="match-card-line match-card-foot soft">
        {match.midnight === undefined ? DATE.format(match.activeAt) : <DayEnd midnight={match.midnight} />}
        <span class="eyebrow">{showCode(match.code)}</span>
      </span>
    </a>
  );
}
