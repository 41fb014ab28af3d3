import { useState } from "preact/hooks";
import { checkTeam, type Gang, gangValidator, isSpyreTeam } from "../../../shared/hive/gang.ts";
import type { Options } from "../../../shared/hive/options.ts";
import { tidyName } from "../../../shared/names.ts";
import { type Refusal, refuse } from "../../../shared/refusal.ts";
import { RefusalText } from "../../ui/rule-link.tsx";
import { type Draft, NEW_DRAFT } from "./draft.ts";
import { GangEditor } from "./gang-editor.tsx";
import { CleanList, PasteList } from "./lists.tsx";
import { faultOf, InfiltrateSwitch } from "./parts.tsx";
import "./builder.css";

interface BuilderProps {
  readonly draft: Draft;
  readonly options: Options;
  readonly spyreTaken: string | undefined;
  readonly savedNames: readonly string[];
  readonly isPasting: boolean;
  readonly onChange: (draft: Draft) => void;
  readonly onRead: () => void;
  readonly onFinish: (gang: Gang) => void;
}

export function Builder(props: BuilderProps) {
  const { draft, options, spyreTaken, savedNames, isPasting, onChange, onRead, onFinish } = props;
  const { gang } = draft;
  const [isCopying, setCopying] = useState(false);
  const changeGang = (gang: Gang) => onChange({ ...draft, gang });

  if (isPasting) {
    return (
      <PasteList
        list={draft.list}
        onType={(list) => onChange({ ...draft, list })}
        onRead={({ name = gang.name, members }) => {
          changeGang({ ...gang, name, members });
          onRead();
        }}
      />
    );
  }

  const fault = checkNames(gang) ?? checkTeam(gang.members);
  const taken = isSpyreTeam(gang.members) ? spyreTaken : undefined;
  const saving = savedNames.includes(tidyName(gang.name))
    ? "It will replace your saved gang of this name."
    : "It will be saved for next time.";
  return (
    <div class="panel column gang-builder">
      <GangEditor gang={gang} spyreTaken={spyreTaken} onChange={changeGang} />
      <InfiltrateSwitch gang={gang} options={options} onChange={changeGang} />
      <div class="wrapping-row builder-foot">
        <p id="gang-status" class={fault || taken ? "fault" : "hint"} role="status">
          {fault ? <RefusalText refusal={fault} /> : (taken ?? saving)}
        </p>
        <button type="button" class="button button-quiet" onClick={() => changeGang(NEW_DRAFT.gang)}>
          Start again
        </button>
        <button type="button" class="button" disabled={fault !== undefined} onClick={() => setCopying(true)}>
          Copy as text
        </button>
        <button
          type="button"
          class="button button-primary"
          aria-describedby="gang-status"
          disabled={fault !== undefined || taken !== undefined}
          onClick={() => onFinish(gang)}
        >
          Bring this gang
        </button>
      </div>
      {isCopying && <CleanList gang={gangValidator.parse(gang)} onClose={() => setCopying(false)} />}
    </div>
  );
}

function checkNames({ name, members }: Gang): Refusal | undefined {
  const faults = [name, ...members.map((member) => member.name)].map(faultOf);
  const at = faults.findIndex(Boolean);
  return at < 0 ? undefined : refuse("malformed", `${at === 0 ? "The gang" : `Member ${at}`}: ${faults[at]}`);
}
