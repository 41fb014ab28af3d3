import { CARDS } from "../../../../shared/games/hive/content/cards.ts";
import {
  type Emblem,
  type Gang,
  isSpyreTeam,
  MAX_GANG_NAME_LENGTH,
  type Member,
} from "../../../../shared/games/hive/content/gang.ts";
import type { Options } from "../../../../shared/games/hive/content/options.ts";
import { nameError, normalizeText } from "../../../../shared/protocol/players.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { Switch } from "../../../ui/forms/switch.tsx";
import { EMBLEM_ICONS, ROLE_ICONS } from "../art/theme.ts";
import "./controls.css";

export function Crest({ emblem }: { readonly emblem: Emblem }) {
  return (
    <span class="crest">
      <Icon svg={EMBLEM_ICONS[emblem]} />
    </span>
  );
}

export function MemberSummary({ member: { name, role, picks } }: { readonly member: Member }) {
  const pickNames = picks.map((pick) => CARDS.abilities[pick].name);
  return (
    <span class="member-summary">
      <Icon svg={ROLE_ICONS[role]} />
      <b>
        <bdi>{name}</bdi>
      </b>{" "}
      <span class="hint">
        {CARDS.roles[role].name}: {pickNames.join(", ") || "no picks"}
      </span>
    </span>
  );
}

export function nameErrorOf(typedName: string): string | undefined {
  return nameError(normalizeText(typedName), MAX_GANG_NAME_LENGTH);
}

interface NameFieldProps {
  readonly label: string;
  readonly name: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, name, onChange }: NameFieldProps) {
  return (
    <label class="field">
      {label}
      <input
        class="input"
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={name}
        aria-invalid={nameErrorOf(name) !== undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export interface GangProps {
  readonly gang: Gang;
  readonly onChange: (gang: Gang) => void;
}

/** Shown only to a team that has the choice. */
export function InfiltrateSwitch({ gang, options, onChange }: GangProps & { readonly options: Options }) {
  if (!options.infiltration || isSpyreTeam(gang.members)) return null;
  return (
    <Switch
      label="Infiltrate"
      hint={`Wait in Reserve and land anywhere on Day ${CARDS.infiltrationDay}, with no actions that day.`}
      on={gang.infiltrates}
      onChange={(infiltrates) => onChange({ ...gang, infiltrates })}
    />
  );
}
