import stopwatch from "~icons/game-icons/stopwatch";
import type { MatchView, TurnClock } from "../../shared/protocol.ts";
import { Icon } from "../ui/icon.tsx";
import { onTheClock, SECOND_MS, useTimeLeft } from "../ui/time-left.ts";
import type { Member, Roster } from "./roster.ts";
import "./clocks.css";

const NEARLY_OUT_MS = 15 * SECOND_MS;

/** The time of the turn, and what the other players have in reserve. */
export function Clocks({ view, roster }: { readonly view: MatchView; readonly roster: Roster }) {
  const { clock, settings } = view;
  const hasReserves = settings.clock === "turn" && view.midnight === undefined;
  const shown = roster.playing.filter(
    ({ seat, bot, unplayed }) => (hasReserves && !bot && !unplayed) || seat === clock?.seat,
  );
  if (shown.length === 0) return null;
  return (
    <ul class="clocks" aria-label="Clocks">
      {shown.map((member) =>
        member.seat === clock?.seat ? (
          <Running key={member.seat} clock={clock} member={member} mine={member === roster.me} />
        ) : (
          <li key={member.seat}>
            <bdi>{member.name}</bdi> {onTheClock(member.reserve)}
          </li>
        ),
      )}
    </ul>
  );
}

interface RunningProps {
  readonly clock: TurnClock;
  readonly member: Member;
  readonly mine: boolean;
}

function Running({ clock: { reserveFrom, runsOutAt }, member, mine }: RunningProps) {
  const left = useTimeLeft(runsOutAt);
  const reserve = runsOutAt - reserveFrom;
  const inReserve = reserve > 0 && left <= reserve;
  return (
    <li class="clock-running" data-urgent={left <= NEARLY_OUT_MS}>
      <Icon svg={stopwatch} /> <bdi>{mine ? "Your time" : member.name}</bdi>{" "}
      <b role="timer">{onTheClock(inReserve ? left : left - reserve)}</b>{" "}
      {reserve > 0 && (
        <span class="soft">{inReserve ? "of reserve" : `+ ${onTheClock(reserve)} in reserve`}</span>
      )}
    </li>
  );
}
