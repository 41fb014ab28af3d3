import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { replayPath } from "../../../shared/protocol/paths.ts";
import type { History, PastMatch } from "../../../shared/protocol/ratings.ts";
import { findGame } from "../../games/registry.ts";
import { ActionButton } from "../../ui/forms/button.tsx";
import { PlayerLink, RatingStep } from "./parts.tsx";

const OUTCOMES: Record<PastMatch["outcome"], string> = {
  won: "Won",
  lost: "Lost",
  drawn: "Drawn",
  aborted: "Aborted",
};

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

interface PastMatchesProps {
  readonly first: History;
  readonly fetchPage: (after?: PastMatch) => Promise<History>;
}

export function PastMatches({ first, fetchPage }: PastMatchesProps) {
  const [pages, setPages] = useState([first]);
  const shown = pages.flatMap(({ matches }) => matches);
  return (
    <section class="past-matches" aria-labelledby="past-matches">
      <h2 id="past-matches">Past matches</h2>
      {shown.length === 0 && <p class="soft">There are none to show yet.</p>}
      <ol class="past-matches-list">
        {shown.map((match) => (
          <Row key={match.code} {...match} />
        ))}
      </ol>
      {pages.at(-1)?.more && (
        <ActionButton onClick={async () => setPages([...pages, await fetchPage(shown.at(-1))])}>
          Show earlier matches
        </ActionButton>
      )}
    </section>
  );
}

function Row({ code, game, listed, endedAt, outcome, others, rating }: PastMatch) {
  return (
    <li class={`past-match past-match-${outcome}`}>
      <h3>
        <span class="past-match-outcome">{OUTCOMES[outcome]}</span> {findGame(game)?.title}
      </h3>
      {rating && <RatingStep {...rating} />}
      <p>
        <span class="soft">
          {DATE.format(endedAt)}
          {!listed && ", by link only"}
          {others.length > 0 ? ", with " : ", alone"}
        </span>
        {others.map((other, place) => (
          <Fragment key={place}>
            {place > 0 && ", "}
            <PlayerLink {...other} />
          </Fragment>
        ))}
      </p>
      <a class="button" href={replayPath(code)}>
        Replay
      </a>
    </li>
  );
}
