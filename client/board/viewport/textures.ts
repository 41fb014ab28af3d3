import * as Phaser from "phaser";
import { type Art, bake } from "../canvas/sprite.ts";

interface Baked {
  readonly canvas: HTMLCanvasElement;
  art: Art;
}

function textureKey({ slot, key }: Art): string {
  return slot ?? key;
}

/** Bakes each art into a texture on first use. */
export class Textures {
  readonly #manager: Phaser.Textures.TextureManager;
  readonly #baked = new Map<string, Baked>();

  constructor(manager: Phaser.Textures.TextureManager) {
    this.#manager = manager;
  }

  has(art: Art): boolean {
    return this.#baked.has(textureKey(art));
  }

  /** Returns the texture's key. A slot that holds another art is left so until `refresh`. */
  load(art: Art): string {
    const key = textureKey(art);
    if (!this.#baked.has(key)) {
      const canvas = bake(art);
      // Not `addCanvas`, which would keep a second copy of the pixels.
      const texture = this.#manager.create(key, canvas);
      texture?.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
      // Phaser would repeat it, and what touches one edge would then leave specks on the other.
      texture?.setWrap(Phaser.Textures.WrapMode.CLAMP_TO_EDGE);
      this.#baked.set(key, { canvas, art });
    }
    return key;
  }

  /** Paints a loaded art's slot again, if that holds another. */
  refresh(art: Art): void {
    const key = textureKey(art);
    const baked = this.#baked.get(key);
    if (!baked || baked.art.key === art.key) return;
    bake(art, baked.canvas);
    baked.art = art;
    this.#manager.get(key).source[0]?.update();
  }

  /** Frees the texture of every transient art but these. */
  keepOnly(arts: readonly Art[]): void {
    const kept = new Set(arts.filter((art) => art.transient).map(textureKey));
    for (const [key, { art }] of this.#baked) {
      if (!art.transient || kept.has(key)) continue;
      this.#manager.remove(key);
      this.#baked.delete(key);
    }
  }
}
