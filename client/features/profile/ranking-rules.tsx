import {
  COUNTED_PER_WEEK,
  PROVISIONAL_MATCHES,
  type Standing,
  TO_QUALIFY,
} from "../../../shared/protocol/ratings.ts";

export function RankingRules() {
  return (
    <section class="panel ranking-rules" aria-labelledby="ranking-rules">
      <h2 id="ranking-rules">How a rank is earned</h2>
      <ul>
        <li>Only competitive matches found by Quick match are rated, and not those that are aborted.</li>
        <li>
          You join the board once you have played on {TO_QUALIFY.days} different days, and against{" "}
          {TO_QUALIFY.opponents} established players. Until then your rating is provisional.
        </li>
        <li>
          Established players are those on the board. While only a few of them are playing, so is anyone who
          has played on {TO_QUALIFY.days} days and met {TO_QUALIFY.opponents} opponents.
        </li>
        <li>
          Your rating on the board comes from matches against established players alone, and at most{" "}
          {COUNTED_PER_WEEK} a week against each. Playing a newcomer neither gains nor costs you anything
          here.
        </li>
        <li>A question mark means a provisional rating, or fewer than {PROVISIONAL_MATCHES} matches.</li>
      </ul>
    </section>
  );
}

export function QualifyingProgress({ days, opponents }: NonNullable<Standing["qualifying"]>) {
  return (
    <p class="soft qualifying">
      Still qualifying for the leaderboard. Days played: {days} of {TO_QUALIFY.days}. Established opponents:{" "}
      {opponents} of {TO_QUALIFY.opponents}.
    </p>
  );
}
