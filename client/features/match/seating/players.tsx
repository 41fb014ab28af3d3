import { useRef, useState } from "preact/hooks";
import { DEFAULT_BOT_LEVEL } from "../../../../shared/engine/bot.ts";
import { houseRulesIn } from "../../../../shared/engine/house-rules.ts";
import { isDaily } from "../../../../shared/protocol/match.ts";
import { packPath } from "../../../../shared/protocol/packs.ts";
import { capitalised } from "../../../../shared/util/text.ts";
import type { GameEntry, GameView } from "../../../board/game-view.ts";
import { Button } from "../../../ui/forms/button.tsx";
import { NameForm } from "../../../ui/forms/field-form.tsx";
import { Select } from "../../../ui/forms/select.tsx";
import { FillFromQueue } from "../../queue/fill-from-queue.tsx";
import { useMatch } from "../context.ts";
import { WatcherList } from "../people.tsx";
import { columnsFor } from "./places.ts";
import { EmptyChairs, TakenSeat } from "./seats.tsx";
import "./players.css";

interface PlayersProps {
  readonly entry: GameEntry;
  readonly gameView: GameView;
}

/** The people round the table, and the ways to sit at it or fill it. */
export function Players({ entry, gameView }: PlayersProps) {
  const { game } = gameView;
  const { session, view } = useMatch();
  const [level, setLevel] = useState(DEFAULT_BOT_LEVEL);
  const section = useRef<HTMLElement>(null);
  const fromQueue = view.host === "";
  const capacity = fromQueue ? view.seats.length : game.maxSeats(view.options);
  const free = capacity - view.seats.length;
  const isSeated = session.mySeat.value !== undefined;
  const canFill = session.isHost.value && free > 0;
  const canAddBot = canFill && game.botLevels.length > 0;
  return (
    <section ref={section} class="players" aria-label="Players">
      <div class="table" style={{ "--columns": columnsFor(capacity) }}>
        <header class="table-top">
          <img src={entry.cover} alt="" width="400" height="500" />
          <div>
            <h1>{entry.title}</h1>
            {view.rated && <p class="eyebrow">Rated match</p>}
            {view.pack && (
              <p class="table-pack">
                Unrated, with the pack{" "}
                <a href={packPath(view.pack)} target="_blank" rel="noopener">
                  <bdi>{game.pack?.name}</bdi>
                </a>
              </p>
            )}
            {!fromQueue && (
              <p>
                {free > 0
                  ? `${free} of ${capacity} seats free`
                  : "Every seat is taken. Anyone else can watch."}
              </p>
            )}
          </div>
        </header>
        <ol class="table-seats" aria-label="Players">
          {view.seats.map((seat, index) => (
            <TakenSeat key={seat.player} index={index} capacity={capacity} gameView={gameView} />
          ))}
        </ol>
        <EmptyChairs
          capacity={capacity}
          onSit={isSeated ? undefined : () => section.current?.querySelector("input")?.focus()}
          onAddBot={canAddBot ? () => session.tryRequest("addBot", { level }) : undefined}
        />
      </div>
      {!isSeated && free > 0 && (
        <NameForm action="Sit down" onSubmit={(name) => session.identifyAs(name).then(() => session.sit())} />
      )}
      {!isSeated && <p class="hint">{entry.blurb}</p>}
      <div class="players-tools">
        {canAddBot && game.botLevels.length > 1 && (
          <Select
            label="Level of the bot"
            hideLabel
            value={level}
            choices={game.botLevels.map((each) => [each, `${capitalised(each)} bots`])}
            onChange={setLevel}
          />
        )}
        {canFill &&
          !view.pack &&
          !houseRulesIn(view.options) &&
          view.invited.length === 0 &&
          !isDaily({ ...view, game }) && <FillFromQueue code={view.code} game={game.id} />}
        {isSeated && !fromQueue && (
          <Button quiet onClick={() => session.tryRequest("stand", {})}>
            Stand up
          </Button>
        )}
      </div>
      <div class="players-watching">
        <WatcherList />
      </div>
    </section>
  );
}
