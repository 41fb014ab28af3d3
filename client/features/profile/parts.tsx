import "./parts.css";
import type { ComponentChildren } from "preact";
import {
  PROVISIONAL_MATCHES,
  profilePath,
  type SeatRating,
  type Standing,
} from "../../../shared/protocol/ratings.ts";
import type { RequestState } from "../../ui/hooks.ts";
import { Notice, Waiting } from "../../ui/page/notice.tsx";

interface AnsweredProps<T> {
  readonly answer: RequestState<T>;
  readonly children: (value: T) => ComponentChildren;
}

/** The body of a page that is made of one answer. */
export function Answered<T>({ answer: { value, refusal }, children }: AnsweredProps<T>) {
  if (value !== undefined) return <div class="profile">{children(value)}</div>;
  if (!refusal) return <Waiting>Loading</Waiting>;
  const isGone = refusal.code === "unknown-route";
  return (
    <Notice title={isGone ? "Nobody is here" : "This page did not load"} retry={!isGone}>
      {refusal.message}
    </Notice>
  );
}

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
