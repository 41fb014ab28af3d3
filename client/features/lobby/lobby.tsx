import "./lobby.css";
import { useState } from "preact/hooks";
import { LISTS, type LobbyFilters, type LobbyQuery, PACES } from "../../../shared/protocol/lobby.ts";
import { capitalised } from "../../../shared/util/text.ts";
import { findGame, games } from "../../games/registry.ts";
import { useLobby } from "../../net/lobby.ts";
import { readStorage, writeStorage } from "../../platform/storage.ts";
import { Select } from "../../ui/forms/select.tsx";
import { MatchList } from "./match-list.tsx";

const FIRST_PAGES = { open: 0, playing: 0 };

export function Lobby() {
  const [query, setQuery] = useState<LobbyQuery>(() => ({ ...rememberedFilters(), ...FIRST_PAGES }));
  const { view, isLost, refusal } = useLobby(query);
  const isFiltered = Boolean(query.game ?? query.pace);
  const isEmpty = !isFiltered && LISTS.every((list) => view?.[list].total === 0);
  return (
    <section class="lobby" aria-labelledby="lobby">
      <header>
        <h2 id="lobby">Lobby</h2>
        {isLost && <p role="status">{refusal?.message ?? "These lists are not up to date. Reconnecting…"}</p>}
        {!isEmpty && (
          <Filters filters={query} onChange={(filters) => setQuery({ ...filters, ...FIRST_PAGES })} />
        )}
      </header>
      {isEmpty ? (
        <p class="lobby-quiet soft">
          No public table is open just now. Host one and make it public, and it shows up here.
        </p>
      ) : (
        LISTS.map((list) => (
          <MatchList
            key={list}
            list={list}
            shown={view?.[list]}
            isFiltered={isFiltered}
            onPage={(page) => setQuery({ ...query, [list]: page })}
          />
        ))
      )}
    </section>
  );
}

function rememberedFilters(): LobbyFilters {
  const kept = new URLSearchParams(readStorage("lobbyFilters"));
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

function Filters({ filters, onChange }: FiltersProps) {
  const { game = "", pace = "" } = filters;

  function change(chosen: { game: string; pace: string }) {
    writeStorage("lobbyFilters", new URLSearchParams(chosen).toString());
    onChange(readFilters(chosen.game, chosen.pace));
  }

  return (
    <div class="lobby-filters">
      <Select
        label="Filter by game"
        hideLabel
        value={game}
        choices={[["", "Any game"], ...games.map(({ id, title }) => [id, title] as const)]}
        onChange={(game) => change({ game, pace })}
      />
      <Select<string>
        label="Filter by pace"
        hideLabel
        value={pace}
        choices={[["", "Any pace"], ...PACES.map((each) => [each, capitalised(each)] as const)]}
        onChange={(pace) => change({ game, pace })}
      />
    </div>
  );
}
