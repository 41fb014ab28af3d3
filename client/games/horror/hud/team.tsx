import { hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { itemCard, itemThat } from "../../../../shared/games/horror/state/inventory.ts";
import { monstersOf, survivorProfile } from "../../../../shared/games/horror/state/models.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import type { BoardSeat } from "../../../board/game-view.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { PlayerName } from "../../../ui/display/player-name.tsx";
import { appearanceOf, HORDE_APPEARANCE, iconOf } from "../art/theme.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { fateOf } from "../controls/goals.ts";
import { Pips, Portrait } from "./portrait.tsx";

export function Team({ controls }: ControlsProps) {
  const {
    seats,
    table: { value: table },
  } = controls.session;
  const hordeSeat = hordePlayer(table);
  return (
    <ul class="team" aria-label="Survivors">
      {table.survivors.map((survivor) => {
        const { id, seat } = survivor;
        const { name, wounds } = survivorProfile(table, id);
        const model = table.models[id];
        const key = itemThat(table, id, "opensLocks");
        return (
          <li key={id}>
            <button
              type="button"
              class="teammate"
              disabled={!model}
              aria-pressed={controls.selected.value?.id === id}
              onClick={() => controls.inspect(id)}
            >
              <Portrait appearance={appearanceOf(table.content, id)} />
              <b>
                {name}{" "}
                <span class="key-card">
                  {key && <Icon svg={iconOf(itemCard(table, key.kind))} label="has the key card" />}
                </span>
              </b>
              <Player seat={seats.value[seat]} />
              {model ? (
                <Pips kind="wounds" left={wounds - model.wounds} most={wounds} />
              ) : (
                <span>{fateOf(table, survivor).text}</span>
              )}
            </button>
          </li>
        );
      })}
      {hordeSeat !== undefined && (
        <li class="teammate">
          <Portrait appearance={HORDE_APPEARANCE} />
          <b>The Horde</b>
          <Player seat={seats.value[hordeSeat]} />
          <span>{pluralize(monstersOf(table).length, "monster")}</span>
        </li>
      )}
    </ul>
  );
}

function Player({ seat }: { readonly seat: BoardSeat | undefined }) {
  return (
    <span class="teammate-player soft">
      {seat && <PlayerName name={seat.name} />}
      {seat?.online === false && " (away)"}
    </span>
  );
}
