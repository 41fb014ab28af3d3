import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { hive } from "../../../shared/hive/game.ts";
import { type Gang, SPYRE_CLAIM } from "../../../shared/hive/gang.ts";
import type { Hive } from "../../../shared/hive/types.ts";
import type { LineupProps } from "../../game-view.ts";
import { SavedLineups } from "../../net/saved-lineups.ts";
import { teamColour } from "../looks.ts";
import { Brought } from "./brought.tsx";
import { Builder } from "./builder.tsx";
import { type Draft, NEW_DRAFT, recallDraft, rememberDraft } from "./draft.ts";
import { Shelf } from "./shelf.tsx";
import "./lineup.css";

export function Lineup({ options, seats, mySeat, lineup, onChange }: LineupProps<Hive>) {
  const isSeated = mySeat !== undefined;
  const saved = useMemo(() => new SavedLineups(hive), []);
  useEffect(() => {
    if (isSeated) saved.load();
  }, [saved, isSeated]);

  const [draft, setDraft] = useState(recallDraft);
  const [task, setTask] = useState<"choose" | "build" | "paste">(draft ? "build" : "choose");
  const heading = useRef<HTMLHeadingElement>(null);
  const isChoosing = task === "choose" || !isSeated;

  const rival = seats.find(({ claims }, seat) => seat !== mySeat && claims.includes(SPYRE_CLAIM));
  const spyreTaken = rival && `${rival.name} has the Spyre Hunt Team, and a match has only one.`;

  function changeDraft(changed: Draft | undefined) {
    setDraft(changed);
    rememberDraft(changed);
  }

  function edit(gang: Gang) {
    changeDraft({ gang, list: "" });
    setTask("build");
  }

  // A gang may come from a table that let it Infiltrate.
  const bring = (gang: Gang) => onChange({ ...gang, infiltrates: gang.infiltrates && options.infiltration });

  /** The button that was pressed is about to go, and on a phone it may be far down the page. */
  function leaving<Given extends unknown[], Result>(run: (...given: Given) => Result) {
    return (...given: Given) => {
      heading.current?.focus();
      return run(...given);
    };
  }

  const choose = leaving(bring);

  async function finish(gang: Gang) {
    if (!(await choose(gang))) return;
    changeDraft(undefined);
    setTask("choose");
    await saved.save(gang.name, gang);
  }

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
            <button type="button" class="button" onClick={() => setTask(isChoosing ? "build" : "choose")}>
              {isChoosing ? "Build a gang" : "Back"}
            </button>
            <button
              type="button"
              class="button"
              aria-expanded={task === "paste"}
              onClick={() => setTask(task === "paste" ? "build" : "paste")}
            >
              Paste a list
            </button>
          </>
        )}
      </div>
      {saved.refusal.value && (
        <p class="fault" role="alert">
          Your saved gangs are unchanged. {saved.refusal.value.message}
        </p>
      )}
      {!isChoosing ? (
        <Builder
          draft={draft ?? NEW_DRAFT}
          options={options}
          spyreTaken={spyreTaken}
          savedNames={saved.all.value.map(({ name }) => name)}
          isPasting={task === "paste"}
          onChange={changeDraft}
          onRead={leaving(() => setTask("build"))}
          onFinish={finish}
        />
      ) : lineup ? (
        <Brought
          gang={lineup}
          options={options}
          onChange={bring}
          onEdit={leaving(() => edit(lineup))}
          onTakeBack={leaving(() => onChange(undefined))}
        />
      ) : (
        <Shelf
          saved={saved.all.value}
          spyreTaken={spyreTaken}
          onBring={isSeated ? choose : undefined}
          onDelete={leaving((name: string) => saved.delete(name))}
        />
      )}
    </section>
  );
}
