import { useEffect } from "preact/hooks";
import { DIFFICULTY_IDS } from "../../../../../shared/games/horror/content/rules.ts";
import { capitalised } from "../../../../../shared/util/text.ts";
import { preloadRenderer } from "../../../../board/viewport/load-renderer.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { Select } from "../../../../ui/forms/select.tsx";
import { describeFaults } from "../faults/fault-drawer.tsx";
import { PlaceList } from "../faults/place-list.tsx";
import { partySizesOf } from "./party.ts";
import { PartyPicker } from "./party-picker.tsx";
import { Placeholders, Results } from "./results/results.tsx";
import { RunBar } from "./run-bar.tsx";
import { useTrial } from "./trial.ts";
import "./trial-section.css";

interface MissionProps {
  readonly mission: string;
}

export function TrialSection({ mission }: MissionProps) {
  const trial = useTrial();
  const runs = trial.runsOf(mission);
  useEffect(preloadRenderer, []);
  return (
    <div class="trial">
      <PlayPanel mission={mission} />
      <section class="trial-bots" aria-labelledby="trial-bots">
        <RunBar mission={mission} />
        {runs ? <Results {...runs} /> : <Placeholders />}
      </section>
    </div>
  );
}

function PlayPanel({ mission }: MissionProps) {
  const trial = useTrial();
  const setup = trial.setupOf(mission);
  const match = trial.match.value;
  const table = match?.playtest.table.value;
  const canResume = match?.mission === mission && table && !match.playtest.game.result(table);
  const resume = canResume && (
    <Button
      primary
      onClick={() => {
        trial.isMatchShown.value = true;
      }}
    >
      Go on with your match
    </Button>
  );
  if (!setup) {
    return (
      <section class="panel trial-play trial-faults" aria-labelledby="trial-play">
        <h2 id="trial-play">{describeFaults(trial.faults.value.length)} to mend first</h2>
        <p class="soft">A pack with faults cannot be played. Choose one to go to it.</p>
        <PlaceList places={trial.faults.value} />
        {resume}
      </section>
    );
  }
  const { content, party } = setup;
  return (
    <section class="panel trial-play" aria-labelledby="trial-play">
      <h2 id="trial-play">Play it yourself</h2>
      <div class="trial-options">
        <Select
          label="Difficulty"
          value={trial.difficulty.value}
          choices={DIFFICULTY_IDS.map((id) => [id, capitalised(id)])}
          onChange={(difficulty) => {
            trial.difficulty.value = difficulty;
          }}
        />
        <Select
          label="Survivors"
          value={party.length}
          choices={partySizesOf(content).map((size) => [size, String(size)])}
          onChange={(size) => {
            trial.partySize.value = size;
          }}
        />
      </div>
      <PartyPicker
        content={content}
        party={party}
        onChange={(chosen) => {
          trial.chosenParty.value = chosen;
        }}
      />
      <div class="trial-actions">
        {resume}
        <Button primary={!resume} onClick={() => trial.play(mission)}>
          {resume ? "Start again" : "Play now"}
        </Button>
      </div>
    </section>
  );
}
