import { effect, type ReadonlySignal } from "@preact/signals";
import * as Phaser from "phaser";
import { type Art, bake, type Sprite } from "../canvas/sprite.ts";
import type { Camera } from "./camera.ts";

/** Renders sprites through a camera until `signal` aborts. This is the only module that loads Phaser. */
export function startRenderer(
  container: HTMLElement,
  camera: Camera,
  sprites: ReadonlySignal<readonly Sprite[]>,
  signal: AbortSignal,
): void {
  const scene = new SpriteScene();
  const game = new Phaser.Game({
    type: Phaser.AUTO,
    parent: container,
    scene,
    transparent: true,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    // Every edge is smoothed in its texture already, so multisampling would only cost time.
    render: { antialiasGL: false, mipmapFilter: "LINEAR_MIPMAP_NEAREST" },
  });

  let frame: number | undefined;
  let isDirty = false;
  function requestDraw() {
    isDirty = true;
    frame ??= requestAnimationFrame(draw);
  }

  function draw() {
    // An animation changes the scene during a frame. A request made only then would be for the frame after.
    frame = isDirty ? requestAnimationFrame(draw) : undefined;
    if (!isDirty) return;
    isDirty = false;
    scene.applyCamera(camera);
    scene.show(sprites.peek());
    game.loop.tick();
  }

  // Phaser's own loop sleeps from its first frame on, and is ticked only when something has changed.
  game.events.once(Phaser.Core.Events.POST_RENDER, () => {
    if (signal.aborted) return game.destroy(true);
    game.loop.sleep();
    game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, requestDraw);
    const stopWatching = effect(() => {
      void [sprites.value, camera.view.value, camera.size.value];
      requestDraw();
    });
    signal.addEventListener("abort", () => {
      stopWatching();
      if (frame !== undefined) cancelAnimationFrame(frame);
      destroy(game);
    });
  });
}

function destroy(game: Phaser.Game): void {
  const gl = game.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer ? game.renderer.gl : undefined;
  game.destroy(true);
  // Phaser destroys itself on its next frame, which a sleeping loop would never reach.
  game.loop.tick();
  // A browser allows few contexts, and is slow to collect those that are left behind.
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
}

class SpriteScene extends Phaser.Scene {
  readonly #images: Phaser.GameObjects.Image[] = [];
  #shown: readonly Sprite[] = [];
  readonly #transient = new Set<string>();

  /** The canvas has one pixel for each of the screen's, and CSS fits it to its container. */
  applyCamera(camera: Camera): void {
    const { x, y, scale } = camera.view.peek();
    const size = camera.size.peek();
    const width = Math.max(1, Math.round(size.width * devicePixelRatio));
    const height = Math.max(1, Math.round(size.height * devicePixelRatio));
    if (width !== this.scale.width || height !== this.scale.height) this.scale.resize(width, height);
    this.cameras.main
      .setOrigin(0)
      .setZoom(scale * devicePixelRatio)
      .setScroll(-x / scale, -y / scale);
  }

  /** Sprites have no identity: the nth is shown by the nth image, which also keeps them in order. */
  show(sprites: readonly Sprite[]): void {
    for (const image of this.#images.splice(sprites.length)) image.destroy();
    sprites.forEach((sprite, index) => {
      if (sprite === this.#shown[index]) return;
      const { art, x, y, rotation = 0, scale = 1, length, alpha = 1, additive } = sprite;
      this.#load(art);
      this.#images[index] ??= this.add.image(x, y, art.key);
      this.#images[index]
        .setTexture(art.key)
        .setPosition(x, y)
        .setRotation(rotation)
        .setDisplaySize(length ?? art.width * scale, art.height * scale)
        .setAlpha(alpha)
        .setBlendMode(additive ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL);
    });
    this.#shown = sprites;
    this.#freeUnused(new Set(sprites.map((sprite) => sprite.art.key)));
  }

  #load(art: Art): void {
    if (this.textures.exists(art.key)) return;
    this.textures.addCanvas(art.key, bake(art));
    if (art.transient) this.#transient.add(art.key);
  }

  #freeUnused(shown: ReadonlySet<string>): void {
    for (const key of this.#transient) {
      if (shown.has(key)) continue;
      this.textures.remove(key);
      this.#transient.delete(key);
    }
  }
}
