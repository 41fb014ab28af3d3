import { useEffect, useRef } from "preact/hooks";
import laurels from "~icons/game-icons/laurels-trophy";
import type { GameEntry } from "../../game-entry.ts";
import { games, lessonPath, rulesPath } from "../../games.ts";
import { Icon } from "../../ui/icon.tsx";
import { BotButton } from "../queue/bot-button.tsx";
import "./coach.css";

interface FinaleProps {
  readonly entry: GameEntry;
  readonly parting: string;
}

/** Takes the coach's place after the win, and leaves the board in view to play the last action out. */
export function Finale({ entry, parting }: FinaleProps) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), []);
  const { queue, level, label } = entry.playNow;
  return (
    <section class="coach finale" aria-label="Lesson complete" ref={card} tabIndex={-1}>
      <header>
        <Icon svg={laurels} />
        <h2>You win</h2>
      </header>
      <p class="coach-words">{parting}</p>
      <div class="finale-actions">
        <BotButton queue={queue} level={level} atOnce>
          Play now <small>{label}</small>
        </BotButton>
        <a class="button" href={rulesPath(entry)}>
          Read the rules
        </a>
        {games
          .filter((other) => other !== entry)
          .map((other) => (
            <a key={other.id} class="button" href={lessonPath(other)}>
              Learn {other.title}
            </a>
          ))}
      </div>
    </section>
  );
}
