import { batch, computed, signal } from "@preact/signals";
import type { Dice } from "../../../shared/engine/dice.ts";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import { decide, type Outcome, record } from "../../../shared/engine/play.ts";
import type { Action } from "../../../shared/protocol/match.ts";
import { LEARNER, type Lesson, type LessonMove, type LessonStep } from "../../board/lesson.ts";
import { LocalSession } from "../../board/local/session.ts";

type Events = Action["events"];

/** A move of the lesson, with the number of its step and all that comes of it. */
interface ScriptedMove extends Outcome<GameTypes>, LessonMove<GameTypes> {
  readonly seat: number;
  readonly step: number;
}

/** Shows a board a lesson's match, and plays only the moves that the lesson asks for. */
export class LessonSession extends LocalSession {
  readonly lesson: Lesson;
  readonly #game: Game;
  readonly #moves: readonly ScriptedMove[];
  /** Every action but the setting up is one of the moves. */
  readonly #played = computed(() => this.log.actions.value.length - 1);
  readonly #mistakes = signal(0);

  readonly stepsDone = computed(() => this.#moves[this.#played.value]?.step ?? this.lesson.steps.length);
  /** Undefined once the lesson is over. */
  readonly step = computed((): LessonStep<GameTypes> | undefined => this.lesson.steps[this.stepsDone.value]);
  readonly task = computed(() => this.step.value?.task);
  /** How many other moves the learner has tried since the last right one. */
  readonly mistakes = computed(() => this.#mistakes.value);

  constructor(game: Game, lesson: Lesson) {
    const opening = record(game, game.emptyTable(lesson.content), fixedDice(), lesson.setUp);
    const seats = lesson.seats.map((name) => ({ name, online: true }));
    super(opening, seats, LEARNER);
    this.lesson = lesson;
    this.#game = game;
    this.#moves = playScript(game, lesson, opening.table);
  }

  /**
   * An intent is right if it results in the same table as the scripted move, whatever its form. It may also do
   * several of the step's moves at once, as a walk does.
   */
  async send(intent: GameTypes["intent"]): Promise<Events | undefined> {
    const left = this.#moves.slice(this.#played.peek()).filter(({ step }) => step === this.stepsDone.peek());
    if (left.length === 0) return undefined;
    const tried = decide(
      this.#game,
      this.table.peek(),
      LEARNER,
      intent,
      fixedDice(left.flatMap(({ dice = [] }) => dice)),
    );
    const reached = "table" in tried && JSON.stringify(tried.table);
    const done = left.slice(0, left.findIndex(({ table }) => JSON.stringify(table) === reached) + 1);
    if (done.length === 0) {
      this.#mistakes.value++;
      return undefined;
    }
    const events = this.#play(done);
    this.#playWhile(({ seat }) => seat !== LEARNER);
    return events;
  }

  /** Plays what is left of the step, for a learner who cannot find the way. */
  demonstrate(): void {
    const current = this.stepsDone.peek();
    this.#playWhile(({ step }) => step === current);
  }

  #due(): ScriptedMove | undefined {
    return this.#moves[this.#played.peek()];
  }

  #playWhile(isWanted: (move: ScriptedMove) => boolean): void {
    for (let move = this.#due(); move && isWanted(move); move = this.#due()) this.#play([move]);
  }

  /** Shows some moves as one change. */
  #play(moves: readonly ScriptedMove[]): Events {
    return batch(() => {
      this.#mistakes.value = 0;
      return this.append(moves);
    });
  }
}

/** Plays the whole lesson through the rules, so that one which they no longer allow fails at once. */
function playScript(game: Game, { steps }: Lesson, opening: GameTypes["table"]): ScriptedMove[] {
  let table = opening;
  return steps.flatMap(({ title, moves }, step) =>
    moves.map(({ seat = LEARNER, intent, dice }) => {
      const decision = decide(game, table, seat, intent, fixedDice(dice));
      if ("refusal" in decision)
        throw new Error(`The step "${title}" is refused: ${decision.refusal.message}`);
      table = decision.table;
      return { ...decision, seat, intent, dice, step };
    }),
  );
}

/** A wrong move may roll more dice than were set. Nobody sees those, so any face will do. */
function fixedDice(faces: readonly number[] = []): Dice {
  const left = [...faces];
  return { roll: () => left.shift() ?? 1, shuffle: (_, cards) => [...cards] };
}
