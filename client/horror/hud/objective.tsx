import check from "~icons/game-icons/check-mark";
import type { Table } from "../../../shared/horror/table.ts";
import { Icon } from "../../ui/icon.tsx";
import { goalsOf } from "../play/guidance.ts";

/** What the survivors are after. */
export function Objective({ table }: { readonly table: Table }) {
  const goals = goalsOf(table);
  const next = goals.find((goal) => !goal.done);
  return (
    <section class="objective" aria-label="Objective">
      <p class="eyebrow">
        Round {table.round} · {table.packLeft} {table.packLeft === 1 ? "tile" : "tiles"} left
      </p>
      <ol class="goals">
        {goals.map((goal, index) => (
          <li key={goal.text} class={goal.done ? "done" : ""} aria-current={goal === next && "step"}>
            <span class="goal-mark">{goal.done ? <Icon svg={check} label="Done" /> : index + 1}</span>
            {goal.text}
          </li>
        ))}
      </ol>
    </section>
  );
}
