import { useId } from "preact/hooks";
import { type Listing, type ListName, type ListPage, LOBBY_PAGE } from "../../../shared/protocol/lobby.ts";
import { Button } from "../../ui/forms/button.tsx";
import { MatchCard } from "./match-card.tsx";

const LABELS: Record<ListName, { title: string; action: string; empty: string }> = {
  open: {
    title: "Open tables",
    action: "Join",
    empty: "No public table has a free seat. Host one, and it shows up here.",
  },
  playing: {
    title: "Matches in progress",
    action: "Watch",
    empty: "No public match is being played just now.",
  },
};

interface MatchListProps {
  readonly list: ListName;
  /** Undefined until the server has answered. */
  readonly shown: ListPage | undefined;
  readonly isFiltered: boolean;
  readonly onPage: (page: number) => void;
}

export function MatchList({ list, shown, isFiltered, onPage }: MatchListProps) {
  const { title, action, empty } = LABELS[list];
  const titleId = useId();
  return (
    <div class="lobby-list">
      <h3 class="eyebrow">
        <span id={titleId}>{title}</span> <span class="lobby-total">{shown?.total.toLocaleString()}</span>
      </h3>
      {!shown?.total ? (
        <p class="lobby-empty soft">
          {shown ? (isFiltered ? "None with these filters." : empty) : "Looking…"}
        </p>
      ) : (
        <ol class="lobby-cards" aria-labelledby={titleId}>
          {shown.listings.map((listing) => (
            <li key={listing.code}>
              <MatchCard match={listing} state={action}>
                {factsOf(listing, list).join(" · ")}
                {listing.pack && (
                  <>
                    {" · Pack: "}
                    <bdi>{listing.pack}</bdi>
                  </>
                )}
              </MatchCard>
            </li>
          ))}
        </ol>
      )}
      {shown && shown.total > LOBBY_PAGE && <Pager title={title} shown={shown} onPage={onPage} />}
    </div>
  );
}

function factsOf(listing: Listing, list: ListName): string[] {
  const { players, capacity, pace, turnSeconds, rated, hasHouseRules } = listing;
  return [
    hasHouseRules === true && "House rules",
    list === "open" && `${players.length} of ${capacity} seats taken`,
    pace === "daily" ? "Daily" : "Live",
    turnSeconds !== undefined && `${turnSeconds} s a turn`,
    rated && "Rated",
  ].filter((fact) => fact !== false);
}

interface PagerProps extends Pick<MatchListProps, "onPage"> {
  readonly title: string;
  readonly shown: ListPage;
}

function Pager({ title, shown: { page, total }, onPage }: PagerProps) {
  const pages = Math.ceil(total / LOBBY_PAGE);
  return (
    <nav class="lobby-pager" aria-label={`Pages of ${title.toLowerCase()}`}>
      <Button data-repeatable disabled={page === 0} onClick={() => onPage(page - 1)}>
        Newer
      </Button>
      <span class="soft">
        Page {page + 1} of {pages}
      </span>
      <Button data-repeatable disabled={page + 1 === pages} onClick={() => onPage(page + 1)}>
        Older
      </Button>
    </nav>
  );
}
