import { type ModelLook, modelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { must } from "../../../../../shared/util/collections.ts";

const PAINTS = {
  bright: ["#3b92f7", "#f2b84b", "#7fd6a0", "#ff8575", "#c792ea", "#5fd4d9", "#ff9f43", "#ff8fb3", "#a9d65c"],
  cloth: ["#3f4a5c", "#9d9482", "#7a2f2f", "#2f5d4a", "#b39a62", "#d9d4c7", "#4a3a6b", "#2c2733"],
  hair: ["#1d1a1a", "#33261e", "#6b4423", "#a8522a", "#d8b867", "#b9b9b9"],
  living: ["#f1c9a5", "#d2a17c", "#b57b52", "#8a5636", "#5c3a26"],
  dead: ["#9db86e", "#b4c6cc", "#a583a0", "#a5ad94", "#8a5a44", "#a84a62"],
};

const { body, pose, hair, beard, headgear, outfit, gear, marks } = modelLook.shape;

/** The schema lists the poses and the bodies of the living first, and the bodies that cannot walk last. */
const POSES = pose.unwrap().options;
const FIRST_DEAD_POSE = POSES.indexOf("shambling");

const BUILDS = {
  survivors: {
    bodies: body.options.slice(0, 3),
    poses: POSES.slice(0, FIRST_DEAD_POSE),
    skins: PAINTS.living,
  },
  monsters: {
    bodies: body.options.slice(0, body.options.indexOf("sac")),
    poses: POSES.slice(FIRST_DEAD_POSE).filter((each) => each !== "sleeping"),
    skins: PAINTS.dead,
  },
};

export type ModelKind = keyof typeof BUILDS;

/** A figure from parts and colours that suit the living, or the dead. */
export function randomLook(kind: ModelKind, random = Math.random): ModelLook {
  const any = <T>(from: readonly T[]) => must(from[Math.floor(random() * from.length)], "part");
  const { bodies, poses, skins } = BUILDS[kind];
  return {
    body: any(bodies),
    colour: any(PAINTS.bright),
    pose: any(poses),
    skin: any(skins),
    hair: any(hair.unwrap().options),
    hairColour: any(PAINTS.hair),
    ...(random() < 0.25 && { beard: any(beard.unwrap().options) }),
    ...(random() < 0.4 && { headgear: any(headgear.unwrap().options) }),
    outfit: any(outfit.unwrap().options),
    clothes: any(PAINTS.cloth),
    ...(kind === "survivors"
      ? { gear: [any(gear.unwrap().unwrap().element.options)] }
      : { marks: [any(marks.unwrap().unwrap().element.options)] }),
  };
}
