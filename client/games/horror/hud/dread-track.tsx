import event from "~icons/game-icons/card-draw";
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
import { splitBefore } from "../../../../shared/util/collections.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import type { ControlsProps } from "../controls/controls.ts";
import { GlossaryTerm } from "./terms.tsx";
import "./dread-track.css";

/** An arrival is only a tick, as there are many. */
const STEP_ICONS: Partial<Record<DreadStep["kind"], string>> = { event, mission, overrun };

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
  const share = (level: number) => `${(100 * Math.min(level, track.overrunAt)) / track.overrunAt}%`;
  return (
    <section class="dread" aria-label="Dread">
      <GlossaryTerm term="dread">
        Dread <b>{table.dread}</b>/{track.overrunAt}
      </GlossaryTerm>
      <div class="dread-bar" aria-hidden="true">
        <i class="dread-adding" style={{ width: share(table.dread + adding) }} />
        <i class="dread-level" style={{ width: share(table.dread) }} />
        {levels.map(({ at, kind, label }) => {
          const icon = STEP_ICONS[kind];
          return (
            <span
              key={at}
              class="dread-step"
              data-kind={kind}
              title={`${at}: ${label}`}
              style={{ left: share(at) }}
            >
              {icon && <Icon svg={icon} />}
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
            <span>+{dreadOfRound(table, table.round + 1)} next round</span>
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
