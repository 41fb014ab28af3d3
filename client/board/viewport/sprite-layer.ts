import type { ReadonlySignal } from "@preact/signals";
import * as Phaser from "phaser";
import { idling, type Sprite } from "../canvas/sprite.ts";
import type { IdleClock } from "./idle-clock.ts";
import type { Layer } from "./layer.ts";
import type { Textures } from "./textures.ts";

/** Twice the product of two colours. The canvas has that up to mid grey, and something close to it above. */
function illuminationMode(renderer: Phaser.Scene["renderer"]): number {
  if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) return Phaser.BlendModes.HARD_LIGHT;
  const { gl } = renderer;
  return renderer.addBlendMode([gl.DST_COLOR, gl.SRC_COLOR], gl.FUNC_ADD);
}

/** Shows a scene's sprites, at depth 0. They have no identity: the nth is shown by the nth image. */
export class SpriteLayer implements Layer {
  readonly #scene: Phaser.Scene;
  readonly #textures: Textures;
  readonly #sprites: ReadonlySignal<readonly Sprite[]>;
  readonly #idle: IdleClock;
  readonly #images: Phaser.GameObjects.Image[] = [];
  readonly #illumination: number;
  #shown: readonly Sprite[] = [];

  constructor(
    scene: Phaser.Scene,
    textures: Textures,
    sprites: ReadonlySignal<readonly Sprite[]>,
    idle: IdleClock,
  ) {
    this.#scene = scene;
    this.#textures = textures;
    this.#sprites = sprites;
    this.#idle = idle;
    this.#illumination = illuminationMode(scene.renderer);
  }

  update(time: number): boolean {
    const progress = this.#idle.progressAt(time);
    const resting = this.#sprites.peek();
    const sprites = progress === undefined ? resting : resting.map((sprite) => idling(sprite, progress));
    if (sprites !== this.#shown) this.#show(sprites);
    for (const sprite of sprites) {
      if (sprite.art.slot && this.#isInView(sprite)) this.#textures.refresh(sprite.art);
    }
    return progress !== undefined;
  }

  /** For a sprite that is not turned or stretched. */
  #isInView({ art, x, y, scale = 1 }: Sprite): boolean {
    const { scrollX, scrollY, displayWidth, displayHeight } = this.#scene.cameras.main;
    return (
      2 * Math.abs(x - scrollX - displayWidth / 2) < displayWidth + art.width * scale &&
      2 * Math.abs(y - scrollY - displayHeight / 2) < displayHeight + art.height * scale
    );
  }

  #show(sprites: readonly Sprite[]): void {
    for (const image of this.#images.splice(sprites.length)) image.destroy();
    sprites.forEach((sprite, index) => {
      if (sprite === this.#shown[index]) return;
      const { art, x, y, rotation = 0, scale = 1, length, alpha = 1, tint } = sprite;
      const key = this.#textures.load(art);
      this.#images[index] ??= this.#scene.add.image(x, y, key);
      const image = this.#images[index];
      if (image.texture.key !== key) image.setTexture(key);
      image
        .setPosition(x, y)
        .setRotation(rotation)
        .setDisplaySize(length ?? art.width * scale, art.height * scale)
        .setAlpha(alpha)
        .setTint(tint)
        .setBlendMode(this.#blendModeOf(sprite));
    });
    this.#shown = sprites;
    this.#textures.keepOnly(sprites.map(({ art }) => art));
  }

  #blendModeOf({ additive, illuminates }: Sprite): number {
    if (illuminates) return this.#illumination;
    return additive ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL;
  }
}
