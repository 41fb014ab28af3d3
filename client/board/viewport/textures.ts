import type * as Phaser from "phaser";
import { type Art, bake } from "../canvas/sprite.ts";

/** Bakes each art into a texture on first use. */
export class Textures {
  readonly #manager: Phaser.Textures.TextureManager;
  readonly #transient = new Set<string>();

  constructor(manager: Phaser.Textures.TextureManager) {
    this.#manager = manager;
  }

  /** Returns the texture's key. */
  load(art: Art): string {
    if (!this.#manager.exists(art.key)) {
      this.#manager.addCanvas(art.key, bake(art));
      if (art.transient) this.#transient.add(art.key);
    }
    return art.key;
  }

  /** Frees every transient texture but those with these keys. */
  keepOnly(keys: ReadonlySet<string>): void {
    for (const key of this.#transient) {
      if (keys.has(key)) continue;
      this.#manager.remove(key);
      this.#transient.delete(key);
    }
  }
}
