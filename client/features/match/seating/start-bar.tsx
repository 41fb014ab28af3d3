import type { Game } from "../../../../shared/engine/game.ts";
import { isDaily, type MatchView, type Seat } from "../../../../shared/protocol/match.ts";
import { formatList } from "../../../../shared/util/text.ts";
import type { MatchSession } from "../../../net/match-session.ts";
import { formatCountdown } from "../../../ui/display/time-left.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { useCountdown, useMatch } from "../context.ts";
import { RematchAnswer } from "../ending/rematch.tsx";
import { HouseRulesReminder } from "./house-rules.tsx";

interface StartBarProps {
  readonly game: Game;
  /** Given while the lineup is out of view and has not been seen. */
  readonly onShowLineup: (() => void) | undefined;
}

/** What the start is waiting for, and this player's part in it. */
export function StartBar({ game, onShowLineup }: StartBarProps) {
  const { session, view } = useMatch();
  const isStarter = session.isHost.value && !view.isRematch;
  const mine = view.seats.find(({ player }) => player === session.connection.player.value);
  const waitingFor = describeWait(game, view, session, mine);
  const isInvited = mine !== undefined && view.invited.includes(mine.player);
  const leadsToLineup = onShowLineup && mine?.hasLineup === false && !isInvited;
  return (
    <div class="start-bar">
      <div>
        <p id="start-status" class="soft" role="status">
          {waitingFor ?? describeReady(view, isStarter)}
        </p>
        {mine && !isStarter && <HouseRulesReminder mine={mine} />}
        <Countdown />
      </div>
      <RematchAnswer />
      {mine?.hasLineup && !isStarter && !isInvited && (
        <Button primary={!mine.ready} onClick={() => session.tryRequest("ready", { ready: !mine.ready })}>
          {mine.ready ? "Not ready" : "I am ready"}
        </Button>
      )}
      {leadsToLineup && (
        <Button primary onClick={onShowLineup}>
          Make your choice
        </Button>
      )}
      {isStarter && !leadsToLineup && (
        <Button
          primary
          aria-describedby="start-status"
          disabled={waitingFor !== undefined}
          onClick={() => session.tryRequest("start", {})}
        >
          Start the match
        </Button>
      )}
    </div>
  );
}

function describeReady({ isRematch }: MatchView, isStarter: boolean): string {
  if (isRematch) return "Everyone is ready, but the game cannot start with these lineups and options.";
  return isStarter ? "Start when everyone you expect is seated." : "Waiting for the host to start.";
}

function Countdown() {
  const { startsAt, abortsAt } = useMatch().view;
  const { left } = useCountdown(abortsAt ?? startsAt ?? 0);
  if (startsAt === undefined) return null;
  const time = <b>{formatCountdown(left)}</b>;
  return (
    <p class="start-countdown" role="timer">
      {abortsAt === undefined ? <>Starts within {time}</> : <>Aborted in {time} unless everyone arrives</>}
    </p>
  );
}

function describeWait(game: Game, view: MatchView, session: MatchSession, mine?: Seat) {
  const { seats, options, host, invited, isRematch } = view;
  const needsEveryone = isRematch && !isDaily({ ...view, game });
  if (seats.length === 0) return "Nobody is seated yet.";
  const waitingFor = (isLate: (seat: Seat) => boolean, task: string) => {
    const names = seats
      .filter((seat) => !seat.bot && isLate(seat))
      .map((seat) => (seat === mine ? "you" : seat.name));
    return names.length > 0 ? `Waiting for ${formatList(names)} to ${task}.` : undefined;
  };
  // Other seats' lineups are secret, so with company only the room can ask the game.
  const lineup = seats.length === 1 ? session.lineup.shown.value : undefined;
  return (
    waitingFor((seat) => invited.includes(seat.player), "accept the rematch") ??
    waitingFor((seat) => seat.salt === "", "arrive") ??
    waitingFor((seat) => needsEveryone && !seat.online, "come back") ??
    waitingFor((seat) => !seat.hasLineup, "choose") ??
    waitingFor((seat) => !seat.ready && (isRematch || seat.player !== host), "be ready") ??
    (lineup === undefined ? undefined : game.checkStart([lineup], options)?.message)
  );
}
