import type { ComponentChildren } from "preact";
import { matchPath } from "../../../shared/protocol/codes.ts";
import { findGame } from "../../games/registry.ts";
import "./match-card.css";

interface MatchCardProps {
  readonly match: { readonly code: string; readonly game: string; readonly players: readonly string[] };
  /** In place of its game's title and its table's link. */
  readonly link?: { readonly title: string; readonly href: string };
  /** A word or two in its corner. */
  readonly state: string;
  /** Whether the reader has to act in it. */
  readonly isUrgent?: boolean;
  /** Its last line. */
  readonly children: ComponentChildren;
}

/** A link to a match or a campaign, in any list. */
export function MatchCard({ match, link, state, isUrgent, children }: MatchCardProps) {
  const game = findGame(match.game);
  return (
    <a
      class={isUrgent ? "match-card match-card-urgent" : "match-card"}
      href={link?.href ?? matchPath(match.code)}
    >
      <img src={game?.cover} alt="" width="400" height="500" />
      <h3>{link?.title ?? game?.title ?? match.game}</h3>
      <span class="match-card-state">{state}</span>
      <span class="match-card-line">
        {match.players.length === 0 && "Nobody is seated"}
        {match.players.map((name, seat) => (
          <>
            {seat > 0 && ", "}
            <bdi>{name}</bdi>
          </>
        ))}
      </span>
      <span class="match-card-line match-card-foot soft">{children}</span>
    </a>
  );
}
