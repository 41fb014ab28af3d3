import {
  PROVISIONAL_MATCHES,
  profilePath,
  type SeatRating,
  type Standing,
} from "../../../shared/protocol/ratings.ts";
import "./parts.css";

export function PlayerLink({ name, player }: Pick<SeatRating, "name" | "player">) {
  if (player === undefined) return <bdi class="soft">{name}</bdi>;
  return (
    <a class="player-link" href={profilePath(player)}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function RatingNumber({
  rating,
  matches,
  qualifying,
}: Pick<Standing, "rating" | "matches" | "qualifying">) {
  return (
    <span class="rating-number">
      {rating}
      {(qualifying || matches < PROVISIONAL_MATCHES) && (
        <span role="img" aria-label="provisional">
          ?
        </span>
      )}
    </span>
  );
}

/** The rating that a match left, and how far it moved. */
export function RatingStep({ before, after }: Pick<SeatRating, "before" | "after">) {
  const fell = after < before;
  return (
    <span class="rating-number">
      {after}{" "}
      <span class={fell ? "rating-fall" : "rating-rise"}>
        {fell ? "−" : "+"}
        {Math.abs(after - before)}
      </span>
    </span>
  );
}
