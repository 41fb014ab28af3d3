import { useRoute } from "preact-iso/router";
import { LEADERBOARD_PATH, type PastMatch, type Standing } from "../../../shared/protocol/ratings.ts";
import { findGame } from "../../games/registry.ts";
import { knownIdentity } from "../../net/identity.ts";
import { fetchHistory, fetchProfile } from "../../net/profiles.ts";
import { useRequest } from "../../ui/hooks.ts";
import { Page } from "../../ui/page/site-header.tsx";
import { Answered, RatingNumber } from "./parts.tsx";
import { PastMatches } from "./past-matches.tsx";
import { QualifyingProgress } from "./ranking-rules.tsx";
import "./profile.css";

const MONTH = new Intl.DateTimeFormat(undefined, { month: "long", year: "numeric" });

async function load(id: string) {
  const [profile, identity] = await Promise.all([fetchProfile(id), knownIdentity()]);
  const fetchPage = (after?: PastMatch) => fetchHistory(id, after, identity?.token);
  return { profile, isMine: identity?.id === id, fetchPage, history: await fetchPage() };
}

export function ProfilePage() {
  const { id = "" } = useRoute().params;
  const answer = useRequest(() => load(id), [id]);
  return (
    <Page title={answer.value?.profile.name ?? "Profile"}>
      <Answered answer={answer}>
        {({ profile, isMine, history, fetchPage }) => (
          <>
            <header class="profile-head">
              <div>
                <h1>
                  <bdi>{profile.name}</bdi>
                </h1>
                <p class="soft">Playing since {MONTH.format(profile.since)}</p>
              </div>
              {isMine && (
                <a class="button" href="/me">
                  Edit or delete
                </a>
              )}
            </header>
            {profile.standings.length === 0 && <p class="panel soft">No rated matches yet.</p>}
            {profile.standings.map((standing) => (
              <StandingCard key={standing.game} {...standing} />
            ))}
            <PastMatches first={history} fetchPage={fetchPage} />
          </>
        )}
      </Answered>
    </Page>
  );
}

function StandingCard({ game, rating, rank, matches, qualifying }: Standing) {
  return (
    <section class="panel standing">
      <h2>{findGame(game)?.title}</h2>
      <a class="button button-quiet" href={LEADERBOARD_PATH}>
        Leaderboard
      </a>
      <dl>
        <div>
          <dt class="eyebrow">Rating</dt>
          <dd>
            <RatingNumber rating={rating} matches={matches} qualifying={qualifying} />
          </dd>
        </div>
        <div>
          <dt class="eyebrow">Rank</dt>
          <dd>{qualifying ? "None" : rank}</dd>
        </div>
        <div>
          <dt class="eyebrow">Matches</dt>
          <dd>{matches}</dd>
        </div>
      </dl>
      {qualifying && <QualifyingProgress {...qualifying} />}
    </section>
  );
}
