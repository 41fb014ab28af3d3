import { signal } from "@preact/signals";
import { z } from "zod";
import { recall, remember } from "../../../platform/storage.ts";

/** Older choices are forgotten, so that storage does not grow with every match. */
const MOST_STORED = 40;

const choicesValidator = z.array(z.object({ match: z.string(), holder: z.string(), gun: z.string() }));

type Choice = z.infer<typeof choicesValidator>[number];

/** The gun that this player prefers for each survivor of one match. */
export class GunChoices {
  readonly #match: string | undefined;
  readonly #guns = signal<Readonly<Record<string, string | undefined>>>({});

  /** With the code of a match, the choices outlast a reload. */
  constructor(match?: string) {
    this.#match = match;
    const stored = readChoices().filter((choice) => choice.match === match);
    this.#guns.value = Object.fromEntries(stored.map(({ holder, gun }) => [holder, gun]));
  }

  of(holder: string): string | undefined {
    return this.#guns.value[holder];
  }

  /** With no gun, the best is offered for each shot again. */
  choose(holder: string, gun: string | undefined): void {
    this.#guns.value = { ...this.#guns.peek(), [holder]: gun };
    const match = this.#match;
    if (match === undefined) return;
    const others = readChoices().filter((choice) => choice.match !== match || choice.holder !== holder);
    const choices = gun === undefined ? others : [...others, { match, holder, gun }];
    remember("chosenGuns", JSON.stringify(choices.slice(-MOST_STORED)));
  }
}

function readChoices(): Choice[] {
  try {
    return choicesValidator.parse(JSON.parse(recall("chosenGuns") ?? "[]"));
  } catch {
    return [];
  }
}
