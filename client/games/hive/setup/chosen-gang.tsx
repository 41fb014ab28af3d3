import type { Options } from "../../../../shared/games/hive/content/options.ts";
import { Button } from "../../../ui/forms/button.tsx";
import { Crest, type GangProps, InfiltrateSwitch, MemberSummary } from "./parts.tsx";
import { unlocksOf } from "./unlocks.ts";

interface ChosenGangProps extends GangProps {
  readonly options: Options;
  readonly onEdit: () => void;
  readonly onTakeBack: () => void;
}

/** The gang that this seat has chosen. */
export function ChosenGang({ gang, options, onChange, onEdit, onTakeBack }: ChosenGangProps) {
  return (
    <div class="panel column chosen-gang">
      <div class="wrapping-row">
        <Crest emblem={gang.emblem} />
        <div class="chosen-gang-title">
          <h3>
            <bdi>{gang.name}</bdi>
          </h3>
          <p class="hint">Hidden from the others until the start.</p>
        </div>
        <Button onClick={onEdit}>Edit</Button>
        <Button onClick={onTakeBack}>Choose another</Button>
      </div>
      <ul class="tiles">
        {gang.members.map((member, place) => (
          <li key={place} class="tile">
            <MemberSummary member={member} place={place} emblem={gang.emblem} />
            {unlocksOf(member).map(({ name, text }) => (
              <p key={name} class="hint">
                <em>{name}:</em> {text}.
              </p>
            ))}
          </li>
        ))}
      </ul>
      <InfiltrateSwitch gang={gang} options={options} onChange={onChange} />
    </div>
  );
}
