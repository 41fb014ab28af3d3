import type { Content } from "../../../../../shared/games/horror/content/content.ts";
import { rosterOf } from "../../../../../shared/games/horror/state/party.ts";
import { Select } from "../../../../ui/forms/select.tsx";
import { appearanceOf } from "../../art/theme.ts";
import { Portrait } from "../../hud/portrait.tsx";
import { type Member, withSurvivor } from "./party.ts";

interface PartyPickerProps {
  readonly content: Content;
  readonly party: readonly Member[];
  readonly onChange: (party: readonly Member[]) => void;
}

const PLAYERS = [
  ["you", "You"],
  ["bot", "A bot"],
] as const;

export function PartyPicker({ content, party, onChange }: PartyPickerProps) {
  const roster = Object.entries(rosterOf(content)).map(([id, { name }]) => [id, name] as const);
  const hasOnlyOne = party.filter(({ isBot }) => !isBot).length === 1;
  return (
    <ol class="trial-party" aria-label="Party">
      {party.map(({ survivor, isBot }, index) => (
        <li key={index}>
          <Portrait appearance={appearanceOf(content, survivor)} />
          <Select
            label={`Survivor ${index + 1}`}
            hideLabel
            value={survivor}
            choices={roster}
            onChange={(id) => onChange(withSurvivor(party, index, id))}
          />
          <Select
            label={`Who plays survivor ${index + 1}`}
            hideLabel
            value={isBot ? "bot" : "you"}
            choices={hasOnlyOne && !isBot ? PLAYERS.slice(0, 1) : PLAYERS}
            onChange={(player) => onChange(party.with(index, { survivor, isBot: player === "bot" }))}
          />
        </li>
      ))}
    </ol>
  );
}
