import check from "~icons/game-icons/check-mark";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { BoardSession } from "../../../board/game-view.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { Term } from "../../../ui/display/term.tsx";
import { goalsOf, roundLine } from "../controls/goals.ts";
import { GlossaryTerm } from "./terms.tsx";

/** What this player is after. A spectator sees the survivors' goals. */
export function Objective({ session }: { readonly session: BoardSession<Horror> }) {
  const table = session.table.value;
  const goals = goalsOf(table, session.mySeat.value);
  const next = goals.find((goal) => !goal.done);
  return (
    <section class="objective" aria-label="Objective">
      <p class="eyebrow">
        <GlossaryTerm term="round">{roundLine(table)}</GlossaryTerm>
      </p>
      <ol class="goals">
        {goals.map((goal, index) => (
          <li key={goal.text} class={goal.done ? "done" : ""} aria-current={goal === next && "step"}>
            {(goal.done || goals.length > 1) && (
              <span class="goal-mark">{goal.done ? <Icon svg={check} label="Done" /> : index + 1}</span>
            )}
            <Term meaning={table.content.mission.goal} rule={table.content.mission.rule}>
              {goal.text}
            </Term>
          </li>
        ))}
      </ol>
    </section>
  );
}
