import { useRef } from "preact/hooks";
import type { Refusal } from "../../../../shared/engine/refusal.ts";
import {
  ABILITIES,
  type Ability,
  CARDS,
  ROLES,
  type Role,
} from "../../../../shared/games/hive/content/cards.ts";
import { checkMember, type Member } from "../../../../shared/games/hive/content/gang.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { RuleLink } from "../../../ui/display/rule-link.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { ABILITY_ICONS, ROLE_ICONS } from "../art/theme.ts";
import { Choice } from "./choice.tsx";
import { withPick, withRole } from "./draft.ts";
import { NameField } from "./parts.tsx";
import { unlocksOf } from "./unlocks.ts";

const GANG_ROLES = ROLES.filter((role) => role !== "spyrer");

interface MemberProps {
  readonly member: Member;
  readonly onChange: (member: Member) => void;
}

interface MemberEditorProps extends MemberProps {
  readonly checkRole: (role: Role) => Refusal | undefined;
}

export function MemberEditor({ member, checkRole, onChange }: MemberEditorProps) {
  const { name, hits, has } = CARDS.roles[member.role];
  const tally = useRef<HTMLParagraphElement>(null);

  /** Dropping a pick removes its button, so the focus moves to the count of picks. */
  function drop(place: number) {
    tally.current?.focus();
    onChange({ ...member, picks: member.picks.toSpliced(place, 1) });
  }

  return (
    <div class="column">
      <div class="builder-fields">
        <NameField
          label="Member's name"
          name={member.name}
          onChange={(name) => onChange({ ...member, name })}
        />
        {member.role !== "spyrer" && (
          <Choice<Role>
            label="Role"
            values={GANG_ROLES}
            value={member.role}
            show={(role) => (
              <>
                <Icon svg={ROLE_ICONS[role]} /> {CARDS.roles[role].name}
              </>
            )}
            whyNot={(role) => checkRole(role)?.message}
            onChange={(role) => onChange(withRole(member, role))}
          />
        )}
      </div>
      <div class="wrapping-row">
        <p ref={tally} tabIndex={-1}>
          A {name} has {hits} Hits and <b>{CARDS.abilities[has].name}</b>.{" "}
          <span class="soft">
            Picked {member.picks.length} of {CARDS.maxPicks} more.
          </span>
        </p>
        {member.picks.map((pick, place) => (
          <Button key={place} aria-label={`Drop ${CARDS.abilities[pick].name}`} onClick={() => drop(place)}>
            {CARDS.abilities[pick].name} ×
          </Button>
        ))}
      </div>
      <div class="column">
        <ul class="tiles abilities" aria-label="Abilities">
          {ABILITIES.map((ability) => (
            <li key={ability}>
              <AbilityTile ability={ability} member={member} onChange={onChange} />
            </li>
          ))}
        </ul>
        <Unlocks member={member} />
      </div>
    </div>
  );
}

/** A click takes one more copy or, when no more may be taken, drops those picked. */
function AbilityTile({ ability, member, onChange }: MemberProps & { readonly ability: Ability }) {
  const { name, simple } = CARDS.abilities[ability];
  const isPicked = member.picks.includes(ability);
  const isOwn = CARDS.roles[member.role].has === ability;
  const refusal = checkMember(withPick(member, ability));
  const canPick = !refusal;
  const hasRoom = member.picks.length < CARDS.maxPicks;
  // Checked without the other picks, so that the limit on picks does not hide what the role bars.
  const barred = checkMember({ role: member.role, picks: [ability] });

  function click() {
    if (canPick) onChange(withPick(member, ability));
    else if (isPicked) onChange({ ...member, picks: member.picks.filter((pick) => pick !== ability) });
  }

  return (
    <button
      type="button"
      class="tile"
      aria-pressed={isPicked}
      aria-disabled={!canPick && !isPicked}
      onClick={click}
    >
      <b>
        <Icon svg={ABILITY_ICONS[ability]} /> {name}
      </b>{" "}
      <span class={barred ? "hint barred" : "hint"}>
        {barred?.message ?? `${simple.text}.`}{" "}
        {!barred && hasRoom && (isPicked || isOwn) && <em>{refusal?.message ?? "Pick to double."}</em>}
      </span>
    </button>
  );
}

function Unlocks({ member }: Pick<MemberProps, "member">) {
  const unlocks = unlocksOf(member);
  return (
    <section class="unlocks" aria-labelledby="unlocks" aria-live="polite">
      <h3 id="unlocks" class="eyebrow">
        Doubles and stacks
      </h3>
      {unlocks.length === 0 ? (
        <p class="soft">
          None yet. Two copies of an ability double it, and abilities that share a Move or an Attack stack (
          <RuleLink rule={20} />
          ).
        </p>
      ) : (
        <ul class="unlock-list">
          {unlocks.map(({ name, text }) => (
            <li key={name}>
              <b>{name}</b> {text}.
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
