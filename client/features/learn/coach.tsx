import laurels from "~icons/game-icons/laurels-trophy";
import "./coach.css";
import { useEffect, useRef } from "preact/hooks";
import type { GameTypes } from "../../../shared/engine/game.ts";
import type { GameEntry } from "../../board/game-view.ts";
import type { LessonStep } from "../../board/lesson.ts";
import { games, lessonPath, rulesPath } from "../../games/registry.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { RuleLink } from "../../ui/display/rule-link.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useTimeout } from "../../ui/hooks.ts";
import { useKey } from "../../ui/input/keys.ts";
import { announce } from "../../ui/page/announcer.ts";
import { BotButton } from "../queue/bot-button.tsx";
import type { LessonSession } from "./session.ts";

/** A screen reader is told what has happened before it is told what to do next. */
const ANNOUNCE_DELAY_MS = 700;

interface CoachProps {
  readonly session: LessonSession;
  readonly step: LessonStep<GameTypes>;
}

/** It stands beside the board and never on it, so it cannot hide what it asks for. */
export function Coach({ session, step: { title, text, rule, task, hint } }: CoachProps) {
  const { steps } = session.lesson;
  const [done, mistakes] = [session.stepsDone.value, session.mistakes.value];
  const progress = `Step ${done + 1} of ${steps.length}`;
  const correction = `Not that one just now. ${hint}`;
  const speech = `${progress}: ${title}. ${text} ${task}`;
  useTimeout(speech, ANNOUNCE_DELAY_MS, () => announce(speech));
  useEffect(() => {
    if (mistakes > 0) announce(correction);
  }, [mistakes, correction]);
  useKey("i", "Have the lesson's step read out again", () => announce(speech));

  return (
    <section class="coach" aria-label="Lesson">
      <header>
        <p class="eyebrow">{progress}</p>
        <h2>{title}</h2>
      </header>
      {/* A new key starts the animation again, so that a second mistake is seen too. */}
      <div class="coach-words" key={`${done} ${mistakes}`}>
        {mistakes > 0 ? (
          <p class="coach-hint">{correction}</p>
        ) : (
          <p>
            {text}{" "}
            <span class="coach-rule">
              (<RuleLink rule={rule} />)
            </span>
          </p>
        )}
        <p class="coach-task">{task}</p>
      </div>
      <Button quiet={mistakes === 0} onClick={() => session.demonstrate()}>
        Do it for me
      </Button>
      <div class="coach-progress">
        {steps.map((each, index) => (
          <span
            key={each.task + each.title}
            class={index < done ? "done" : index === done ? "current" : ""}
          />
        ))}
      </div>
    </section>
  );
}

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
        <BotButton primary queue={queue} level={level} atOnce>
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
