import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import tick from "~icons/game-icons/check-mark";
import meeple from "~icons/game-icons/meeple";
import robot from "~icons/game-icons/vintage-robot";
import chair from "~icons/game-icons/wooden-chair";
import { formatCode, matchPath } from "../../../../shared/protocol/codes.ts";
import type { Seat } from "../../../../shared/protocol/match.ts";
import { must, times } from "../../../../shared/util/collections.ts";
import type { GameView } from "../../../board/game-view.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { InvitationDialog } from "../../../ui/invitation.tsx";
import { useMatch } from "../context.ts";
import { RemoveButton, SeatRow } from "../people.tsx";
import { placeOf } from "./places.ts";
import "./seats.css";

interface PlaceProps {
  readonly index: number;
  readonly capacity: number;
}

function AtTable({ index, capacity, children }: PlaceProps & { readonly children: ComponentChildren }) {
  const { side, span, across } = placeOf(index, capacity);
  return (
    <li class={`place place-${side}`} style={{ "--span": span, "--across": across }}>
      {children}
    </li>
  );
}

export function TakenSeat({ gameView, ...place }: PlaceProps & { readonly gameView: GameView }) {
  const { game, SeatPicture } = gameView;
  const { session, view } = useMatch();
  const seat = must(view.seats[place.index], "seat");
  const lineup = place.index === session.mySeat.value ? session.lineup.shown.value : undefined;
  return (
    <AtTable {...place}>
      <div class={seat.online ? "place-picture" : "place-picture place-away"} aria-hidden="true">
        {seat.hasLineup ? (
          <SeatPicture
            options={view.options}
            pack={game.pack}
            index={place.index}
            claims={seat.claims}
            lineup={lineup}
          />
        ) : (
          <span class="place-token">
            <Icon svg={seat.bot ? robot : meeple} />
          </span>
        )}
      </div>
      <SeatRow seat={seat}>
        <SeatState seat={seat} />
      </SeatRow>
      <RemoveButton {...seat} />
    </AtTable>
  );
}

function SeatState({ seat }: { readonly seat: Seat }) {
  const { view } = useMatch();
  const isStarter = seat.player === view.host && !view.isRematch;
  if (view.invited.includes(seat.player)) return <span class="seat-state">Invited</span>;
  if (!seat.online && seat.salt === "") return <span class="seat-state">Expected</span>;
  if (!seat.online) return <span class="seat-state seat-state-offline">Offline</span>;
  if (!seat.hasLineup && !seat.bot) return <span class="seat-state">Choosing</span>;
  if (!seat.ready && !isStarter) return <span class="seat-state">Not ready</span>;
  return (
    <span class="seat-state seat-state-ready">
      <Icon svg={tick} /> Ready
    </span>
  );
}

interface EmptyChairsProps {
  readonly capacity: number;
  /** Given for someone who has no seat. They are offered one, in place of inviting others. */
  readonly onSit: (() => void) | undefined;
  /** Undefined for someone who cannot add one. */
  readonly onAddBot: (() => void) | undefined;
}

/** A bot takes the next chair. Keys count from that one, so that its button keeps the focus as bots are added. */
export function EmptyChairs({ capacity, onSit, onAddBot }: EmptyChairsProps) {
  const { view } = useMatch();
  const [isInviting, setInviting] = useState(false);
  const taken = view.seats.length;
  if (taken >= capacity) return null;
  return (
    <>
      <ul class="table-seats" aria-label="Empty chairs">
        {times(capacity - taken, (free) => (
          <AtTable key={free} index={taken + free} capacity={capacity}>
            <div class="place-picture">
              <span class="place-token place-empty">
                <Icon svg={chair} />
              </span>
            </div>
            <div class="place-offers">
              <Button quiet onClick={onSit ?? (() => setInviting(true))}>
                {onSit ? (
                  "Sit here"
                ) : (
                  <>
                    Invite <span class="visually-hidden">someone to seat {taken + free + 1}</span>
                  </>
                )}
              </Button>
              {free === 0 && onAddBot && (
                <Button quiet onClick={onAddBot}>
                  Add a bot
                </Button>
              )}
            </div>
          </AtTable>
        ))}
      </ul>
      {isInviting && (
        <InvitationDialog
          to="table"
          path={matchPath(view.code)}
          code={formatCode(view.code)}
          onClose={() => setInviting(false)}
        />
      )}
    </>
  );
}
