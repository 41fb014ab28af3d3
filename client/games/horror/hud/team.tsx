import { threatOf } from "../../../../shared/games/horror/rules/horde/threat.ts";
import { hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { itemCard, itemThat } from "../../../../shared/games/horror/state/inventory.ts";
import { isDown, monstersOf, survivorProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Survivor } from "../../../../shared/games/horror/state/table.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import type { BoardSeat } from "../../../board/game-view.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { PlayerName } from "../../../ui/display/player-name.tsx";
import { HORDE_APPEARANCE, iconOf } from "../art/theme.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { fateOf } from "../controls/goals.ts";
import { planOfSurvivor } from "../controls/plans.ts";
import { downLine, loadsOf, readinessOf } from "../controls/status.ts";
import { BotOrders, orderName } from "./bot-orders.tsx";
import { ModelPortrait, Pips, Portrait } from "./portrait.tsx";

export function Team({ controls }: ControlsProps) {
  const {
    seats,
    table: { value: table },
  } = controls.session;
  const hordeSeat = hordePlayer(table);
  return (
    <>
      <ul class="team" aria-label="Survivors">
        {table.survivors.map((survivor) => (
          <li key={survivor.id}>
            <Teammate controls={controls} survivor={survivor} />
          </li>
        ))}
        {hordeSeat !== undefined && (
          <li class="teammate">
            <Portrait appearance={HORDE_APPEARANCE} />
            <span class="teammate-text">
              <span class="teammate-name">
                <b>The Horde</b>
                <Player seat={seats.value[hordeSeat]} />
                <span>{pluralize(monstersOf(table).length, "monster")}</span>
              </span>
              {table.content.rules.threat && (
                <span class="teammate-status soft">{threatOf(table)} Threat to spend</span>
              )}
            </span>
          </li>
        )}
      </ul>
      <BotOrders controls={controls} />
    </>
  );
}

function Teammate({ controls, survivor }: ControlsProps & { readonly survivor: Survivor }) {
  const {
    seats,
    table: { value: table },
  } = controls.session;
  const { id, seat } = survivor;
  const { name, wounds } = survivorProfile(table, id);
  const model = table.models[id];
  const key = itemThat(table, id, "opensLocks");
  const isLatest =
    table.survivors.findLast((each) => each.seat === seat && each.fate === "dead") === survivor;
  const due = isLatest ? table.replacements.find((each) => each.seat === seat) : undefined;
  return (
    <button
      type="button"
      class="teammate"
      disabled={!model}
      aria-pressed={controls.selected.value?.id === id}
      onClick={() => controls.play(id)}
    >
      <ModelPortrait table={table} id={id} />
      <span class="teammate-text">
        <span class="teammate-name">
          <b>
            {name}{" "}
            <span class="key-card">
              {key && (
                <Icon
                  svg={iconOf(itemCard(table, key.kind))}
                  label={`has the ${itemCard(table, key.kind).name.toLowerCase()}`}
                />
              )}
            </span>
          </b>
          <Player seat={seats.value[seat]} survivor={name} />
          {model ? (
            <Pips kind="wounds" left={wounds - model.wounds} most={wounds} />
          ) : (
            <span>{fateOf(table, survivor).text}</span>
          )}
        </span>
        {model && table.content.rules.actTogether && <Status controls={controls} model={model} seat={seat} />}
        {due && <span class="teammate-status soft">A new survivor comes in round {due.round}</span>}
      </span>
    </button>
  );
}

/** One line, whatever it says, so that the rows below stay in place. */
function Status({ controls, model, seat }: ControlsProps & { readonly model: Model; readonly seat: number }) {
  const {
    team,
    table: { value: table },
  } = controls.session;
  const plan = planOfSurvivor(table, model.id, team?.plans);
  const order = team?.orders.value[seat]?.order;
  const facts = [
    downLine(table, model),
    ...(isDown(model) ? [] : loadsOf(table, model.id)),
    model.holdsGround && "Holds ground",
    order && orderName(order),
  ];
  const tone = plan ? "teammate-plan" : isDown(model) ? "warning" : "soft";
  return (
    <span class="teammate-status">
      <b class={table.phase[model.id]?.isDone ? "teammate-done" : ""}>{readinessOf(table, model.id)}</b>{" "}
      <span class={tone}>{plan ?? facts.filter(Boolean).join(" · ")}</span>
    </span>
  );
}

/** A campaign's bot is named after its survivor, which need not be said twice. */
function Player({ seat, survivor }: { readonly seat: BoardSeat | undefined; readonly survivor?: string }) {
  const isNamesake = survivor !== undefined && seat?.bot && seat.name.startsWith(survivor);
  return (
    <span class="teammate-player soft">
      {seat && <PlayerName name={isNamesake ? "Bot" : seat.name} />}
      {seat?.online === false && " (away)"}
    </span>
  );
}
