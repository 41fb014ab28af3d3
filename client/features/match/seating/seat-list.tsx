import tick from "~icons/game-icons/check-mark";
import "../people.css";
import { useState } from "preact/hooks";
import { DEFAULT_BOT_LEVEL } from "../../../../shared/engine/bot.ts";
import type { Game } from "../../../../shared/engine/game.ts";
import { isDaily, type Seat } from "../../../../shared/protocol/match.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { NameForm } from "../../../ui/forms/field-form.tsx";
import { Select } from "../../../ui/forms/select.tsx";
import { FillFromQueue } from "../../queue/fill-from-queue.tsx";
import { useMatch } from "../context.ts";
import { RemoveButton, SeatRow, WatcherList } from "../people.tsx";

export function SeatList({ game }: { readonly game: Game }) {
  const { session, view } = useMatch();
  const capacity = game.maxSeats(view.options);
  const mySeat = session.mySeat.value;
  const free = capacity - view.seats.length;
  const fromQueue = view.host === "";
  return (
    <section class="panel" aria-labelledby="players">
      <h2 id="players">Players</h2>
      <ol class="seat-list" aria-labelledby="players">
        {view.seats.map((seat) => (
          <li key={seat.player}>
            <SeatRow seat={seat}>
              <SeatState seat={seat} />
              <RemoveButton {...seat} />
            </SeatRow>
          </li>
        ))}
      </ol>
      {!fromQueue && (
        <p class="seat-list-foot soft">
          {free > 0 ? `${free} of ${capacity} seats free` : "Every seat is taken. Anyone else can watch."}
          {mySeat !== undefined && (
            <Button quiet onClick={() => session.tryRequest("stand", {})}>
              Stand up
            </Button>
          )}
        </p>
      )}
      {mySeat === undefined && free > 0 && !fromQueue && (
        <NameForm action="Sit down" onSubmit={(name) => session.identifyAs(name).then(() => session.sit())} />
      )}
      {session.isHost.value && free > 0 && <AddBot levels={game.botLevels} />}
      {session.isHost.value && free > 0 && view.invited.length === 0 && !isDaily({ ...view, game }) && (
        <FillFromQueue code={view.code} game={game.id} />
      )}
      <WatcherList />
    </section>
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

function AddBot({ levels }: { readonly levels: readonly string[] }) {
  const { session } = useMatch();
  const [level, setLevel] = useState(DEFAULT_BOT_LEVEL);
  if (levels.length === 0) return null;
  return (
    <div class="add-bot">
      <Button onClick={() => session.tryRequest("addBot", { level })}>Add a bot</Button>
      {levels.length > 1 && (
        <Select
          label="Level of the bot"
          hideLabel
          value={level}
          choices={levels.map((each) => [each, each])}
          onChange={setLevel}
        />
      )}
    </div>
  );
}
