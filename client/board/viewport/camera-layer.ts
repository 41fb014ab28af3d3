import type * as Phaser from "phaser";
import type { Cue } from "../canvas/cues.ts";
import type { Camera } from "./camera.ts";
import type { Layer } from "./layer.ts";

/** Makes Phaser's camera follow the board's, and shakes it. */
export class CameraLayer implements Layer {
  readonly #scene: Phaser.Scene;
  readonly #camera: Camera;

  constructor(scene: Phaser.Scene, camera: Camera) {
    this.#scene = scene;
    this.#camera = camera;
  }

  /** The canvas has one pixel for each of the screen's, and CSS fits it to its container. */
  update(): boolean {
    const { scale: canvas, cameras } = this.#scene;
    const { x, y, scale } = this.#camera.view.peek();
    const size = this.#camera.size.peek();
    const width = Math.max(1, Math.round(size.width * devicePixelRatio));
    const height = Math.max(1, Math.round(size.height * devicePixelRatio));
    if (width !== canvas.width || height !== canvas.height) canvas.resize(width, height);
    cameras.main
      .setOrigin(0)
      .setZoom(scale * devicePixelRatio)
      .setScroll(-x / scale, -y / scale);
    return cameras.main.shakeEffect.isRunning;
  }

  play(cue: Cue): void {
    if (cue.kind !== "shake") return;
    const { main } = this.#scene.cameras;
    // Phaser multiplies the intensity by the camera's size and zoom.
    main.shake(cue.duration, cue.reach / (Math.max(main.width, main.height) * main.zoom), true);
  }
}
