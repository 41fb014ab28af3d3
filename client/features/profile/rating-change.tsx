import type { RatingNote } from "../../../shared/protocol/ratings.ts";
import { formatList } from "../../../shared/util/text.ts";
import { fetchSeatRatings } from "../../net/profiles.ts";
import { useRequest } from "../../ui/hooks.ts";
import { PlayerLink, RatingStep } from "./parts.tsx";

const NOTES: Record<RatingNote, (names: string) => string> = {
  provisional: (names) => `Provisional, and not yet on the leaderboard: ${names}.`,
  qualified: (names) =>
    `Now on the leaderboard, with the rating earned against established players: ${names}.`,
  uncounted: (names) => `Unchanged, as the opponents were new or have been played often this week: ${names}.`,
};

/** What a finished match did to its players' ratings. Nothing, if it was not rated. */
export function RatingChange({ code }: { readonly code: string }) {
  const { value: seats, refusal } = useRequest(() => fetchSeatRatings(code), [code]);
  if (refusal) return <p class="soft">The ratings did not load. {refusal.message}</p>;
  if (!seats?.length) return null;
  return (
    <section class="rating-change" aria-label="Ratings">
      <h3 class="eyebrow">Ratings</h3>
      <ul class="rating-change-seats">
        {seats.map(({ seat, name, player, before, after }) => (
          <li key={seat}>
            <PlayerLink name={name} player={player} />
            <RatingStep before={before} after={after} />
          </li>
        ))}
      </ul>
      {Object.entries(NOTES).map(([kind, sentence]) => {
        const names = seats.filter(({ note }) => note === kind).map(({ name }) => name);
        return (
          names.length > 0 && (
            <p key={kind} class="soft">
              {sentence(formatList(names))}
            </p>
          )
        );
      })}
    </section>
  );
}
