import { useState } from "preact/hooks";
import { LISTS, type LobbyQuery } from "../../../shared/protocol/lobby.ts";
import { useLobby } from "../../net/lobby.ts";
import { Filters, rememberedFilters } from "./filters.tsx";
import { TableList } from "./table-list.tsx";
import "./lobby.css";

const FIRST_PAGES = { open: 0, playing: 0 };

export function Lobby() {
  const [query, setQuery] = useState<LobbyQuery>(() => ({ ...rememberedFilters(), ...FIRST_PAGES }));
  const { view, isLost, refusal } = useLobby(query);
  return (
    <section class="lobby" aria-labelledby="lobby">
      <header>
        <h2 id="lobby">Lobby</h2>
        {isLost && <p role="status">{refusal?.message ?? "These lists are not up to date. Reconnecting…"}</p>}
        <Filters filters={query} onChange={(filters) => setQuery({ ...filters, ...FIRST_PAGES })} />
      </header>
      {LISTS.map((list) => (
        <TableList
          key={list}
          list={list}
          shown={view?.[list]}
          isFiltered={Boolean(query.game ?? query.pace)}
          onPage={(page) => setQuery({ ...query, [list]: page })}
        />
      ))}
    </section>
  );
}
