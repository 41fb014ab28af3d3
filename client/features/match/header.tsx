import binoculars from "~icons/game-icons/binoculars";
import film from "~icons/game-icons/film-strip";
import people from "~icons/game-icons/meeple-group";
import map from "~icons/game-icons/treasure-map";
import unplugged from "~icons/game-icons/unplugged";
import { campaignPath } from "../../../shared/protocol/campaigns.ts";
import { formatCode } from "../../../shared/protocol/codes.ts";
import { replayPath } from "../../../shared/protocol/paths.ts";
import { formatList } from "../../../shared/util/text.ts";
import { BoardHeader } from "../../board/header/board-header.tsx";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { RulesButton } from "../rulebook/differences.tsx";
import { useMatch } from "./context.ts";
import { ForMembers } from "./for-members.tsx";
import "./header.css";

interface MatchHeaderProps {
  readonly title: string;
  readonly myTurn: boolean;
  /** How many house rules the match has. */
  readonly differences: number;
  readonly onRules: () => void;
  readonly onMenu: () => void;
}

export function MatchHeader({ title, myTurn, differences, onRules, onMenu }: MatchHeaderProps) {
  const { session, view } = useMatch();
  const offline = view.status === "playing" ? view.seats.filter((seat) => !seat.online) : [];
  return (
    <BoardHeader title={`${myTurn ? "Your turn · " : ""}${title} ${formatCode(view.code)}`}>
      <span class="match-header-title soft">
        {title} <span class="eyebrow">{formatCode(view.code)}</span>
      </span>
      <div class="match-header-presence" role="status">
        {offline.length > 0 && (
          <span class="match-header-offline">
            <Icon svg={unplugged} /> {describeOffline(offline.map((seat) => seat.name))}
          </span>
        )}
        {view.spectators > 0 && (
          <span>
            <Icon svg={binoculars} /> {watching(view.spectators, session.mySeat.value === undefined)}
          </span>
        )}
      </div>
      {view.inCampaign && (
        <ForMembers>
          {(code) => (
            <a class="button button-quiet match-header-campaign" href={campaignPath(code)}>
              <Icon svg={map} /> Campaign
            </a>
          )}
        </ForMembers>
      )}
      {view.status !== "seating" && (
        <Button quiet onClick={onMenu}>
          <Icon svg={people} /> Table
        </Button>
      )}
      {view.status !== "seating" && (
        <a
          class="button button-quiet"
          href={replayPath(view.code)}
          target="_blank"
          rel="noopener"
          aria-label="Replay, in a new tab"
        >
          <Icon svg={film} /> <span class="match-header-label">Replay</span>
        </a>
      )}
      <RulesButton differences={differences} onClick={onRules} />
    </BoardHeader>
  );
}

function watching(spectators: number, amOne: boolean): string {
  if (!amOne) return `${spectators} watching`;
  return spectators > 1 ? `You and ${spectators - 1} more watching` : "Watching";
}

/** The names come first: a phone cuts the end off, and "Offline" alone would seem to be about this page. */
function describeOffline(names: readonly string[]): string {
  return names.length === 1 ? `${formatList(names)} is offline` : `${formatList(names)} are offline`;
}
