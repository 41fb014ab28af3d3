import { useState } from "preact/hooks";
import bin from "~icons/game-icons/trash-can";
import { type Gang, isSpyreTeam } from "../../../../shared/games/hive/content/gang.ts";
import { READY_MADE } from "../../../../shared/games/hive/content/ready-made.ts";
import type { SavedLineup } from "../../../../shared/protocol/players.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { Crest, MemberFigure } from "./parts.tsx";

interface OfferProps {
  readonly spyreTaken: string | undefined;
  /** Undefined for someone without a seat. */
  readonly onBring: ((gang: Gang) => void) | undefined;
}

interface GangPickerProps extends OfferProps {
  readonly saved: readonly SavedLineup<Gang>[];
  readonly onDelete: (name: string) => void;
}

/** The saved and ready-made gangs. */
export function GangPicker({ saved, onDelete, ...offer }: GangPickerProps) {
  return (
    <>
      {saved.length > 0 && (
        <>
          <h3 id="saved-gangs" class="eyebrow">
            Saved
          </h3>
          <ul class="tiles" aria-labelledby="saved-gangs">
            {saved.map(({ name, lineup }) => (
              <li key={name} class="saved-gang">
                <GangTile
                  gang={lineup}
                  blurb={formatList(lineup.members.map((each) => each.name))}
                  {...offer}
                />
                <DeleteButton name={name} onDelete={() => onDelete(name)} />
              </li>
            ))}
          </ul>
          <h3 class="eyebrow">Ready-made</h3>
        </>
      )}
      <ul class="tiles" aria-label="Ready-made teams">
        {READY_MADE.map((team) => (
          <li key={team.gang.name}>
            <GangTile {...team} {...offer} />
          </li>
        ))}
      </ul>
    </>
  );
}

function GangTile({
  gang,
  blurb,
  spyreTaken,
  onBring,
}: OfferProps & { readonly gang: Gang; readonly blurb: string }) {
  const taken = isSpyreTeam(gang.members) ? spyreTaken : undefined;
  return (
    <button
      type="button"
      class="tile gang-tile"
      disabled={!onBring || taken !== undefined}
      onClick={() => onBring?.(gang)}
    >
      <Crest emblem={gang.emblem} />
      <b>
        <bdi>{gang.name}</bdi>
      </b>{" "}
      <span class={taken ? "hint barred" : "hint"}>{taken ?? blurb}</span>
      <span class="gang-figures">
        {gang.members.map(({ role }, place) => (
          <MemberFigure key={place} role={role} place={place} emblem={gang.emblem} />
        ))}
      </span>
    </button>
  );
}

/** It needs a second click, because deleting cannot be undone. */
function DeleteButton({ name, onDelete }: { readonly name: string; readonly onDelete: () => void }) {
  const [isArmed, arm] = useState(false);
  return (
    <Button
      quiet={!isArmed}
      aria-label={isArmed ? `Really delete ${name}` : `Delete ${name}`}
      onClick={() => (isArmed ? onDelete() : arm(true))}
      onBlur={() => arm(false)}
    >
      {isArmed ? "Really delete" : <Icon svg={bin} />}
    </Button>
  );
}
