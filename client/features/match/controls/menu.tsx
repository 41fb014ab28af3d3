import type { ComponentChildren } from "preact";
import type { Game } from "../../../../shared/engine/game.ts";
import { campaignPath } from "../../../../shared/protocol/campaigns.ts";
import type { Watcher } from "../../../../shared/protocol/match.ts";
import type { RoomPayload, RoomRequest } from "../../../../shared/protocol/requests.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import { ConfirmButton } from "../../../ui/dialogs/confirm.tsx";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { NameForm } from "../../../ui/forms/field-form.tsx";
import { RecoverSeatLink } from "../closed.tsx";
import { useMatch } from "../context.ts";
import { ForMembers } from "../for-members.tsx";
import { SeatRow, WatcherList } from "../people.tsx";
import { SettingSwitch } from "../settings.tsx";
import type { Member, Roster } from "./roster.ts";
import "./menu.css";

interface MenuProps {
  readonly game: Game;
  readonly roster: Roster;
  readonly onClose: () => void;
}

/** A started match's players and spectators, with the actions that apply to each. */
export function MatchMenu(props: MenuProps) {
  const { session, view } = useMatch();
  const { roster, onClose } = props;
  const { members, mine, me, absent, spares } = roster;
  const spareButtons = ({ player }: Watcher) => (
    <div class="match-menu-offers">
      {spares.map(({ id, name }) => (
        <RequestButton key={id} menu={props} name="giveSpare" payload={{ spare: id, player }}>
          Give them {name}
        </RequestButton>
      ))}
    </div>
  );
  return (
    <Dialog label="The table" shape="card" onClose={onClose}>
      <div class="match-menu">
        <h2>{view.rated ? "Rated match" : "The table"}</h2>
        <ol class="seat-list" aria-label="Players">
          {members.map((member) => (
            <li key={member.seat}>
              <SeatRow seat={member}>
                <span class="seat-state">{stateOf(member).join(" · ")}</span>
              </SeatRow>
              {roster.replaceable.includes(member) && (
                <div class="match-menu-offers">
                  <RequestButton menu={props} name="standIn" payload={{ seat: member.seat }}>
                    Let a bot stand in
                  </RequestButton>
                </div>
              )}
              {mine && member !== mine && absent.includes(member) && (
                <Replacements {...props} absentee={member} />
              )}
            </li>
          ))}
        </ol>
        {me ? <PlayerActions {...props} me={me} /> : <HurryButton {...props} />}
        {view.inCampaign && (
          <ForMembers>
            {(code) => (
              <a class="button" href={campaignPath(code)}>
                See the campaign
              </a>
            )}
          </ForMembers>
        )}
        <WatcherList offers={spares.length > 0 ? spareButtons : undefined} />
        {!mine && <Volunteering />}
        {session.isHost.value && <SettingSwitch setting="spectators" />}
      </div>
    </Dialog>
  );
}

function stateOf({ isOut, online, timeouts }: Member): string[] {
  if (isOut) return ["Out"];
  return [...(online ? [] : ["Offline"]), ...(timeouts > 0 ? [`${pluralize(timeouts, "turn")} missed`] : [])];
}

interface RequestButtonProps<R extends RoomRequest> {
  readonly menu: MenuProps;
  readonly name: R;
  readonly payload: RoomPayload<R>;
  readonly children: ComponentChildren;
}

/** Sends a request to the room, and closes the menu once that is answered. */
function RequestButton<R extends RoomRequest>({ menu, name, payload, children }: RequestButtonProps<R>) {
  const { session } = useMatch();
  return <Button onClick={() => session.tryRequest(name, payload).then(menu.onClose)}>{children}</Button>;
}

function HurryButton(props: MenuProps) {
  const { hurryTargets, awaited, me } = props.roster;
  if (hurryTargets.length === 0) return null;
  const names = formatList(hurryTargets.map(({ name }) => name));
  return (
    <RequestButton menu={props} name="hurry" payload={{}}>
      {me && awaited.includes(me.seat) ? "Give everyone two minutes" : `Give ${names} two minutes`}
    </RequestButton>
  );
}

function PlayerActions(props: MenuProps & { readonly me: Member }) {
  const { session, view } = useMatch();
  const { game, roster, onClose, me } = props;
  const alone = roster.playing.filter(({ bot }) => !bot).length === 1;
  const pauseLabel = me.wantsPause ? "Withdraw the pause" : alone ? "Pause" : "Ask for a pause";
  return (
    <div class="match-menu-actions">
      <HurryButton {...props} />
      {!me.bot && !view.rated && game.botLevels.length > 0 && (
        <RequestButton menu={props} name="standIn" payload={{ seat: me.seat }}>
          Let a bot play for me
        </RequestButton>
      )}
      {!me.bot && !game.isDaily(view.options) && (
        <RequestButton menu={props} name="pause" payload={{ on: !me.wantsPause }}>
          {view.paused ? "Resume" : pauseLabel}
        </RequestButton>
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

/** Lets a spectator ask to play, or recover a seat. */
function Volunteering() {
  const { session, view } = useMatch();
  const me = view.watchers.find(({ player }) => player === session.connection.player.value);
  const volunteer = (on: boolean) => session.tryRequest("volunteer", { on });
  const ask = me ? (
    <Button onClick={() => volunteer(!me.volunteers)}>
      {me.volunteers ? "Stop asking to play" : "Ask to play"}
    </Button>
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

/** The options for replacing a player who keeps running out of time. */
function Replacements(props: MenuProps & { readonly absentee: Member }) {
  const { session, view } = useMatch();
  const { roster, onClose, absentee } = props;
  const { seat } = absentee;
  const { members, mine, teammates, absent } = roster;
  const volunteers = view.rated ? [] : view.watchers.filter(({ volunteers }) => volunteers);
  const isFit = (each: Member) => teammates.includes(each) && !each.isOut && !absent.includes(each);
  const heirs = teammates.includes(absentee) ? members.filter((each) => each === mine || isFit(each)) : [];
  return (
    <div class="match-menu-offers">
      {volunteers.map(({ player, name }) => (
        <RequestButton key={player} menu={props} name="giveSeat" payload={{ seat, player }}>
          Give the seat to {name}
        </RequestButton>
      ))}
      {heirs.map((heir) => (
        <RequestButton key={heir.player} menu={props} name="drop" payload={{ seat, heir: heir.seat }}>
          {heir === mine ? "Take over yourself" : `Let ${heir.name} take over`}
        </RequestButton>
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
