import trophy from "~icons/game-icons/laurels-trophy";
import type { Leaderboard, Profile } from "../../../shared/protocol/ratings.ts";
import { findGame } from "../../games/registry.ts";
import { knownIdentity } from "../../net/identity.ts";
import { fetchLeaderboards, fetchProfile } from "../../net/profiles.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { useRequest } from "../../ui/hooks.ts";
import { Page } from "../../ui/page/site-header.tsx";
import { Answered, PlayerLink, RatingNumber } from "./parts.tsx";
import { QualifyingProgress, RankingRules } from "./ranking-rules.tsx";
import "./profile.css";

async function load() {
  const [boards, identity] = await Promise.all([fetchLeaderboards(), knownIdentity()]);
  return { boards, me: identity && (await fetchProfile(identity.id)) };
}

export function LeaderboardPage() {
  return (
    <Page title="Leaderboard">
      <Answered answer={useRequest(load)}>
        {({ boards, me }) => (
          <>
            <h1>Leaderboard</h1>
            {boards.length === 0 && <NobodyYet />}
            {boards.map((board) => (
              <Board key={board.game} board={board} me={me} />
            ))}
            {me?.standings.map(
              ({ game, qualifying }) => qualifying && <QualifyingProgress key={game} {...qualifying} />,
            )}
            <RankingRules />
          </>
        )}
      </Answered>
    </Page>
  );
}

function NobodyYet() {
  return (
    <div class="panel profile-empty">
      <Icon svg={trophy} />
      <p>Nobody has earned a rank yet. The top place is there for the taking.</p>
      <a class="button button-primary" href="/">
        Find a match
      </a>
    </div>
  );
}

/** Someone who is too far down for the board still sees their own place, below it. */
function Board({ board: { game, leaders }, me }: { readonly board: Leaderboard; readonly me?: Profile }) {
  const mine = me?.standings.find((standing) => standing.game === game);
  const isBelow = me && mine && !mine.qualifying && !leaders.some(({ id }) => id === me.id);
  const rows = isBelow ? [...leaders, { ...me, ...mine }] : leaders;
  return (
    <table class="leaderboard">
      <caption class="eyebrow">{findGame(game)?.title}</caption>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Player</th>
          <th scope="col">Rating</th>
          <th scope="col">Matches</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, rank, rating, matches }) => (
          <tr key={id} aria-current={id === me?.id}>
            <td>{rank}</td>
            <th scope="row">
              <PlayerLink name={name} player={id} /> {id === me?.id && <span class="eyebrow">You</span>}
            </th>
            <td>
              <RatingNumber rating={rating} matches={matches} />
            </td>
            <td>{matches}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
