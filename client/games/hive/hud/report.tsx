import { useRef, useState } from "preact/hooks";
import scroll from "~icons/game-icons/scroll-unfurled";
import { dayName } from "../../../../shared/games/hive/describe.ts";
import {
  dayReport,
  formatReport,
  type Report,
  type ReportFormat,
  reportTitle,
} from "../../../../shared/games/hive/report.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { times } from "../../../../shared/util/collections.ts";
import type { BoardSession } from "../../../board/game-view.ts";
import { useFullLog } from "../../../board/hud/full-log.ts";
import { LogWait } from "../../../board/hud/log-wait.tsx";
import { Tool } from "../../../board/hud/top-bar.tsx";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { copyFrom } from "../../../ui/forms/copy-field.tsx";
import { Select } from "../../../ui/forms/select.tsx";
import "./report.css";

interface ReportProps {
  readonly session: BoardSession<Hive>;
}

interface Copy {
  readonly format: ReportFormat;
  readonly name: string;
  readonly text: string;
  /** Whether the browser allowed it. */
  readonly copied: boolean;
}

const FORMATS: readonly (readonly [ReportFormat, string])[] = [
  ["bbcode", "BBCode"],
  ["markdown", "Markdown"],
];

export function ReportButton({ session }: ReportProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool named label="Day's report" icon={scroll} onClick={() => setOpen(true)} />
      {open && (
        <Dialog label="The day's report" shape="drawer" onClose={() => setOpen(false)}>
          <DayReport session={session} />
        </Dialog>
      )}
    </>
  );
}

function DayReport({ session }: ReportProps) {
  const table = session.table.value;
  const [chosenDay, setDay] = useState(table.day);
  // A spectator's rewind can take the table back past the chosen day.
  const day = Math.min(chosenDay, table.day);
  const report = useFullLog(session.log) ? dayReport(table, session.log.actions.value, day) : undefined;
  const field = useRef<HTMLTextAreaElement>(null);
  const [lastCopy, setLastCopy] = useState<Copy>();
  // Another day, or another action on this one, makes the copy out of date.
  const outcome =
    report && lastCopy && lastCopy.text === formatReport(report, lastCopy.format) ? lastCopy : undefined;

  async function copy(format: ReportFormat, name: string) {
    if (!report || !field.current) return;
    const text = formatReport(report, format);
    field.current.value = text;
    setLastCopy({ format, name, text, copied: await copyFrom(field.current) });
  }

  return (
    <div class="report">
      <h2>{reportTitle(day)}</h2>
      <div class="report-tools">
        <Select
          label="Day"
          hideLabel
          value={day}
          choices={times(table.day + 1, (past) => [past, dayName(past)])}
          onChange={setDay}
        />
        {FORMATS.map(([format, name]) => (
          <Button key={format} disabled={!report} onClick={() => copy(format, name)}>
            Copy as {name}
          </Button>
        ))}
      </div>
      <p class="soft" role="status">
        {outcome &&
          (outcome.copied
            ? `Copied as ${outcome.name}, with the board.`
            : "The text is selected: copy it from there.")}
      </p>
      <textarea
        ref={field}
        class={outcome ? "input" : "visually-hidden"}
        tabIndex={outcome ? 0 : -1}
        readOnly
        value={outcome?.text ?? ""}
        rows={5}
        aria-label="The text to paste"
      />
      {report ? (
        <ReportBody report={report} />
      ) : (
        <p>
          <LogWait log={session.log} fetching="Fetching that day." failed="That day did not load." />
        </p>
      )}
    </div>
  );
}

function ReportBody({ report: { lines, boardTitle, board } }: { readonly report: Report }) {
  return (
    <>
      <ol class="report-lines">
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ol>
      <h3 class="eyebrow">{boardTitle}</h3>
      <dl>
        {board.map(({ name, contents }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{contents.join("\n") || "Empty"}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
