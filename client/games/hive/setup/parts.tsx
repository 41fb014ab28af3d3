import { createContext } from "preact";
import { useContext } from "preact/hooks";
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
import type { FigureLook } from "../art/figures/figure.ts";
import { EMBLEM_ICONS } from "../art/theme.ts";
import { Figure } from "../hud/figure.tsx";
import "./controls.css";

export function Crest({ emblem }: { readonly emblem: Emblem }) {
  return (
    <span class="crest">
      <Icon svg={EMBLEM_ICONS[emblem]} />
    </span>
  );
}

/** The seat whose colour the gang will wear. */
export const SeatContext = createContext<number | undefined>(undefined);

export function MemberFigure(look: Omit<FigureLook, "seat">) {
  return <Figure {...look} seat={useContext(SeatContext)} />;
}

interface MemberSummaryProps {
  readonly member: Member;
  readonly place: number;
  readonly emblem: Emblem;
}

export function MemberSummary({ member: { name, role, picks }, place, emblem }: MemberSummaryProps) {
  const pickNames = picks.map((pick) => CARDS.abilities[pick].name);
  return (
    <span class="member-summary">
      <MemberFigure role={role} place={place} emblem={emblem} />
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
