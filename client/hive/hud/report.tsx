import { useRef, useState } from "preact/hooks";
import scroll from "~icons/game-icons/scroll-unfurled";
import { times } from "../../../shared/collections.ts";
import { dayReport, formatReport, type ReportFormat } from "../../../shared/hive/report.ts";
import type { Hive } from "../../../shared/hive/types.ts";
import { Tool } from "../../board/hud/top-bar.tsx";
import type { BoardSession } from "../../game-view.ts";
import { copyFrom } from "../../ui/copy.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useLogFrom } from "./log-from.ts";
import "./report.css";

interface ReportProps {
  readonly session: BoardSession<Hive>;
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
  const [day, setDay] = useState(table.day);
  const isWhole = useLogFrom(session.log, day);
  const report = dayReport(table, session.log.actions.value, day);
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ readonly copied: boolean; readonly name: string }>();

  async function copy(format: ReportFormat, name: string) {
    if (!field.current) return;
    field.current.value = formatReport(report, format);
    setOutcome({ copied: await copyFrom(field.current), name });
  }

  return (
    <div class="report">
      <h2>{report.title}</h2>
      <div class="report-tools">
        <select
          class="input"
          aria-label="Day"
          value={day}
          onChange={({ currentTarget }) => setDay(Number(currentTarget.value))}
        >
          {times(table.day + 1, (past) => (
            <option key={past} value={past}>
              {past === 0 ? "Deployment" : `Day ${past}`}
            </option>
          ))}
        </select>
        {FORMATS.map(([format, name]) => (
          <button
            key={format}
            type="button"
            class="button"
            disabled={!isWhole}
            onClick={() => copy(format, name)}
          >
            Copy as {name}
          </button>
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
        rows={5}
        aria-label="The text to paste"
      />
      <ol class="report-lines">
        {(isWhole ? report.lines : ["Fetching that day."]).map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ol>
      <h3 class="eyebrow">{report.boardTitle}</h3>
      <dl>
        {report.board.map(({ name, contents }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{contents.join("\n") || "Empty"}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
