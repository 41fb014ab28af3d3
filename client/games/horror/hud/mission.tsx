import { useSignal } from "@preact/signals";
import check from "~icons/game-icons/check-mark";
import { stepsAhead } from "../../../../shared/games/horror/rules/world/dread.ts";
import { budgetOf } from "../../../../shared/games/horror/state/ap.ts";
import { survivorsOf } from "../../../../shared/games/horror/state/models.ts";
import { seatOf } from "../../../../shared/games/horror/state/party.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { OverBoard } from "../../../board/hud/over-board.tsx";
import { CardDialog } from "../../../ui/dialogs/dialog.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { RuleLink } from "../../../ui/display/rule-link.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { useListener } from "../../../ui/hooks.ts";
import { iconOf } from "../art/theme.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { goalsOf, limitsOf } from "../controls/goals.ts";
import "./mission.css";

interface MissionDialogProps {
  readonly table: Table;
  readonly seat: number | undefined;
  readonly onClose: () => void;
}

/** The whole mission: its story, every objective, and all that would lose it. */
export function MissionDialog({ table, seat, onClose }: MissionDialogProps) {
  const { name, goal, briefing, rule } = table.content.mission;
  const steps = stepsAhead(table).filter(({ kind }) => kind !== "arrival");
  return (
    <CardDialog title={name} onClose={onClose}>
      <p class="mission-story">{briefing.join(" ")}</p>
      <p>
        {goal} <RuleLink rule={rule} />
      </p>
      <ol class="mission-goals" aria-label="Objectives">
        {goalsOf(table, seat).map(({ text, done, isOpen, note, hint }, index) => (
          <li key={text} class={done ? "done" : isOpen ? "open" : ""}>
            <span class="goal-mark">{done ? <Icon svg={check} label="Done" /> : index + 1}</span>
            <div>
              <b>{text}</b> {note && `(${note})`}
              <p class="soft">{done || isOpen ? hint : "Opens later."}</p>
            </div>
          </li>
        ))}
      </ol>
      <p>{limitsOf(table).join(" ")}</p>
      {steps.length > 0 && (
        <p class="soft">Dread brings: {steps.map(({ at, label }) => `${label} at ${at}`).join(", ")}.</p>
      )}
    </CardDialog>
  );
}

/** Whether one of the seat's survivors has spent AP this round, or is done. */
function hasBegun(table: Table, seat: number | undefined): boolean {
  return survivorsOf(table).some((model) => {
    const share = seatOf(table, model.id) === seat ? table.phase[model.id] : undefined;
    return share !== undefined && (share.isDone || share.ap < budgetOf(table, model));
  });
}

/** Over the board in the first round, until the player does anything. It is not modal, as teammates act meanwhile. */
export function Briefing({ controls }: ControlsProps) {
  const table = controls.session.table.value;
  const { mission } = table.content;
  const seat = controls.session.mySeat.value;
  const isRead = useSignal(hasBegun(table, seat));
  const close = () => {
    isRead.value = true;
  };
  useListener(
    window,
    "pointerdown",
    ({ target }) => {
      if (!(target instanceof Element && target.closest(".briefing"))) close();
    },
    { capture: true },
  );
  useListener(window, "keydown", ({ key }) => key === "Tab" || key === "Shift" || close());
  if (isRead.value || mission.briefing.length === 0 || table.round > 1 || table.winner) return null;
  return (
    <OverBoard>
      <section class="tip briefing" aria-label="Briefing">
        <h2>
          <Icon svg={iconOf(mission)} /> {mission.name}
        </h2>
        <Button primary onClick={close}>
          {seat === undefined ? "Close" : "Begin"}
        </Button>
        <p class="mission-story">{mission.briefing.join(" ")}</p>
        <p>
          <b>{mission.goal}</b> {limitsOf(table).join(" ")}
        </p>
      </section>
    </OverBoard>
  );
}
