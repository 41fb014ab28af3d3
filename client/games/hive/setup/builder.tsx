import { useState } from "preact/hooks";
import { type Gang, gangValidator, isSpyreTeam } from "../../../../shared/games/hive/content/gang.ts";
import type { Options } from "../../../../shared/games/hive/content/options.ts";
import { MAX_SAVED_LINEUPS, normalizeText } from "../../../../shared/protocol/players.ts";
import { RefusalText } from "../../../ui/display/rule-link.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { checkDraft, type Draft, NEW_DRAFT, withKind } from "./draft.ts";
import { GangEditor } from "./gang-editor.tsx";
import { CleanList, PasteList } from "./lists.tsx";
import { InfiltrateSwitch } from "./parts.tsx";
import "./builder.css";

interface BuilderProps {
  readonly draft: Draft;
  readonly options: Options;
  readonly spyreTaken: string | undefined;
  readonly savedNames: readonly string[];
  readonly isPasting: boolean;
  readonly onChange: (draft: Draft) => void;
  /** Puts another gang in the place of the draft's. */
  readonly onReplace: (gang: Gang) => void;
  readonly onFinish: (gang: Gang) => void;
}

export function Builder(props: BuilderProps) {
  const { draft, options, spyreTaken, savedNames, isPasting, onChange, onReplace, onFinish } = props;
  const { gang } = draft;
  const [isCopying, setCopying] = useState(false);
  const changeGang = (gang: Gang) => onChange({ ...draft, gang });

  if (isPasting) {
    return (
      <PasteList
        list={draft.list}
        onType={(list) => onChange({ ...draft, list })}
        onRead={({ name = gang.name, members }) => onReplace({ ...gang, name, members })}
      />
    );
  }

  const problem = checkDraft(gang);
  const taken = isSpyreTeam(gang.members) ? spyreTaken : undefined;
  const saving = whatSavingDoes(gang.name, savedNames);
  return (
    <div class="panel column gang-builder">
      <GangEditor
        gang={gang}
        spyreTaken={spyreTaken}
        onChange={changeGang}
        onKind={(asSpyrers) => onChange(withKind(draft, asSpyrers))}
      />
      <InfiltrateSwitch gang={gang} options={options} onChange={changeGang} />
      <div class="wrapping-row builder-foot">
        <p id="gang-status" class={problem || taken ? "error-text" : "hint"} role="status">
          {problem ? <RefusalText refusal={problem} /> : (taken ?? saving)}
        </p>
        <Button quiet onClick={() => onReplace(NEW_DRAFT.gang)}>
          Start again
        </Button>
        <Button disabled={problem !== undefined} onClick={() => setCopying(true)}>
          Copy as text
        </Button>
        <Button
          primary
          aria-describedby="gang-status"
          disabled={problem !== undefined || taken !== undefined}
          onClick={() => onFinish(gang)}
        >
          Bring this gang
        </Button>
      </div>
      {isCopying && <CleanList gang={gangValidator.parse(gang)} onClose={() => setCopying(false)} />}
    </div>
  );
}

function whatSavingDoes(name: string, savedNames: readonly string[]): string {
  if (savedNames.includes(normalizeText(name))) return "It will replace your saved gang of this name.";
  if (savedNames.length < MAX_SAVED_LINEUPS) return "It will be saved for next time.";
  return `It will not be saved, as you have ${MAX_SAVED_LINEUPS} saved gangs already. It will stay as your draft.`;
}
