import type { TalentCard } from "../../../../shared/games/horror/content/cards.ts";
import type { Appearance } from "../art/theme.ts";
import { Portrait } from "../hud/portrait.tsx";
import "./roster.css";

export interface RosterEntry {
  readonly name: string;
  readonly job: string;
  readonly edge: string;
  readonly talent?: TalentCard;
  readonly appearance: Appearance;
}

interface RosterCardProps {
  readonly entry: RosterEntry;
  readonly isMine: boolean;
  /** The name of another player who has it. */
  readonly takenBy: string | undefined;
  /** Undefined for someone who cannot pick. */
  readonly onClick: (() => void) | undefined;
}

/** Someone for a player to pick. */
export function RosterCard({ entry, isMine, takenBy, onClick }: RosterCardProps) {
  const { name, job, edge, talent, appearance } = entry;
  return (
    <button
      type="button"
      class="roster-card"
      style={{ "--colour": appearance.colour }}
      aria-pressed={isMine}
      disabled={!onClick || takenBy !== undefined}
      onClick={onClick}
    >
      <Portrait appearance={appearance} />
      <b>{name}</b>
      <span class="eyebrow">{job}</span>
      <span class="roster-note soft">{edge}</span>
      {talent && (
        <span class="roster-note soft">
          <strong>{talent.name}.</strong> {talent.text}
        </span>
      )}
      {(isMine || takenBy) && <span class="roster-owner">{takenBy ? `Taken by ${takenBy}` : "Yours"}</span>}
    </button>
  );
}
