import type { ReadonlySignal } from "@preact/signals";
import { Fragment } from "preact";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import { withoutUndone } from "../../../shared/engine/history.ts";
import type { BoardLog } from "../../board/game-view.ts";
import type { Absence } from "../../net/match-session.ts";
import { ActionLines, Line, OlderLines, stepThroughLines } from "./log-lines.tsx";
import "./log-panel.css";

interface LogPanelProps {
  readonly game: Game;
  readonly log: BoardLog<GameTypes>;
  readonly table: ReadonlySignal<GameTypes["table"]>;
  /** Its start is marked. */
  readonly absence?: ReadonlySignal<Absence | undefined>;
}

/** What was taken back is dropped, and a line says so. */
export function LogPanel({ game, log, table, absence }: LogPanelProps) {
  const actions = log.actions.value;
  const stands = new Set(withoutUndone(actions));
  const lacksLines = actions.length > 0 ? log.hasOlder.value : log.hasFailed?.value;
  const leftAt = absence?.value?.leftAt;
  return (
    <section
      class="log-panel"
      role="log"
      aria-label="Match log"
      // `narrate` announces a summary instead.
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
      tabIndex={0}
      onKeyDown={stepThroughLines}
    >
      <ol class="log-lines">
        {lacksLines && <OlderLines key={`before ${actions[0]?.version}`} log={log} />}
        {actions.map((action) => (
          <Fragment key={action.version}>
            {action.version - 1 === leftAt && <li class="log-mark">Since you left</li>}
            {stands.has(action) && <ActionLines game={game} action={action} table={table} />}
            {action.undo && <Line line={{ text: "An action is taken back.", tone: "minor" }} />}
          </Fragment>
        ))}
      </ol>
    </section>
  );
}
