import * as Phaser from "phaser";
import { cached } from "../../../shared/util/cache.ts";
import { preferences } from "../../ui/preferences.ts";
import type { Cue, Particles } from "../canvas/cues.ts";
import { lerp } from "../geometry.ts";
import type { Layer } from "./layer.ts";
import type { Textures } from "./textures.ts";

type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;
type Particle = Phaser.GameObjects.Particles.Particle;

/** Where a particle is thrown from and to, and how it differs from the rest. */
interface Flight {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly reach: number;
  readonly size: number;
  /** In radians, over its life. */
  readonly spin: number;
}

/** Of one kind, which bounds the cost of a frame. */
const MOST_ALIVE = 120;
const MOST_SPIN = 8;
/** The power of the easing. Most of a flight is over in the first third of a life. */
const DRAG = 6;

/** Shows bursts of particles, over the sprites. */
export class ParticleLayer implements Layer {
  readonly #scene: Phaser.Scene;
  readonly #textures: Textures;
  readonly #emitters = new Map<Particles, Emitter>();
  readonly #flights = new WeakMap<Particle, Flight>();

  constructor(scene: Phaser.Scene, textures: Textures) {
    this.#scene = scene;
    this.#textures = textures;
  }

  update(): boolean {
    return [...this.#emitters.values()].some((emitter) => emitter.getAliveParticleCount() > 0);
  }

  play(cue: Cue): void {
    if (cue.kind !== "burst") return;
    const { particles, count, x, y, direction, force = 1 } = cue;
    const emitter = cached(this.#emitters, particles, () => this.#emitterFor(particles));
    const spread = direction === undefined ? 2 * Math.PI : particles.spread;
    emitter.timeScale = preferences.speed.peek();
    emitter.onParticleEmit((particle: Particle) =>
      this.#flights.set(particle, {
        x,
        y,
        angle: (direction ?? 0) + between(-spread / 2, spread / 2),
        reach: force * between(...particles.reach),
        size: between(2 / 3, 4 / 3),
        spin: particles.tumbles ? between(-MOST_SPIN, MOST_SPIN) : 0,
      }),
    );
    emitter.explode(count);
  }

  /** Phaser's particles have no drag, so each is eased along its flight instead of being given a speed. */
  #emitterFor({ art, lifespan: [min, max], scale, additive }: Particles): Emitter {
    const eased = (valueAt: (flight: Flight, t: number) => number) => ({
      onEmit: () => 0,
      onUpdate: (particle: Particle, _key: string, t: number) => {
        const flight = this.#flights.get(particle);
        return flight ? valueAt(flight, 1 - (1 - t) ** DRAG) : 0;
      },
    });
    return this.#scene.add
      .particles(0, 0, this.#textures.load(art), {
        emitting: false,
        maxAliveParticles: MOST_ALIVE,
        lifespan: { min, max },
        x: eased(({ x, angle, reach }, t) => x + t * reach * Math.cos(angle)),
        y: eased(({ y, angle, reach }, t) => y + t * reach * Math.sin(angle)),
        rotate: eased(({ angle, spin }, t) => ((angle + t * spin) * 180) / Math.PI),
        scale: eased(({ size }, t) => (size * lerp(...scale, t)) / art.density),
        alpha: { start: 1, end: 0, ease: "Cubic.easeIn" },
        blendMode: additive ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL,
      })
      .setDepth(1);
  }
}

function between(min: number, max: number): number {
  return lerp(min, max, Math.random());
}
