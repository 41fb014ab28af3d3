import stopwatch from "~icons/game-icons/stopwatch";
import type { SeatClock } from "../../../../shared/protocol/match.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { PlayerName } from "../../../ui/display/player-name.tsx";
import { formatCountdown, SECOND_MS } from "../../../ui/display/time-left.tsx";
import { useCountdown, useMatch } from "../context.ts";
import type { Member, Roster } from "./roster.ts";
import "./clocks.css";

const NEARLY_OUT_MS = 15 * SECOND_MS;

/** The time of the turn, and what the other players have in reserve or, with none, for a turn. */
export function Clocks({ roster }: { readonly roster: Roster }) {
  const { view } = useMatch();
  const { clock, settings } = view;
  const timesTurns = settings.clock === "turn" && view.midnight === undefined;
  const clockOf = (member?: Member) => clock?.seats.find(({ seat }) => seat === member?.seat);
  const main = clockOf(roster.me) ?? clock;
  const shown = roster.playing.filter((each) => (timesTurns && !each.bot && !each.unplayed) || clockOf(each));
  if (shown.length === 0) return null;
  return (
    <ul class="clocks" aria-label="Clocks">
      {shown.map((member) => {
        const running = clockOf(member);
        return running ? (
          <Running
            key={member.seat}
            clock={running}
            member={member}
            mine={member === roster.me}
            isMain={member.seat === main?.seat}
          />
        ) : (
          <li key={member.seat}>
            <PlayerName name={member.name} />{" "}
            {member.reserve > 0
              ? formatCountdown(member.reserve)
              : `${formatCountdown(settings.turnSeconds * SECOND_MS)} a turn`}
          </li>
        );
      })}
    </ul>
  );
}

interface RunningProps {
  readonly clock: SeatClock;
  readonly member: Member;
  readonly mine: boolean;
  /** Whether it is the one clock that a narrow screen shows. */
  readonly isMain: boolean;
}

function Running({ clock: { reserveFrom, runsOutAt }, member, mine, isMain }: RunningProps) {
  const { left, isStopped } = useCountdown(runsOutAt);
  const reserve = runsOutAt - reserveFrom;
  const inReserve = reserve > 0 && left <= reserve;
  return (
    <li class="clock-running" data-main={isMain} data-urgent={!isStopped && left <= NEARLY_OUT_MS}>
      <Icon svg={stopwatch} /> <PlayerName name={mine ? "Your time" : member.name} />{" "}
      {/* A silent server may be noticed only after the page has counted down to zero. */}
      <b role="timer">
        {isStopped && left === 0 ? "–:––" : formatCountdown(inReserve ? left : left - reserve)}
      </b>{" "}
      {reserve > 0 && (isMain || inReserve) && (
        <span class="soft">{inReserve ? "of reserve" : `+ ${formatCountdown(reserve)} in reserve`}</span>
      )}
    </li>
  );
}
