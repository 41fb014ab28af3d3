import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Dice } from "../../../shared/engine/dice.ts";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import { decide, type Outcome, record } from "../../../shared/engine/play.ts";
import type { Action } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import type { BoardLog, BoardSeat, BoardSession, TableChange } from "../../board/game-view.ts";
import { LEARNER, type Lesson, type LessonMove, type LessonStep } from "../../board/lesson.ts";
import { ChangeNotifier } from "../../platform/change-notifier.ts";

type Events = Action["events"];

/** A move of the lesson, with the number of its step and all that comes of it. */
interface ScriptedMove extends Outcome<GameTypes>, LessonMove<GameTypes> {
  readonly seat: number;
  readonly step: number;
}

/** Shows a board a lesson's match, and plays only the moves that the lesson asks for. */
export class LessonSession implements BoardSession<GameTypes> {
  readonly lesson: Lesson;
  readonly #game: Game;
  readonly #opening: Outcome<GameTypes>;
  readonly #moves: readonly ScriptedMove[];
  readonly #played = signal(0);
  readonly #mistakes = signal(0);
  readonly #changes = new ChangeNotifier<TableChange<GameTypes>>();

  readonly onChange = this.#changes.subscribe;
  readonly table = computed(() => (this.#moves[this.#played.value - 1] ?? this.#opening).table);
  readonly seats: ReadonlySignal<readonly BoardSeat[]>;
  readonly mySeat = computed(() => LEARNER);
  readonly log: BoardLog<GameTypes> = {
    actions: computed(() => [
      { version: 1, events: this.#opening.events },
      ...this.#moves
        .slice(0, this.#played.value)
        .map(({ seat, events }, index) => ({ version: index + 2, seat, events })),
    ]),
    hasOlder: computed(() => false),
    loadOlder: async () => {},
  };

  readonly stepsDone = computed(() => this.#moves[this.#played.value]?.step ?? this.lesson.steps.length);
  /** Undefined once the lesson is over. */
  readonly step = computed((): LessonStep<GameTypes> | undefined => this.lesson.steps[this.stepsDone.value]);
  readonly task = computed(() => this.step.value?.task);
  /** How many other moves the learner has tried since the last right one. */
  readonly mistakes = computed(() => this.#mistakes.value);

  constructor(game: Game, lesson: Lesson) {
    this.lesson = lesson;
    this.#game = game;
    this.#opening = record(game, game.emptyTable(lesson.content), fixedDice(), lesson.setUp);
    this.#moves = playScript(game, lesson, this.#opening.table);
    this.seats = signal(lesson.seats.map((name) => ({ name, online: true })));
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
    const events = moves.flatMap((move) => move.events);
    const after = must(moves.at(-1), "move").table;
    this.#changes.notify({ before: this.table.peek(), events, after }, () => {
      this.#played.value += moves.length;
      this.#mistakes.value = 0;
    });
    return events;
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
