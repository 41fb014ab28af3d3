import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import type { Fault } from "../../../../../shared/games/horror/validation/fault.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { withValueAt } from "../../../../../shared/util/paths.ts";
import { History, type Step } from "./history.ts";
import { type Collection, type EntryOf, freshId, isCollection } from "./names.ts";
import { isWithin, pathKey } from "./paths.ts";
import { type SectionId, sectionOf } from "./sections.ts";

/** A pack that is being edited, and where in it the author is. It has a pack's shape, but its values may be wrong. */
export class Draft {
  readonly #history: History<Pack>;
  readonly #choices = signal<Partial<Record<Collection, string>>>({});
  /** The path of the latest step, while more changes to it may join that step. */
  #mergesAt: string | undefined;
  #group: { hasStep: boolean } | undefined;

  readonly pack: ReadonlySignal<Pack>;
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  /** What keeps it from being played. These and the notes follow an edit after a pause. */
  readonly faults = signal<readonly Fault[]>([]);
  /** What is allowed, but probably not meant. */
  readonly notes = signal<readonly Fault[]>([]);
  readonly section = signal<SectionId>("missions");
  /** The latest `goTo`, as a new object each time, for a section that has to unfold something to show it. */
  readonly target = signal<{ readonly path: Path; readonly takesFocus: boolean } | undefined>(undefined);
  /** The chosen mission's id. */
  readonly mission = computed(() => this.chosen("missions"));

  constructor(pack: Pack, earlier?: readonly Step<Pack>[]) {
    this.#history = new History(pack, earlier);
    this.pack = this.#history.present;
    this.canUndo = this.#history.canUndo;
    this.canRedo = this.#history.canRedo;
  }

  /**
   * Undefined removes a member or an element. Changes to one path that each say `merges`, such as typing or a
   * stroke of paint, are one step until `endStep`.
   */
  set(path: Path, value: unknown, { merges = false } = {}): void {
    const old = this.pack.peek();
    const pack = withValueAt(old, path, value) as Pack;
    if (pack === old) return;
    const mergesAt = merges ? pathKey(path) : undefined;
    const joins = this.#group?.hasStep || (merges && mergesAt === this.#mergesAt);
    if (!this.#group?.hasStep) this.#mergesAt = mergesAt;
    if (this.#group) this.#group.hasStep = true;
    if (joins) this.#history.amend(pack);
    else this.#history.push(pack, path);
  }

  /** Makes one step of all the changes in `edit`. An undo leads to the first. */
  together<T>(edit: () => T): T {
    const outer = this.#group;
    this.#group ??= { hasStep: false };
    try {
      return batch(edit);
    } finally {
      this.#group = outer;
    }
  }

  endStep(): void {
    this.#mergesAt = undefined;
  }

  /** Adds an entry under an id made from `name`, chooses it, and returns that id. */
  add<C extends Collection>(collection: C, name: string, entry: EntryOf<C>): string {
    const id = freshId(name, Object.keys(this.pack.peek()[collection]));
    this.together(() => {
      this.set([collection, id], entry);
      this.choose(collection, id);
    });
    return id;
  }

  latestSteps(count: number): readonly Step<Pack>[] {
    return this.#history.latestSteps(count);
  }

  undo(): void {
    this.#travel(() => this.#history.undo());
  }

  redo(): void {
    this.#travel(() => this.#history.redo());
  }

  #travel(move: () => Path | undefined): void {
    this.endStep();
    batch(() => {
      const path = move();
      // The focus stays, so that the same key or button can take another step.
      if (path) this.goTo(path, { takesFocus: false });
    });
  }

  /** The id of the entry on show, which is the first until another is chosen. */
  chosen(collection: Collection): string | undefined {
    const entries = this.pack.value[collection];
    const id = this.#choices.value[collection];
    return id !== undefined && Object.hasOwn(entries, id) ? id : Object.keys(entries)[0];
  }

  choose(collection: Collection, id: string): void {
    this.#choices.value = { ...this.#choices.peek(), [collection]: id };
  }

  /** Opens the section and the entry that hold `path`. The shell then reveals the nearest `anchor`. */
  goTo(path: Path, { takesFocus = true } = {}): void {
    const [top, id] = path;
    batch(() => {
      this.section.value = sectionOf(path) ?? this.section.peek();
      if (isCollection(top) && typeof id === "string") this.choose(top, id);
      this.target.value = { path, takesFocus };
    });
  }

  /** At `path` or inside it. */
  faultsWithin(path: Path): Fault[] {
    return this.faults.value.filter((fault) => isWithin(fault.path, path));
  }

  faultsAt(path: Path): Fault[] {
    return this.faultsWithin(path).filter((fault) => fault.path.length === path.length);
  }
}
