import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { matchPath } from "../../../shared/protocol/codes.ts";
import { MISSIONS_PATH } from "../../../shared/protocol/missions.ts";
import { must } from "../../../shared/util/collections.ts";
import type { GameEntry } from "../../board/game-view.ts";
import { games, lessonPath, newCampaignPath, rulesPath } from "../../games/registry.ts";
import { createMatch } from "../../net/matches.ts";
import { NameForm } from "../../ui/forms/field-form.tsx";
import { Switch } from "../../ui/forms/switch.tsx";
import { BotButton } from "../queue/bot-button.tsx";
import "./new-match.css";

export function NewMatch() {
  const { route } = useLocation();
  const [chosen, choose] = useState(must(games[0], "game"));
  const [listed, setListed] = useState(false);
  return (
    <div class="new-match">
      <div class="offers" role="radiogroup" aria-label="Game">
        {games.map((game) => (
          <GameOffer key={game.id} game={game} isChosen={game === chosen} onChoose={() => choose(game)} />
        ))}
      </div>
      <section class="new-match-form" aria-labelledby="host">
        <h2 id="host">Host {chosen.title}</h2>
        <NameForm
          action="Create a table"
          onSubmit={async (name) =>
            route(matchPath(await createMatch(chosen.id, name, listed, chosen.options)))
          }
        />
        <Switch
          label="Public"
          hint={listed ? "Anyone can find it in the lobby." : "Off: only people with the link can find it."}
          on={listed}
          onChange={setListed}
        />
      </section>
    </div>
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
      <p class="offer-blurb">{game.blurb}</p>
      <p class="offer-links">
        {game.missionPicture && (
          <a class="button" href={MISSIONS_PATH}>
            Choose a mission
          </a>
        )}
        {game.campaign && (
          <a class="button" href={newCampaignPath(game)}>
            Start a campaign
          </a>
        )}
        <a class="button" href={lessonPath(game)}>
          Learn to play <span class="visually-hidden">{game.title}</span>
        </a>
        <a class="button button-quiet" href={rulesPath(game)}>
          Read the rules
        </a>
      </p>
      <BotButton queue={game.playNow.queue} level={game.playNow.level} atOnce>
        Play now <small>{game.playNow.label}</small>
      </BotButton>
    </div>
  );
}
