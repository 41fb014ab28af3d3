import { useMemo } from "preact/hooks";
import { PACK } from "../../../../shared/games/horror/campaign/cards.ts";
import type { Campaign } from "../../../../shared/games/horror/campaign/state.ts";
import { must } from "../../../../shared/util/collections.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { useMediaQuery } from "../../../ui/hooks.ts";
import { iconOf } from "../art/theme.ts";
import { chartOf, type Link, type Stop } from "./chart.ts";
import "./night-map.css";

const STATUSES: Record<Stop["status"], string> = {
  won: "Won",
  lost: "Lost",
  playing: "Under way",
  open: "Next",
  ahead: "Further on",
  missed: "Out of reach",
};

/** From back to front. */
const LAYERS: readonly Link["status"][] = ["missed", "ahead", "open", "taken"];

/** An S-curve in a unit square. */
function pathOf({ from, to }: Link, isUpright: boolean): string {
  const point = (along: number, across: number) => (isUpright ? `${across} ${along}` : `${along} ${across}`);
  const halfway = (from.along + to.along) / 2;
  const controls = `${point(halfway, from.across)} ${point(halfway, to.across)}`;
  return `M${point(from.along, from.across)}C${controls} ${point(to.along, to.across)}`;
}

/** The missions of each hour, and the roads between them. It runs down a narrow screen and across a wide one. */
export function NightMap({ state }: { readonly state: Campaign }) {
  const isUpright = useMediaQuery("(width < 52rem)");
  const { legs, links } = useMemo(() => chartOf(state), [state.chapters.length, state.road]);
  return (
    <section class="night-map" aria-label="Map of the night">
      <div class="night-chart" data-upright={isUpright || undefined}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {LAYERS.flatMap((layer) => links.filter(({ status }) => status === layer)).map((link) => {
            const path = pathOf(link, isUpright);
            return (
              <path key={path} d={path} data-status={link.status} data-worse={link.isWorse || undefined} />
            );
          })}
        </svg>
        <ol class="night-legs">
          {legs.map(({ hour, stops }) => (
            <li key={hour}>
              <span class="eyebrow">{hour}</span>
              <ul class="night-stops">
                {stops.map((stop) => (
                  <StopCard key={stop.mission} {...stop} />
                ))}
              </ul>
            </li>
          ))}
        </ol>
      </div>
      <p class="hint">A dashed road is the way on after a loss.</p>
    </section>
  );
}

function StopCard({ mission: id, status }: Stop) {
  const mission = must(PACK.missions[id], `mission ${id}`);
  const isQuiet = status === "ahead" || status === "missed";
  return (
    <li>
      <div class="night-stop" data-status={status} title={mission.goal}>
        <Icon svg={iconOf(mission)} />
        <b>{mission.name}</b>{" "}
        <span class={isQuiet ? "visually-hidden" : "night-stop-status"}>{STATUSES[status]}</span>
      </div>
    </li>
  );
}
