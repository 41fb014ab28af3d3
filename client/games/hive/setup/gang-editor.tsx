import { useState } from "preact/hooks";
import { EMBLEMS, isSpyreTeam } from "../../../../shared/games/hive/content/gang.ts";
import { capitalised } from "../../../../shared/util/text.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { EMBLEM_ICONS } from "../art/theme.ts";
import { Choice } from "./choice.tsx";
import { checkRole } from "./draft.ts";
import { MemberEditor } from "./member-editor.tsx";
import { type GangProps, MemberSummary, NameField } from "./parts.tsx";

interface GangEditorProps extends GangProps {
  /** Says who has the one Spyre Hunt Team, if another seat does. */
  readonly spyreTaken: string | undefined;
  readonly onKind: (asSpyrers: boolean) => void;
}

export function GangEditor({ gang, spyreTaken, onChange, onKind }: GangEditorProps) {
  const [opened, open] = useState(0);
  const { members } = gang;
  const place = Math.min(opened, members.length - 1);
  const member = members[place];

  return (
    <>
      <div class="builder-fields">
        <NameField label="Gang name" name={gang.name} onChange={(name) => onChange({ ...gang, name })} />
        <Choice
          label="Kind of team"
          values={[false, true]}
          value={isSpyreTeam(members)}
          show={(asSpyrers) => (asSpyrers ? "Spyre Hunt Team" : "Gang")}
          whyNot={(asSpyrers) => (asSpyrers ? spyreTaken : undefined)}
          onChange={onKind}
        />
      </div>
      <Choice
        label="Emblem"
        values={EMBLEMS}
        value={gang.emblem}
        show={(emblem) => <Icon svg={EMBLEM_ICONS[emblem]} label={capitalised(emblem)} />}
        onChange={(emblem) => onChange({ ...gang, emblem })}
      />
      <ul class="tiles member-tabs" aria-label="Members">
        {members.map((each, index) => (
          <li key={index}>
            <button type="button" class="tile" aria-pressed={index === place} onClick={() => open(index)}>
              <MemberSummary member={each} place={index} emblem={gang.emblem} />
            </button>
          </li>
        ))}
      </ul>
      {member && (
        <MemberEditor
          member={member}
          checkRole={(role) => checkRole(members, place, role)}
          onChange={(changed) => onChange({ ...gang, members: members.with(place, changed) })}
        />
      )}
    </>
  );
}
