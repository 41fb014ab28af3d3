import wings from "~icons/game-icons/angel-wings";
import bullseye from "~icons/game-icons/bullseye";
import compass from "~icons/game-icons/compass";
import skull from "~icons/game-icons/daemon-skull";
import hand from "~icons/game-icons/evil-hand";
import glass from "~icons/game-icons/magnifying-glass";
import wound from "~icons/game-icons/sword-wound";
import toolbox from "~icons/game-icons/toolbox";
import type { EventOf, GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { isMonsterId, kindIn, nameOf } from "../../../../shared/games/horror/state/ids.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { type Contest, howOften } from "../../../board/story/awards.ts";

/** The rarest feat first, but a match that the Horde won begins with the Horde's. */
export function contestsOf(table: Table, events: readonly GameEvent[]): Contest[] {
  const all = <Type extends GameEvent["type"]>(type: Type) =>
    events.filter((event): event is GameEvent & EventOf<Type> => event.type === type);
  const names = (deeds: readonly { readonly model: string }[]) =>
    deeds.map(({ model }) => nameOf(table, model));
  const killings = (type: "died" | "stalkerFell") =>
    all(type).flatMap(({ model, killer }) => (killer === undefined ? [] : { model: killer, victim: model }));
  const bySurvivor = ({ model, victim }: { model: string; victim: string }) =>
    !isMonsterId(model) && isMonsterId(victim);
  const kills = killings("died").filter(bySurvivor);
  const fellings = [...kills, ...killings("stalkerFell").filter(bySurvivor)];

  const nightmare: Contest = {
    title: "Nightmare",
    icon: hand,
    points: names(killings("died").filter(({ model, victim }) => isMonsterId(model) && !isMonsterId(victim))),
    least: 1,
    deed: (score) => `Killed ${pluralize(score, "survivor")}`,
  };
  const giants = Object.entries(table.content.monsters).filter(([, { isUnique }]) => isUnique);
  return [
    ...(table.winner === "horde" ? [nightmare] : []),
    ...giants.map(([kind, { name, stalks }]) => ({
      title: "Giant killer",
      icon: skull,
      points: names(fellings.filter(({ victim }) => kindIn(victim) === kind)),
      least: 1,
      deed: (score: number) =>
        stalks ? `Brought down the ${name} ${howOften(score)}` : `Killed the ${name}`,
    })),
    {
      title: "Guardian angel",
      icon: wings,
      points: names(all("lifted")),
      least: 1,
      deed: (score) => `Lifted a fallen friend ${howOften(score)}`,
    },
    {
      title: "Deadliest",
      icon: wound,
      points: names(kills),
      least: 2,
      deed: (score) => `Killed ${score} monsters`,
    },
    {
      title: "Steady hands",
      icon: toolbox,
      points: names(all("worked").filter(({ isDone }) => isDone)),
      least: 1,
      deed: (score) => `Finished ${pluralize(score, "task")}`,
    },
    {
      title: "Pathfinder",
      icon: compass,
      points: names(all("tileDrawn")),
      least: 2,
      deed: (score) => `Found ${score} rooms`,
    },
    {
      title: "Dead eye",
      icon: bullseye,
      points: names(all("shot").filter(({ outcome, target }) => outcome === "hit" && isMonsterId(target))),
      least: 3,
      deed: (score) => `Landed ${score} shots`,
    },
    {
      title: "Scavenger",
      icon: glass,
      points: names(all("searched")),
      least: 2,
      deed: (score) => `Found ${score} items`,
    },
  ];
}
