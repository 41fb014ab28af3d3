import { pluralize } from "../../../../../shared/util/text.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { MATCHES, type Run } from "./bots/run.ts";
import { describePlan } from "./results/summary.ts";
import { useTrial } from "./trial.ts";

/** The heading of the bots' results, with the button that starts or stops them. */
export function RunBar({ mission }: { readonly mission: string }) {
  const trial = useTrial();
  const { latest: run, previous } = trial.runsOf(mission) ?? {};
  const setup = trial.setupOf(mission);
  const next = setup && describePlan({ difficulty: trial.difficulty.value, survivors: setup.party.length });
  const status = run?.status.value;
  return (
    <div class="panel run-bar">
      <div>
        <h2 id="trial-bots">Is it fair?</h2>
        <p class="soft" role="status">
          {run ? describeStatus(run) : "Bots play it in this browser, and you can go on editing meanwhile."}
        </p>
        {previous && (
          <p class="hint">
            The last run had {pluralize(previous.reports.value.length, "match", "matches")}, with{" "}
            {describePlan(previous.plan)}.
          </p>
        )}
      </div>
      {run?.isRunning ? (
        <Button onClick={() => run.stop()}>Stop</Button>
      ) : (
        <Button primary disabled={!setup} onClick={() => trial.runBots(mission)}>
          <span>
            Have bots play {MATCHES} matches <small>{next}</small>
          </span>
        </Button>
      )}
      {run?.isRunning && (
        <label class="run-progress">
          <progress max={MATCHES} value={run.reports.value.length} />
          {run.reports.value.length} of {MATCHES} matches
        </label>
      )}
      {status?.type === "failed" && (
        <p class="run-warning" role="alert">
          {status.message}
        </p>
      )}
      {run && trial.hasChangedSince(run.plan.pack) && (
        <p class="run-warning">The draft has changed since this run began. Run it again to compare.</p>
      )}
    </div>
  );
}

/** It does not change with each match, as a screen reader reads it out. */
function describeStatus({ plan, status: { value: status }, reports }: Run): string {
  const what = describePlan(plan);
  if (status.type === "running") return `Bots are playing, with ${what}.`;
  const matches = pluralize(reports.value.length, "match", "matches");
  if (status.type !== "done") return `Stopped after ${matches}, with ${what}.`;
  return `Bots played ${matches} in ${pluralize(Math.ceil(status.seconds), "second")}, with ${what}.`;
}
