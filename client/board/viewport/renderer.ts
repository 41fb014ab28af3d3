import { effect, type ReadonlySignal } from "@preact/signals";
import * as Phaser from "phaser";
import { prefersReducedMotion } from "../../ui/preferences.ts";
import type { Cues } from "../canvas/cues.ts";
import type { Art, Sprite } from "../canvas/sprite.ts";
import type { Camera } from "./camera.ts";
import { CameraLayer } from "./camera-layer.ts";
import { drawOnDemand } from "./draw-on-demand.ts";
import { IdleClock } from "./idle-clock.ts";
import type { Layer } from "./layer.ts";
import { ParticleLayer } from "./particle-layer.ts";
import { preloadAtRest } from "./preload.ts";
import { SpriteLayer } from "./sprite-layer.ts";
import { Textures } from "./textures.ts";

/** All that a game hands the renderer. */
export interface Stage {
  readonly camera: Camera;
  readonly sprites: ReadonlySignal<readonly Sprite[]>;
  readonly cues?: Cues | undefined;
  /** Arts that an animation may soon need. */
  readonly preload?: ReadonlySignal<readonly Art[]> | undefined;
}

/** Renders a stage until `signal` aborts. Only this module and its layers load Phaser. */
export function startRenderer(container: HTMLElement, stage: Stage, signal: AbortSignal): void {
  const scene = new Phaser.Scene();
  const game = new Phaser.Game({
    type: Phaser.AUTO,
    parent: container,
    scene,
    transparent: true,
    banner: false,
    autoFocus: false,
    // Frames come on demand, so an average of the last few would say nothing about the next.
    fps: { smoothStep: false },
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    // Every edge is smoothed in its texture already, so multisampling would only cost time.
    render: { antialiasGL: false, mipmapFilter: "LINEAR_MIPMAP_NEAREST" },
  });

  // Phaser's own loop sleeps from its first frame on, and is ticked only when something has changed.
  game.events.once(Phaser.Core.Events.POST_RENDER, () => {
    if (signal.aborted) return game.destroy(true);
    game.loop.sleep();
    sharpenMipmaps(game);
    run(scene, stage, signal);
    signal.addEventListener("abort", () => destroy(game));
  });
}

function run(scene: Phaser.Scene, { camera, sprites, cues, preload }: Stage, signal: AbortSignal): void {
  const { loop, renderer } = scene.game;
  const textures = new Textures(scene.textures);
  const idle = new IdleClock();
  const layers: Layer[] = [
    new CameraLayer(scene, camera),
    new SpriteLayer(scene, textures, sprites, idle),
    new ParticleLayer(scene, textures),
  ];

  const postponePreload = preload && preloadAtRest(textures, preload, signal);
  const requestDraw = drawOnDemand((time, wasResting) => {
    // Otherwise an effect would be aged by the whole of the rest.
    if (wasResting) loop.resetDelta();
    const moving = layers.filter((layer) => layer.update(time));
    loop.tick();
    postponePreload?.();
    return moving.length > 0;
  }, signal);

  const mayMove = () => !document.hidden && !prefersReducedMotion();
  idle.start(() => mayMove() && sprites.peek().some((sprite) => sprite.idle), requestDraw, signal);
  cues?.listen((cue) => {
    if (!mayMove()) return;
    for (const layer of layers) layer.play?.(cue);
    requestDraw();
  }, signal);
  renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, requestDraw);
  const stopWatching = effect(() => {
    void [sprites.value, camera.view.value, camera.size.value];
    requestDraw();
  });
  signal.addEventListener("abort", stopWatching);
}

/**
 * The nearest mipmap is as often smaller than the sprite as larger, and then looks soft. A bias of half a level
 * always takes the larger, and WebGL 1 has no way to set that but in the shader.
 */
function sharpenMipmaps({ renderer }: Phaser.Game): void {
  if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) return;
  const quads = renderer.renderNodes.getNode(
    "BatchHandlerQuad",
  ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
  quads.programManager.addAddition({
    name: "MipmapBias",
    additions: { fragmentDefine: "#define texture2D(sampler, at) texture2D(sampler, at, -0.5)" },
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
