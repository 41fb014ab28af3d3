import { useLocation } from "preact-iso/router";
import { Refused, refuse } from "../../shared/refusal.ts";
import { CODE_LENGTH, readCode, tablePath } from "../../shared/table-code.ts";
import { type GameEntry, games, rulesPath } from "../games.ts";
import { createTable } from "../net/tables.ts";
import { Die } from "../ui/dice.tsx";
import { FieldForm, NameForm } from "../ui/field-form.tsx";
import { SiteHeader } from "../ui/site-header.tsx";
import "./home.css";

const NOT_A_CODE = refuse(
  "malformed",
  `That is not a table's code or link. A code has ${CODE_LENGTH} letters and digits`,
);

export function HomePage() {
  const { route } = useLocation();

  function join(typed: string) {
    const code = readCode(typed);
    if (!code) throw new Refused(NOT_A_CODE);
    route(tablePath(code));
  }

  return (
    <div class="home">
      <SiteHeader />
      <main>
        <header class="home-pitch">
          <h1>Tabletop skirmish games, a link away</h1>
          <p class="soft">No account and nothing to install. Type a name, invite your friends, and play.</p>
        </header>
        {games.map((game) => (
          <GameOffer key={game.id} game={game} />
        ))}
        <section class="home-join" aria-labelledby="join">
          <div>
            <h2 id="join">Been invited?</h2>
            <p class="soft">Take a seat at a friend's table, or just watch.</p>
          </div>
          <FieldForm label="Table code or link" action="Join" autocomplete="off" onSubmit={join} />
        </section>
      </main>
      <footer class="soft">
        Free software under the MIT licence. <a href="/credits">Credits</a>
      </footer>
    </div>
  );
}

function GameOffer({ game }: { readonly game: GameEntry }) {
  const { route } = useLocation();
  return (
    <section class="offer" aria-label={game.title}>
      <div class="offer-still-life" aria-hidden="true">
        <div class="offer-box">
          <img src={game.cover} alt="" width="400" height="500" />
          <span class="offer-lid">{game.title}</span>
          <span class="offer-spine">{game.title}</span>
        </div>
        <Die value={5} />
        <Die value={3} dark />
      </div>
      <div class="offer-text">
        <h2>{game.title}</h2>
        <ul class="offer-facts eyebrow">
          {game.facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
        <p>
          {game.blurb} <a href={rulesPath(game)}>Read the rules</a>
        </p>
        <NameForm
          action="Create a table"
          onSubmit={async (name) => route(tablePath(await createTable(game.id, name)))}
        />
      </div>
    </section>
  );
}
