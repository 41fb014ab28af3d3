// The parts of Phaser that ship. `vite.config.ts` resolves "phaser" to this file, while the types stay those of
// the whole library. To use another part, add its line: `phaser/src/phaser-core.js` shows the paths.

// The plugins that every scene needs, and then any that ours use, such as "gameobjects/lights/LightsPlugin.js".
import "phaser/src/cameras/2d/CameraManager.js";
import "phaser/src/events/EventEmitter.js";
import "phaser/src/gameobjects/DisplayList.js";
import "phaser/src/gameobjects/GameObjectCreator.js";
import "phaser/src/gameobjects/GameObjectFactory.js";
import "phaser/src/gameobjects/UpdateList.js";
import "phaser/src/scene/ScenePlugin.js";

// Each adds a method to `scene.add`.
import "phaser/src/gameobjects/image/ImageFactory.js";
import "phaser/src/gameobjects/particles/ParticleEmitterFactory.js";

export { AUTO } from "phaser/src/const.js";
export { default as Game } from "phaser/src/core/Game.js";
export { default as Core } from "phaser/src/core/index.js";
export { default as BlendModes } from "phaser/src/renderer/BlendModes.js";
export { default as Renderer } from "phaser/src/renderer/index.js";
export { default as Scene } from "phaser/src/scene/Scene.js";
export { default as Textures } from "phaser/src/textures/index.js";
