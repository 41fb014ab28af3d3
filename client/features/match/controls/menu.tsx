import "./menu.css";
import type { Game } from "../../../../shared/engine/game.ts";
import type { MatchView, Watcher } from "../../../../shared/protocol/match.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import type { MatchSession } from "../../../net/match-session.ts";
import { ConfirmButton } from "../../../ui/dialogs/confirm.tsx";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { NameForm } from "../../../ui/forms/name-form.tsx";
import { RecoverSeatLink } from "../closed.tsx";
import { SeatRow, WatcherList } from "../people.tsx";
import { SettingSwitch } from "../settings.tsx";
import type { Member, Roster } from "./roster.ts";

/** A spectator's ways into the match. */
export function Volunteering({
  session,
  view,
}: {
  readonly session: MatchSession;
  readonly view: MatchView;
}) {
  const me = view.watchers.find(({ player }) => player === session.connection.player.value);
  const volunteer = (on: boolean) => session.tryRequest("volunteer", { on });
  const ask = me ? (
    <button type="button" class="button" onClick={() => volunteer(!me.volunteers)}>
      {me.volunteers ? "Stop asking to play" : "Ask to play"}
    </button>
  ) : (
    <NameForm
      action="Ask to play"
      onSubmit={(name) => session.identifyAs(name).then(() => volunteer(true))}
    />
  );
  return (
    <>
      {view.status === "playing" && !view.rated && (
        <>
          {ask}
          <p class="hint">
            The players can let you in when one of them is absent, or has something to spare.
          </p>
        </>
      )}
      {!me && (
        <p class="soft">
          <RecoverSeatLink />
        </p>
      )}
    </>
  );
}

/** The ways to go on without a player who keeps running out of time. */
export function Replacements(props: MenuProps & { readonly absentee: Member }) {
  const { session, view, roster, onClose, absentee } = props;
  const { seat } = absentee;
  const { members, mine, teammates, absent } = roster;
  const volunteers = view.rated ? [] : view.watchers.filter(({ volunteers }) => volunteers);
  const isFit = (each: Member) => teammates.includes(each) && !each.isOut && !absent.includes(each);
  const heirs = teammates.includes(absentee) ? members.filter((each) => each === mine || isFit(each)) : [];
  return (
    <div class="table-menu-offers">
      {volunteers.map(({ player, name }) => (
        <button
          key={player}
          type="button"
          class="button"
          onClick={() => session.tryRequest("giveSeat", { seat, player }).then(onClose)}
        >
          Give the seat to {name}
        </button>
      ))}
      {heirs.map((heir) => (
        <button
          key={heir.player}
          type="button"
          class="button"
          onClick={() => session.tryRequest("drop", { seat, heir: heir.seat }).then(onClose)}
        >
          {heir === mine ? "Take over yourself" : `Let ${heir.name} take over`}
        </button>
      ))}
      {heirs.length === 0 && (
        <ConfirmButton
          question={`Drop ${absentee.name}?`}
          no="Keep waiting"
          yes="Drop the seat"
          onYes={() => session.tryRequest("drop", { seat }).then(onClose)}
        >
          It counts as their resignation.
        </ConfirmButton>
      )}
    </div>
  );
}

export interface MenuProps {
  readonly session: MatchSession;
  readonly game: Game;
  readonly view: MatchView;
  readonly roster: Roster;
  readonly onClose: () => void;
}

/** Who is at a match that has started, and all that can be done about them. */
export function MatchMenu(props: MenuProps) {
  const { session, view, roster, onClose } = props;
  const { members, mine, me, absent, spares } = roster;
  const spareButtons = ({ player }: Watcher) => (
    <div class="table-menu-offers">
      {spares.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          class="button"
          onClick={() => session.tryRequest("giveSpare", { spare: id, player }).then(onClose)}
        >
          Give them {name}
        </button>
      ))}
    </div>
  );
  return (
    <Dialog label="The table" shape="card" onClose={onClose}>
      <div class="table-menu">
        <h2>{view.rated ? "Rated match" : "The table"}</h2>
        <ol class="seat-list" aria-label="Players">
          {members.map((member) => (
            <li key={member.seat}>
              <SeatRow session={session} seat={member}>
                <span class="seat-state">{stateOf(member).join(" · ")}</span>
              </SeatRow>
              {roster.replaceable.includes(member) && (
                <div class="table-menu-offers">
                  <StandIn {...props} seat={member.seat} label="Let a bot stand in" />
                </div>
              )}
              {mine && member !== mine && absent.includes(member) && (
                <Replacements {...props} absentee={member} />
              )}
            </li>
          ))}
        </ol>
        {me && <PlayerActions {...props} me={me} />}
        <WatcherList session={session} view={view} offers={spares.length > 0 ? spareButtons : undefined} />
        {!mine && <Volunteering session={session} view={view} />}
        {session.isHost.value && <SettingSwitch session={session} setting="spectators" />}
      </div>
    </Dialog>
  );
}

function stateOf({ isOut, online, timeouts }: Member): string[] {
  if (isOut) return ["Out"];
  return [...(online ? [] : ["Offline"]), ...(timeouts > 0 ? [`${pluralize(timeouts, "turn")} missed`] : [])];
}

function StandIn({
  session,
  onClose,
  seat,
  label,
}: MenuProps & { readonly seat: number; readonly label: string }) {
  return (
    <button
      type="button"
      class="button"
      onClick={() => session.tryRequest("standIn", { seat }).then(onClose)}
    >
      {label}
    </button>
  );
}

function PlayerActions(props: MenuProps & { readonly me: Member }) {
  const { session, game, view, roster, onClose, me } = props;
  const { hurryTarget: dawdler, playing } = roster;
  const alone = playing.filter(({ bot }) => !bot).length === 1;
  const pauseLabel = me.wantsPause ? "Withdraw the pause" : alone ? "Pause" : "Ask for a pause";
  return (
    <div class="table-menu-actions">
      {dawdler && (
        <button type="button" class="button" onClick={() => session.tryRequest("hurry", {}).then(onClose)}>
          Give {dawdler.name} two minutes
        </button>
      )}
      {!me.bot && !view.rated && game.botLevels.length > 0 && (
        <StandIn {...props} seat={me.seat} label="Let a bot play for me" />
      )}
      {!me.bot && !game.isDaily(view.options) && (
        <button
          type="button"
          class="button"
          onClick={() => session.tryRequest("pause", { on: !me.wantsPause }).then(onClose)}
        >
          {view.paused ? "Resume" : pauseLabel}
        </button>
      )}
      <ConfirmButton
        question="Resign the match?"
        no="Keep playing"
        yes="Resign"
        onYes={() => session.tryRequest("resign", {}).then(onClose)}
      >
        {resignationWarning(roster)}
      </ConfirmButton>
    </div>
  );
}

function resignationWarning({ leavingAborts, costOfResigning }: Roster): string {
  if (leavingAborts) {
    return "You have not played yet, so the match is aborted: nobody wins or loses, and no rating changes. Repeated aborts earn a short wait before you can queue again.";
  }
  return costOfResigning ?? "You lose the match. You can stay and watch.";
}
