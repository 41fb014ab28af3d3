import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { DEFAULT_BOT_LEVEL } from "../../../../../shared/engine/bot.ts";
import { type Content, STANDARD_LENGTH } from "../../../../../shared/games/horror/content/content.ts";
import { type Pack, packValidator } from "../../../../../shared/games/horror/content/pack.ts";
import type { DifficultyId } from "../../../../../shared/games/horror/content/rules.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { contentFor } from "../../../../../shared/games/horror/packs/options.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { getOwn, isSameJson, must, times } from "../../../../../shared/util/collections.ts";
import { Playtest } from "../../../../board/local/playtest.ts";
import type { Draft } from "../draft/draft.ts";
import { type BotWorker, openBotWorker } from "./bots/bot-worker.ts";
import { Run } from "./bots/run.ts";
import { type Member, partyFor } from "./party.ts";

/** Each holds its own copy of the rules and their caches. */
const MAX_WORKERS = 6;

interface Runs {
  readonly latest: Run;
  /** The last one before it that has results. */
  readonly previous: Run | undefined;
}

interface OpenMatch {
  readonly playtest: Playtest;
  readonly pack: Pack;
  readonly mission: string;
  readonly worker: BotWorker;
}

/**
 * The author's match and the bots' runs. They last for as long as the editor is open, whichever section it shows.
 * Each keeps the pack that it began with, so no edit reaches it.
 */
export class Trial {
  readonly #draft: Draft;
  readonly #openWorker: () => BotWorker;
  readonly #runs = signal<Readonly<Record<string, Runs>>>({});

  readonly difficulty = signal<DifficultyId>("normal");
  readonly partySize = signal(3);
  readonly chosenParty = signal<readonly Member[]>([]);
  readonly match = signal<OpenMatch | undefined>(undefined);
  readonly isMatchShown = signal(false);

  /** Unlike the draft's own, they are never behind an edit. */
  readonly faults = computed(() => faultsIn(this.#draft.pack.value));
  /** The draft as it would be read from its file, unless it has faults. */
  readonly pack = computed(() =>
    this.faults.value.length === 0 ? packValidator.parse(this.#draft.pack.value) : undefined,
  );

  constructor(draft: Draft, openWorker = openBotWorker) {
    this.#draft = draft;
    this.#openWorker = openWorker;
  }

  hasChangedSince(pack: Pack): boolean {
    return pack !== this.pack.value && !isSameJson(pack, this.pack.value);
  }

  /** What that mission would be played with now, if it can be. */
  setupOf(mission: string): { pack: Pack; content: Content; party: Member[] } | undefined {
    const pack = this.pack.value;
    if (!pack || !getOwn(pack.missions, mission)) return undefined;
    const difficulty = this.difficulty.value;
    const content = contentFor(
      { scenario: mission, difficulty, tiles: STANDARD_LENGTH, hordeSeat: false },
      pack,
    );
    return { pack, content, party: partyFor(content, this.chosenParty.value, this.partySize.value) };
  }

  /** Starts the author's match, in place of any other. If the draft cannot be played, it shows the editor. */
  play(mission: string, seed = crypto.getRandomValues(new Uint32Array(4)).join("-")): void {
    const setup = this.setupOf(mission);
    if (!setup) {
      this.isMatchShown.value = false;
      return;
    }
    const { pack, content, party } = setup;
    const survivorsOf = (isBot: boolean) =>
      party.flatMap((each) => (each.isBot === isBot ? each.survivor : []));
    const seats = [
      { name: "You", online: true, lineup: survivorsOf(false) },
      ...survivorsOf(true).map((id, index) => ({
        name: `Bot ${index + 1}`,
        online: true,
        bot: DEFAULT_BOT_LEVEL,
        lineup: [id],
      })),
    ];
    this.match.peek()?.worker.close();
    const worker = this.#openWorker();
    const playtest = new Playtest({
      game: horror,
      content,
      seats,
      seed,
      think: (input) => worker.run("think", input),
    });
    batch(() => {
      this.match.value = { playtest, pack, mission, worker };
      this.isMatchShown.value = true;
    });
  }

  runsOf(mission: string): Runs | undefined {
    return getOwn(this.#runs.value, mission);
  }

  /**
   * Starts a run, and stops any other. It keeps the last run's seed, so that a change is compared on the same
   * parties and shuffles, unless that would only repeat the run.
   */
  runBots(mission: string): void {
    const setup = this.setupOf(mission);
    if (!setup) return;
    this.#stopRuns();
    const { latest, previous } = this.runsOf(mission) ?? {};
    const seed = latest?.plan.seed ?? 1;
    const { pack, content, party } = setup;
    const plan = {
      pack,
      content,
      mission,
      difficulty: this.difficulty.peek(),
      survivors: party.length,
      seed,
    };
    const isRepeat = latest?.status.peek().type === "done" && isSameJson(plan, latest.plan);
    const workers = times(Math.min(navigator.hardwareConcurrency || 1, MAX_WORKERS), this.#openWorker);
    this.#runs.value = {
      ...this.#runs.peek(),
      [mission]: {
        latest: new Run({ ...plan, seed: isRepeat ? seed + 1 : seed }, workers),
        previous: latest?.reports.peek().length ? latest : previous,
      },
    };
  }

  /** Ends every worker. */
  close(): void {
    this.#stopRuns();
    this.match.peek()?.worker.close();
  }

  #stopRuns(): void {
    for (const { latest } of Object.values(this.#runs.peek())) latest.stop();
  }
}

export const TrialContext = createContext<Trial | undefined>(undefined);

export function useTrial(): Trial {
  return must(useContext(TrialContext), "trial");
}
