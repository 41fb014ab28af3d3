import { useCallback } from "preact/hooks";
import { fetchSeatRatings } from "../net/profiles.ts";
import { useAnswer } from "../ui/answer.ts";
import { PlayerLink, RatingStep } from "./parts.tsx";

/** What a finished match did to its players' ratings. Nothing, if it was not rated. */
export function RatingChange({ code }: { readonly code: string }) {
  const { value: seats, fault } = useAnswer(useCallback(() => fetchSeatRatings(code), [code]));
  if (fault) return <p class="soft">The ratings did not load. {fault.message}</p>;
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
    </section>
  );
}
