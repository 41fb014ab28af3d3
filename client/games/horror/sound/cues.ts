import type { MonsterProfile } from "../../../../shared/games/horror/content/cards.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { isMonsterId, kindIn } from "../../../../shared/games/horror/state/ids.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { centreOf, type Point } from "../../../board/geometry.ts";
import { IMPACT } from "../../../board/timeline.ts";
import { isBoss } from "../art/theme.ts";
import { cellBounds, edgeCentre } from "../layout.ts";
import { BREACH, type Clip, entranceOf, FALLEN, FIRING, HIT_STOP, LANDING } from "../scene/clips.ts";
import { gunKindOf, hasBlade } from "../scene/weapons.ts";
import type { Voice } from "./voice.ts";
import * as voices from "./voices.ts";

/** A sound at a moment of a clip. */
export interface SoundCue {
  readonly voice: Voice;
  /** Where it comes from. Without this it is heard from all around. */
  readonly at?: Point | undefined;
  /** The clip's progress. */
  readonly when: number;
}

/** A monster with this many AP runs. */
const RUNNING_AP = 5;
/** The share of a walk's clip between two footsteps. Those in between are left out. */
const STRIDE = 0.3;

export function soundCuesOf(clip: Clip): SoundCue[] {
  const entrance = entranceOf(clip);
  const rest = clip.events.filter((event) => !("model" in event && event.model === entrance?.model.id));
  const cues = [
    ...footsteps(clip),
    ...rest.flatMap((event) => [...placeCues(event, clip), ...modelCues(event, clip)]),
  ];
  if (!entrance) return cues;
  // The camera is on its way there, so it has no side.
  const breach = [
    entrance.isRising ? voices.GORE : voices.SPLINTER,
    voices.STING,
    voicesOf(entrance.profile).call,
  ];
  return [cue(voices.OMEN), ...breach.map((voice) => cue(voice, undefined, BREACH)), ...cues];
}

function cue(voice: Voice, at?: Point, when = 0): SoundCue {
  return { voice, at, when };
}

const KIND_BY_BODY: Partial<Record<MonsterProfile["look"]["body"], voices.MonsterKind>> = {
  hound: "beast",
  spider: "beast",
};

/** Every Shape sounds the same, whatever it may turn out to be. */
function monsterKindOf(profile: MonsterProfile): voices.MonsterKind {
  if (profile.conceals) return "hidden";
  if (isBoss(profile)) return "giant";
  if (profile.bursts || profile.ap === 0) return "swollen";
  if (profile.screams) return "shrill";
  if (profile.sleeps) return "dormant";
  return KIND_BY_BODY[profile.look.body] ?? (profile.ap >= RUNNING_AP ? "runner" : "walker");
}

function voicesOf(profile: MonsterProfile) {
  return voices.MONSTERS[monsterKindOf(profile)];
}

function voicesOfModel(table: Table, id: string) {
  return isMonsterId(id)
    ? voicesOf(monsterProfile(table, kindIn(id)))
    : { step: voices.STEP, call: voices.CRY };
}

function footsteps({ events, before }: Clip): SoundCue[] {
  const steps = events.filter((event) => event.type === "stepped");
  return [...new Set(steps.map(({ model }) => model))].flatMap((model) => {
    const walk = steps.filter((step) => step.model === model);
    const stride = Math.max(2, Math.round(walk.length * STRIDE));
    return walk.flatMap(({ to }, index) =>
      index % stride === 0 ? cue(voicesOfModel(before, model).step, to, index / walk.length) : [],
    );
  });
}

/** What happens to a place, or to the whole match. */
function placeCues(event: GameEvent, { before, after }: Clip): SoundCue[] {
  switch (event.type) {
    case "spawned":
      return [cue(voicesOfModel(before, event.model).call, event.at)];
    case "shapeRevealed":
      return [
        cue(before.content.shapes[event.card]?.monsters.length ? voices.STING : voices.SQUEAK, event.at),
      ];
    case "marked":
      return [cue(voices.MONSTERS.hidden.call, event.at)];
    case "stalkerHeard":
      return [cue(voices.FOOTFALLS, event.lurker)];
    case "stalkerDestroyed":
      return [cue(voices.BURST, event.lurker, IMPACT)];
    case "burst":
      return [cue(voices.BURST, event.at, HIT_STOP)];
    case "doorWorked":
      return [cue(voices.DOORS[event.action], edgeCentre(event.door))];
    case "doorAttacked":
      return [cue(event.forced ? voices.SPLINTER : voices.BATTER, edgeCentre(event.door), IMPACT)];
    case "doorsSet":
      return event.doors.map((door) =>
        cue(event.state === "open" ? voices.DOORS.open : voices.SLAM, edgeCentre(door)),
      );
    case "tileLaid":
      return [cue(voices.FALL, centreOf(cellBounds(event.tile.cell)))];
    case "collapsed": {
      const tile = after.tiles[event.room];
      return [cue(voices.COLLAPSE, tile && centreOf(cellBounds(tile.cell)))];
    }
    case "landed":
      return [cue(event.thrown.radius === undefined ? voices.CLATTER : voices.HISS, event.thrown, LANDING)];
    case "worked":
      return [cue(event.isDone ? voices.CHIME : voices.HAMMER, event.at)];
    case "lightsSet":
      return [cue(event.on ? voices.POWER_UP : voices.POWER_DOWN)];
    case "abandoned":
    case "eventTurned":
      return [cue(voices.KNELL)];
    case "escaped":
    case "survivorJoined":
    case "objectiveMet":
      return [cue(voices.CHIME)];
    default:
      return [];
  }
}

/** What a model does or suffers. */
function modelCues(event: GameEvent, { before, events }: Clip): SoundCue[] {
  const actor = "model" in event ? before.models[event.model] : undefined;
  const target = "target" in event ? before.models[event.target] : undefined;
  if (!actor) return [];
  const isMonster = isMonsterId(actor.id);
  const { call } = voicesOfModel(before, actor.id);

  switch (event.type) {
    case "shot": {
      if (event.outcome === "jam") return [cue(voices.CLICK, actor, FIRING)];
      const kind = gunKindOf(before, event);
      const glances = event.outcome === "miss" && kind !== "flamethrower";
      return [
        cue(voices.GUNS[kind], actor, FIRING),
        ...(glances ? [cue(voices.RICOCHET, target, IMPACT)] : []),
      ];
    }
    case "fought": {
      const winner = event.attack.total > event.defence.total ? event.model : event.target;
      const lands = events.some(({ type }) => type === "wounded");
      const impact = hasBlade(before, winner) ? voices.CUT : voices.BLOW;
      return [
        cue(isMonster ? call : voices.SWING, actor),
        cue(lands ? impact : voices.PARRY, target, IMPACT),
      ];
    }
    case "wounded":
      return [cue(isMonster ? voices.GORE : call, actor, IMPACT)];
    case "died":
    case "stalkerFell":
      return [cue(isMonster ? call : voices.KNELL, actor, IMPACT), cue(voices.FALL, actor, FALLEN)];
    case "wentDown":
      return [cue(voices.FALL, actor, FALLEN), cue(voices.HEARTBEAT, undefined, 1)];
    case "screamed":
      return [cue(call, actor), cue(voices.STING)];
    case "shoved":
      return [cue(voices.BLOW, target)];
    case "swapped":
    case "sprinted":
      return [cue(voices.STEP, actor)];
    case "unjamTried":
      return [cue(event.outcome === "cleared" ? voices.RACK : voices.CLICK, actor)];
    case "reloaded":
      return [cue(voices.RACK, actor)];
    case "snapFireSet":
    case "pickedUp":
    case "steadied":
      return [cue(voices.CLICK, actor)];
    case "searched":
      return [cue(voices.RUMMAGE, actor), cue(voices.CHIME, actor, IMPACT)];
    case "used":
    case "lifted":
    case "patchedUp":
      return [cue(voices.CHIME, actor)];
    default:
      return [];
  }
}
