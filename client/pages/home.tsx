import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import meeple from "~icons/game-icons/meeple";
import { must } from "../../shared/collections.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { CODE_LENGTH, readCode, tablePath } from "../../shared/table-code.ts";
import { type GameEntry, games, rulesPath } from "../games.ts";
import { MyMatches } from "../me/my-matches.tsx";
import { useVisitor } from "../me/visitor.ts";
import { rememberedName } from "../net/identity.ts";
import { createTable } from "../net/tables.ts";
import { FieldForm, NameForm } from "../ui/field-form.tsx";
import { Icon } from "../ui/icon.tsx";
import { SiteHeader } from "../ui/site-header.tsx";
import "./home.css";

const NOT_A_CODE = refuse(
  "malformed",
  `That is not a table's code or link. A code has ${CODE_LENGTH} letters and digits`,
);

export function HomePage() {
  const { route } = useLocation();
  const { visitor, fault } = useVisitor();
  const name = visitor?.identity?.name;
  const matches = visitor?.matches ?? [];

  function join(typed: string) {
    const code = readCode(typed);
    if (!code) throw new Refused(NOT_A_CODE);
    route(tablePath(code));
  }

  return (
    <div class="home">
      <SiteHeader>
        <a class="button button-quiet home-me" href="/me">
          <Icon svg={meeple} /> <bdi>{name ?? "You"}</bdi>
        </a>
      </SiteHeader>
      <main>
        <header class="home-pitch">
          <h1>Tabletop skirmish games, a link away</h1>
          <p class="soft">No account and nothing to install. Type a name, invite your friends, and play.</p>
        </header>
        {fault && (
          <p class="home-note" role="alert">
            Your matches could not be fetched. {fault.message}
          </p>
        )}
        {matches.length > 0 && <MyMatches matches={matches} />}
        <NewTable />
        <section class="home-way" aria-labelledby="join">
          <h2 id="join">Been invited?</h2>
          <FieldForm label="Table code or link" action="Join" autocomplete="off" onSubmit={join} />
        </section>
        <p class="home-note soft">
          {matches.length === 0 && (
            <span>
              Played here before? <a href="/me">Get your matches back</a>
            </span>
          )}
          <a href="/replay">Open a replay file</a>
        </p>
      </main>
      <footer class="soft">
        Free software under the MIT licence. <a href="/credits">Credits</a>
      </footer>
    </div>
  );
}

function NewTable() {
  const { route } = useLocation();
  const [chosen, choose] = useState(must(games[0], "game"));
  return (
    <>
      <div class="offers" role="radiogroup" aria-label="Game">
        {games.map((game) => (
          <GameOffer key={game.id} game={game} isChosen={game === chosen} onChoose={() => choose(game)} />
        ))}
      </div>
      <section class="home-way" aria-labelledby="host">
        <h2 id="host">Host {chosen.title}</h2>
        <NameForm
          // The player may have taken another name on another device.
          key={rememberedName()}
          action="Create a table"
          onSubmit={async (name) => route(tablePath(await createTable(chosen.id, name)))}
        />
      </section>
    </>
  );
}

interface GameOfferProps {
  readonly game: GameEntry;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

function GameOffer({ game, isChosen, onChoose }: GameOfferProps) {
  return (
    <div class="offer">
      <div class="offer-still-life" aria-hidden="true">
        <div class="offer-box">
          <img src={game.cover} alt="" width="400" height="500" />
          <span class="offer-lid">{game.title}</span>
          <span class="offer-spine">{game.title}</span>
        </div>
      </div>
      <label class="offer-title">
        <input type="radio" name="game" checked={isChosen} onChange={onChoose} />
        {game.title}
      </label>
      <ul class="offer-facts eyebrow">
        {game.facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <p class="offer-blurb">
        {game.blurb} <a href={rulesPath(game)}>Read the rules</a>
      </p>
    </div>
  );
}
