import { batch, computed, effect, untracked } from "@preact/signals";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { isSameJson } from "../../../../../shared/util/collections.ts";
import { isStored, isSynced, localDraftsEpoch, readLocalDraft } from "../../../../platform/local-drafts.ts";
import type { Draft } from "../draft/draft.ts";
import { keepAside, packIn, saveDraft } from "./library.ts";

/** An open draft, which is stored at every change and follows what other tabs and devices store. */
export class Autosave {
  readonly #id: string;
  #saved: { readonly pack: Pack; readonly at: number };

  readonly draft: Draft;
  /** Where its latest version is kept. */
  readonly kept = computed(() => {
    localDraftsEpoch.value;
    const exists = Boolean(readLocalDraft(this.#id)?.document);
    return { exists, inBrowser: exists && isStored(this.#id), withProfile: exists && isSynced(this.#id) };
  });

  constructor(id: string, draft: Draft, savedAt: number) {
    this.#id = id;
    this.#saved = { pack: draft.pack.peek(), at: savedAt };
    this.draft = draft;
  }

  /** Returns a function that stops it. */
  start(onSaved: () => void): () => void {
    return effect(() => {
      localDraftsEpoch.value;
      if (this.draft.pack.value === this.#saved.pack) return untracked(() => this.#follow());
      this.save();
      onSaved();
    });
  }

  /** It also brings back a draft that was deleted while it was open. */
  save(): void {
    batch(() => {
      // Another tab's version, which this one had yet to hear of.
      const stored = readLocalDraft(this.#id);
      if (stored && stored.savedAt !== this.#saved.at) keepAside(stored);
      const pack = this.draft.pack.peek();
      this.#saved = { pack, at: saveDraft(this.#id, pack) };
    });
  }

  /** The change is a step that can be undone. */
  #follow(): void {
    const stored = readLocalDraft(this.#id);
    const pack = stored && stored.savedAt !== this.#saved.at && packIn(stored).pack;
    if (!pack) return;
    if (!isSameJson(pack, this.#saved.pack)) this.draft.set([], pack, { merges: true });
    this.#saved = { pack: this.draft.pack.peek(), at: stored.savedAt };
  }
}
