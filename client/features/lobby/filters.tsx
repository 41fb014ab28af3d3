import { type LobbyFilters, PACES } from "../../../shared/protocol/lobby.ts";
import { capitalised } from "../../../shared/util/words.ts";
import { findGame, games } from "../../games.ts";
import { recall, remember } from "../../platform/storage.ts";

export function rememberedFilters(): LobbyFilters {
  const kept = new URLSearchParams(recall("lobbyFilters"));
  return readFilters(kept.get("game") ?? "", kept.get("pace") ?? "");
}

/** Anything that is not a game or a pace means "any". */
function readFilters(game: string, pace: string): LobbyFilters {
  return { game: findGame(game)?.id, pace: PACES.find((each) => each === pace) };
}

interface FiltersProps {
  readonly filters: LobbyFilters;
  readonly onChange: (filters: LobbyFilters) => void;
}

export function Filters({ filters, onChange }: FiltersProps) {
  const { game = "", pace = "" } = filters;

  function change(chosen: { game: string; pace: string }) {
    remember("lobbyFilters", new URLSearchParams(chosen).toString());
    onChange(readFilters(chosen.game, chosen.pace));
  }

  return (
    <div class="lobby-filters">
      <select
        class="input"
        aria-label="Filter by game"
        value={game}
        onChange={(event) => change({ game: event.currentTarget.value, pace })}
      >
        <option value="">Any game</option>
        {games.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <select
        class="input"
        aria-label="Filter by pace"
        value={pace}
        onChange={(event) => change({ game, pace: event.currentTarget.value })}
      >
        <option value="">Any pace</option>
        {PACES.map((each) => (
          <option key={each} value={each}>
            {capitalised(each)}
          </option>
        ))}
      </select>
    </div>
  );
}
