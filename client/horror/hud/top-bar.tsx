import check from "~icons/game-icons/check-mark";
import claws from "~icons/game-icons/claw-slashes";
import recentre from "~icons/game-icons/convergence-target";
import fastForward from "~icons/game-icons/fast-forward-button";
import type { Table } from "../../../shared/horror/table.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Director } from "../director.ts";
import { goalsOf } from "../play/guidance.ts";

interface TopBarProps {
  readonly director: Director;
}

const FAST = 3;

/** Over the board: what the survivors are after, and the ways to look at it. */
export function TopBar({ director }: TopBarProps) {
  return (
    <div class="top-bar">
      <Objective table={director.controls.session.table.value} />
      <Tools director={director} />
    </div>
  );
}

function Objective({ table }: { readonly table: Table }) {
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

function Tools({ director: { controls, camera, timeline } }: TopBarProps) {
  const { showsHordeReach } = controls;
  const isFast = timeline.speed.value === FAST;
  const toggleReach = () => {
    showsHordeReach.value = !showsHordeReach.value;
  };
  const toggleSpeed = () => {
    timeline.speed.value = isFast ? 1 : FAST;
  };
  return (
    <div class="tools">
      <Tool named label="Horde's reach" icon={claws} pressed={showsHordeReach.value} onClick={toggleReach} />
      <Tool label="Fast animations" icon={fastForward} pressed={isFast} onClick={toggleSpeed} />
      <Tool label="Recentre" icon={recentre} onClick={() => camera.recentre()} />
    </div>
  );
}

interface ToolProps {
  readonly label: string;
  readonly icon: string;
  /** Whether its label is written out, where there is room. */
  readonly named?: boolean;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

function Tool({ label, icon, named, pressed, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon svg={icon} />
      {named && <span class="tool-label">{label}</span>}
    </button>
  );
}
