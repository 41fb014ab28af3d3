import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Gang, isSpyreTeam, SPYRE_CLAIM } from "../../../../shared/games/hive/content/gang.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import type { LineupProps } from "../../../board/game-view.ts";
import { SavedLineups } from "../../../net/saved-lineups.ts";
import { readStorage, writeStorage } from "../../../platform/storage.ts";
import { Confirm } from "../../../ui/dialogs/confirm.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { teamColour } from "../art/theme.ts";
import { Builder } from "./builder.tsx";
import { ChosenGang } from "./chosen-gang.tsx";
import { checkDraft, hasUnsavedWork, NEW_DRAFT, useDraft } from "./draft.ts";
import { GangPicker } from "./gang-picker.tsx";
import { SeatContext } from "./parts.tsx";
import "./lineup.css";

type Task = "choose" | "build" | "paste";

/** Whether the builder was left open in this match, as before a reload. */
function wasBuildingHere(): boolean {
  return readStorage("draft.hive.openAt") === location.pathname;
}

/**
 * A seat that has a gang always shows it. Opening the builder takes the gang back, so the room cannot start
 * with one gang while another is on screen.
 */
export function Lineup({ options, seats, mySeat, lineup, isLastCall, onChange }: LineupProps<Hive>) {
  const isSeated = mySeat !== undefined;
  const saved = useMemo(() => new SavedLineups(hive), []);
  useEffect(() => {
    if (isSeated) saved.load();
  }, [saved, isSeated]);

  const [draft, changeDraft] = useDraft();
  const [task, setTask] = useState<Task>(() => (wasBuildingHere() ? "build" : "choose"));
  /** The gang that opening the builder took back. */
  const [withdrawn, setWithdrawn] = useState<Gang>();
  /** A gang that replaces the draft if the player agrees. */
  const [replacement, setReplacement] = useState<Gang>();
  const heading = useRef<HTMLHeadingElement>(null);
  const isBuilding = task !== "choose" && isSeated && !lineup;

  const rival = seats.find(({ claims }, seat) => seat !== mySeat && claims.includes(SPYRE_CLAIM));
  const spyreTaken = rival && `${rival.name} has the Spyre Hunt Team, and a match has only one.`;
  const savedGangs = saved.all.value.map((each) => each.lineup);
  const hasDraft = hasUnsavedWork(draft, savedGangs);

  // A gang may have been saved in a match that let it Infiltrate.
  const bring = (gang: Gang) => onChange({ ...gang, infiltrates: gang.infiltrates && options.infiltration });

  // Otherwise the room would choose a ready-made gang for a player who is still building.
  useEffect(() => {
    if (!isLastCall || !isBuilding) return;
    const isTaken = spyreTaken !== undefined && isSpyreTeam(draft.gang.members);
    const gang = task === "build" && !checkDraft(draft.gang) && !isTaken ? draft.gang : withdrawn;
    if (gang) bring(gang);
  }, [isLastCall]);

  function show(next: Task) {
    setTask(next);
    writeStorage("draft.hive.openAt", next === "choose" ? "" : location.pathname);
    if (next === "choose") setWithdrawn(undefined);
    else if (lineup) {
      setWithdrawn(lineup);
      onChange(undefined);
    }
  }

  /** Moves the focus to the heading first, because `run` removes the pressed button. */
  function withHeadingFocus<Given extends unknown[], Result>(run: (...given: Given) => Result) {
    return (...given: Given) => {
      heading.current?.focus();
      return run(...given);
    };
  }

  const edit = withHeadingFocus((gang: Gang) => {
    changeDraft({ gang, list: draft.list });
    show("build");
  });

  function editOrAsk(gang: Gang) {
    if (hasUnsavedWork(draft, [...savedGangs, gang])) setReplacement(gang);
    else edit(gang);
  }

  function open(next: Task) {
    if (!isBuilding && !hasDraft) changeDraft({ ...NEW_DRAFT, list: draft.list });
    show(next);
  }

  function goBack() {
    if (withdrawn) bring(withdrawn);
    show("choose");
  }

  function takeBack() {
    onChange(undefined);
    show("choose");
  }

  async function finish(gang: Gang) {
    if (!(await bring(gang))) return;
    show("choose");
    // A gang that could not be saved stays as the draft, as does one that is being edited again.
    if ((await saved.save(gang.name, gang)) && !wasBuildingHere()) changeDraft(NEW_DRAFT);
  }

  const backLabel = withdrawn ? "Back to my gang" : "Back";
  const buildLabel = hasDraft ? "Continue your draft" : "Build a gang";
  return (
    <section
      class="column gang-lineup"
      aria-labelledby="your-gang"
      style={{ "--colour": teamColour(mySeat ?? 0) }}
    >
      <div class="wrapping-row">
        <h2 id="your-gang" ref={heading} tabIndex={-1}>
          {isSeated ? "Your gang" : "Sit down to bring a gang"}
        </h2>
        {isSeated && (
          <>
            <Button onClick={isBuilding ? goBack : () => open("build")}>
              {isBuilding ? backLabel : buildLabel}
            </Button>
            <Button
              aria-expanded={isBuilding && task === "paste"}
              onClick={() => open(isBuilding && task === "paste" ? "build" : "paste")}
            >
              Paste a list
            </Button>
          </>
        )}
      </div>
      {saved.refusal.value && (
        <p class="error-text" role="alert">
          Your saved gangs are unchanged. {saved.refusal.value.message}
        </p>
      )}
      <SeatContext.Provider value={mySeat}>
        {isBuilding ? (
          <Builder
            draft={draft}
            options={options}
            spyreTaken={spyreTaken}
            savedNames={saved.all.value.map(({ name }) => name)}
            isPasting={task === "paste"}
            onChange={changeDraft}
            onReplace={editOrAsk}
            onFinish={withHeadingFocus(finish)}
          />
        ) : lineup ? (
          <ChosenGang
            gang={lineup}
            options={options}
            onChange={bring}
            onEdit={() => editOrAsk(lineup)}
            onTakeBack={withHeadingFocus(takeBack)}
          />
        ) : (
          <GangPicker
            saved={saved.all.value}
            spyreTaken={spyreTaken}
            onBring={isSeated ? withHeadingFocus(bring) : undefined}
            onDelete={withHeadingFocus((name: string) => saved.delete(name))}
          />
        )}
      </SeatContext.Provider>
      {replacement && (
        <Confirm
          question="Discard your draft?"
          no="Keep it"
          yes="Discard it"
          onYes={() => edit(replacement)}
          onClose={() => setReplacement(undefined)}
        >
          Your work on “<bdi>{draft.gang.name}</bdi>” is not saved, and would be lost.
        </Confirm>
      )}
    </section>
  );
}
