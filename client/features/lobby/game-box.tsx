import { useId, useState } from "preact/hooks";
import { WORKSHOP_PATH } from "../../../shared/protocol/drafts.ts";
import { MISSIONS_PATH } from "../../../shared/protocol/missions.ts";
import type { GameEntry } from "../../board/game-view.ts";
import { lessonPath, newCampaignPath, rulesPath } from "../../games/registry.ts";
import { Button } from "../../ui/forms/button.tsx";
import { BotButton } from "../queue/bot-button.tsx";
import { HostDialog } from "./host-dialog.tsx";
import "./game-box.css";

interface GameBoxProps {
  readonly game: GameEntry;
  /** Whether its lesson is marked as the place to begin. */
  readonly isFirstStep: boolean;
}

/** A game, with every way to start it. */
export function GameBox({ game, isFirstStep }: GameBoxProps) {
  const [isHosting, setHosting] = useState(false);
  const titleId = useId();
  return (
    <section class="game-box" aria-labelledby={titleId}>
      <div class="game-box-glow">
        <img src={game.cover} alt="" />
      </div>
      <div class="game-box-still-life" aria-hidden="true">
        <div class="game-box-carton">
          <img src={game.cover} alt="" width="400" height="500" />
          <span class="game-box-lid">{game.title}</span>
          <span class="game-box-spine">{game.title}</span>
        </div>
      </div>
      <div class="game-box-text">
        <h2 id={titleId}>{game.title}</h2>
        <ul class="game-box-facts eyebrow">
          {game.facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
        <p>{game.blurb}</p>
      </div>
      <div class="game-box-actions">
        <Button primary class="game-box-host" onClick={() => setHosting(true)}>
          Host a table <span class="visually-hidden">of {game.title}</span>
        </Button>
        <BotButton queue={game.playNow.queue} level={game.playNow.level} atOnce>
          Play now <small>{game.playNow.label}</small>
        </BotButton>
        <a class={isFirstStep ? "button game-box-first-step" : "button"} href={lessonPath(game)}>
          Learn to play <span class="visually-hidden">{game.title}</span>
          <small>{isFirstStep ? "New? Start here" : "a short guided match"}</small>
        </a>
      </div>
      <p class="game-box-links">
        {game.missionPicture && (
          <a class="button button-quiet" href={MISSIONS_PATH}>
            Choose a mission
          </a>
        )}
        {game.campaign && (
          <a class="button button-quiet" href={newCampaignPath(game)}>
            Start a campaign
          </a>
        )}
        {game.packPages && (
          <a class="button button-quiet" href={WORKSHOP_PATH}>
            Make your own
          </a>
        )}
        <a class="button button-quiet" href={rulesPath(game)}>
          Read the rules
        </a>
      </p>
      {isHosting && <HostDialog game={game} onClose={() => setHosting(false)} />}
    </section>
  );
}
