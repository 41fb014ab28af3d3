import event from "~icons/game-icons/card-draw";
import arrival from "~icons/game-icons/claw-slashes";
import overrun from "~icons/game-icons/death-skull";
import mission from "~icons/game-icons/footprint";
import { threatOf } from "../../../../shared/games/horror/rules/horde/threat.ts";
import { hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import {
  type DreadStep,
  dreadOfRound,
  stepsAhead,
  trackOf,
} from "../../../../shared/games/horror/rules/world/dread.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { splitBefore, times } from "../../../../shared/util/collections.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import type { ControlsProps } from "../controls/controls.ts";
import { GlossaryTerm } from "./terms.tsx";
import "./dread-track.css";

const STEP_ICONS: Record<DreadStep["kind"], string> = { arrival, event, mission, overrun };

/** The spaces begin just behind the marker. These are more than the widest screen holds. */
const SPACES = { behind: 1, most: 64 };

/** The steps ahead, those at one level as one: "Event + Shape". */
function levelsAhead(table: Table): DreadStep[] {
  return splitBefore(stepsAhead(table), (step, first) => step.at !== first.at).map((steps) => ({
    ...steps[0],
    label: steps.map(({ label }) => label).join(" + "),
  }));
}

/** Rule 50. It keeps pace with the board, and shows what the offer being previewed would add. */
export function DreadTrack({ controls }: ControlsProps) {
  const table = controls.clip.value?.after ?? controls.session.table.value;
  const track = trackOf(table);
  if (!track) return null;
  const levels = levelsAhead(table);
  const [next] = levels;
  const adding = (controls.highlighted.value ?? controls.pointed.value)?.dread ?? 0;
  const nextRound = dreadOfRound(table, table.round + 1);
  const first = Math.max(0, table.dread - SPACES.behind);
  const stateOf = (level: number) => {
    const ahead = level - table.dread;
    if (ahead <= 0) return ahead < 0 ? "passed" : "now";
    if (ahead <= adding) return "adding";
    return ahead <= adding + nextRound ? "next" : undefined;
  };
  return (
    <section class="dread" aria-label="Dread">
      <GlossaryTerm term="dread">
        Dread <b>{table.dread}</b>/{track.overrunAt}
      </GlossaryTerm>
      <div
        class="dread-bar"
        aria-hidden="true"
        style={{ "--filled": `${(100 * table.dread) / track.overrunAt}%` }}
      >
        {times(Math.min(SPACES.most, track.overrunAt - first + 1), (index) => {
          const level = first + index;
          const step = levels.find(({ at }) => at === level);
          return (
            <span
              key={level}
              class="dread-space"
              data-state={stateOf(level)}
              data-kind={step?.kind}
              data-level={step ? undefined : level}
              title={step && `${level}: ${step.label}`}
            >
              {step && <Icon svg={STEP_ICONS[step.kind]} />}
            </span>
          );
        })}
      </div>
      <p class="dread-next">
        {table.winner ? null : table.dread >= track.overrunAt ? (
          <b class="warning">Overrun as this round ends</b>
        ) : (
          <>
            <b>
              {next?.label} at {next?.at}
            </b>{" "}
            <span>+{nextRound} next round</span>
          </>
        )}
      </p>
      {table.content.rules.threat && hordePlayer(table) !== undefined && (
        <GlossaryTerm term="threat">
          Threat <b>{threatOf(table)}</b>
        </GlossaryTerm>
      )}
    </section>
  );
}
