import { useSignal } from "@preact/signals";
import check from "~icons/game-icons/check-mark";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import type { BoardSession } from "../../../board/game-view.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { Term } from "../../../ui/display/term.tsx";
import { useKey } from "../../../ui/input/keys.ts";
import { goalsOf, nextOf, roundLine } from "../controls/goals.ts";
import { MissionDialog } from "./mission.tsx";
import { GlossaryTerm } from "./terms.tsx";

interface ObjectiveProps {
  readonly session: BoardSession<Horror>;
}

/** What this player is after. A spectator sees the survivors' goals. */
export function Objective({ session }: ObjectiveProps) {
  const table = session.table.value;
  const { briefing, objectives } = table.content.mission;
  return (
    <section class="objective" aria-label="Objective">
      <p class="eyebrow">
        <GlossaryTerm term="round">{roundLine(table)}</GlossaryTerm>
      </p>
      {briefing.length > 0 || objectives.length > 1 ? (
        <NextGoal session={session} />
      ) : (
        <Steps session={session} />
      )}
    </section>
  );
}

/** All of a plain mission. */
function Steps({ session }: ObjectiveProps) {
  const table = session.table.value;
  const { goal: meaning, rule } = table.content.mission;
  const goals = goalsOf(table, session.mySeat.value);
  return (
    <ol class="goals">
      {goals.map((goal, index) => (
        <li key={goal.text} class={goal.done ? "done" : ""} aria-current={goal.isOpen && "step"}>
          {(goal.done || goals.length > 1) && (
            <span class="goal-mark">{goal.done ? <Icon svg={check} label="Done" /> : index + 1}</span>
          )}
          <Term meaning={meaning} rule={rule}>
            {goal.text}
          </Term>
        </li>
      ))}
    </ol>
  );
}

/** The next objective of a mission that has more to say, and its hint. It opens the rest. */
function NextGoal({ session }: ObjectiveProps) {
  const [table, seat] = [session.table.value, session.mySeat.value];
  const isOpened = useSignal(false);
  const show = (opened: boolean) => () => {
    isOpened.value = opened;
  };
  useKey("o", "Show the mission and its objectives", show(true));
  const open = goalsOf(table, seat).filter(({ isOpen }) => isOpen);
  const next = nextOf(open);
  return (
    <>
      <div class="next-step">
        <button type="button" class="term next-goal" aria-haspopup="dialog" onClick={show(true)}>
          {next?.text} {next?.note && `(${next.note})`}
        </button>
        <p class="next-hint soft">
          {next?.hint} {open.length > 1 && `${pluralize(open.length - 1, "more objective")}.`}
        </p>
      </div>
      {isOpened.value && <MissionDialog table={table} seat={seat} onClose={show(false)} />}
    </>
  );
}
