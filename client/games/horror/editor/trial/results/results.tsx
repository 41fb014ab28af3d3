import { pluralize } from "../../../../../../shared/util/text.ts";
import { wordsOf } from "../../draft/names.ts";
import type { Run } from "../bots/run.ts";
import { CountTable, Histogram, Ranges } from "./charts.tsx";
import { Falls } from "./falls.tsx";
import { OUR_WIN_RATES, type Range, type Summary, summaryOf, verdictOn } from "./summary.ts";
import "./results.css";

interface ResultsProps {
  readonly latest: Run;
  readonly previous: Run | undefined;
}

interface PartProps extends ResultsProps {
  readonly now: Summary;
  readonly before: Summary | undefined;
}

/** It fills in as the latest run's matches end. */
export function Results({ latest, previous }: ResultsProps) {
  const reports = latest.reports.value;
  if (reports.length === 0) return <Placeholders />;
  const now = summaryOf(reports);
  const before = previous && summaryOf(previous.reports.value);
  const props = { latest, previous, now, before };
  const { mission, difficulty, survivors, seed } = latest.plan;
  return (
    <div class="results">
      <WinRate {...props} />
      <Length {...props} />
      <Losses {...props} />
      <Falls key={latest} run={latest} falls={now.falls} previous={before?.falls} />
      <p class="results-notes hint">
        Each party is drawn from all the pack's survivors. The pack's file gives the same results with{" "}
        <code>
          {`holdout simulate --pack FILE --scenario ${mission} --difficulty ${difficulty} --seats ${survivors} --seed ${seed}`}
        </code>
      </p>
    </div>
  );
}

const PARTS = {
  "Win rate": "How often bots win, beside our own missions.",
  Length: "How many rounds a match takes.",
  "Why they lost": "What ended each match, and at which objective.",
  "Where they fell": "A map of the squares where survivors went down.",
};

/** What a run will show. */
export function Placeholders() {
  return (
    <div class="results">
      {Object.entries(PARTS).map(([title, text]) => (
        <div key={title} class="panel results-placeholder">
          <h3 class="eyebrow">{title}</h3>
          <p class="soft">{text}</p>
        </div>
      ))}
    </div>
  );
}

function WinRate({ latest, now, before }: PartProps) {
  const { difficulty } = latest.plan;
  const { low, middle, high } = now.winRate;
  const describe = (range: Range) =>
    range.middle === undefined ? `${range.low} to ${range.high}%` : `${range.middle}%`;
  return (
    <section class="panel" aria-labelledby="results-wins">
      <h3 id="results-wins" class="eyebrow">
        Win rate
      </h3>
      <p class="results-figure">
        <b>{middle}%</b>{" "}
        <span class="soft">
          {now.won} of {now.played} won. The true rate is {low} to {high}%, with 95% confidence.
        </span>
      </p>
      <p class="results-verdict">{verdictOn(now, difficulty)}</p>
      <Ranges
        most={100}
        describe={describe}
        rows={[
          ["This run", now.winRate],
          ["Last run", before?.winRate],
          ["Our missions", OUR_WIN_RATES[difficulty]],
        ]}
      />
      <p class="hint">People play differently from bots, so try it with friends too.</p>
    </section>
  );
}

function Length({ now: { rounds, lengths, endless }, before }: PartProps) {
  return (
    <section class="panel" aria-labelledby="results-length">
      <h3 id="results-length" class="eyebrow">
        Length
      </h3>
      {rounds && (
        <>
          <p class="results-figure">
            <b>{pluralize(rounds.middle, "round")}</b>{" "}
            <span class="soft">
              The median. Eight matches in ten took from {rounds.low} to {rounds.high}.
            </span>
          </p>
          <Histogram values={lengths} />
          {before?.rounds && (
            <Ranges
              most={1.25 * Math.max(rounds.high, before.rounds.high)}
              describe={({ low, middle, high }) => `${middle} (${low} to ${high})`}
              rows={[
                ["This run", rounds],
                ["Last run", before.rounds],
              ]}
            />
          )}
        </>
      )}
      {endless > 0 && (
        <p class="run-warning">
          {pluralize(endless, "match", "matches")} never ended: the bots could neither win nor lose. A last
          round would end every match.
        </p>
      )}
    </section>
  );
}

function Losses({ latest, previous, now, before }: PartProps) {
  const objectives = [latest, previous].flatMap((run) => run?.plan.content.mission.objectives ?? []);
  const textOf = (id: string) => objectives.find((each) => each.id === id)?.text ?? wordsOf(id);
  return (
    <section class="panel results-losses" aria-labelledby="results-losses">
      <h3 id="results-losses" class="eyebrow">
        Why they lost
      </h3>
      {now.won === now.played && <p class="soft">No match was lost.</p>}
      <CountTable heading="How it ended" counts={now.defeats} previous={before?.defeats} />
      <CountTable heading="Stuck at" counts={now.stuckAt} previous={before?.stuckAt} nameOf={textOf} />
    </section>
  );
}
