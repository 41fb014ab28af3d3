import { useMemo } from "preact/hooks";
import skull from "~icons/game-icons/broken-skull";
import drop from "~icons/game-icons/drop";
import crack from "~icons/game-icons/earth-crack";
import tombstone from "~icons/game-icons/tombstone";
import { dayName } from "../../../../shared/games/hive/describe.ts";
import { teamOf, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import type { EndingProps } from "../../../board/game-view.ts";
import { useAllEvents } from "../../../board/hud/full-log.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { ROLE_ICONS, teamColour } from "../art/theme.ts";
import { FATES } from "../hud/teams.tsx";
import { Token } from "../hud/token.tsx";
import { type Highlight, recapOf } from "./recap.ts";
import "./ending.css";

const HIGHLIGHT_ICONS: Record<Highlight["kind"], string> = {
  blood: drop,
  death: skull,
  leader: ROLE_ICONS.leader,
  quake: crack,
  out: tombstone,
};

/** The turning points of a match that is over. */
function Recap({ session }: EndingProps<Hive>) {
  const [table, events] = [session.table.value, useAllEvents(session.log)];
  const recap = useMemo(() => events?.[0]?.type === "begun" && recapOf(table, events), [table, events]);
  if (!recap) return null;
  const { highlights, deadliest } = recap;
  return (
    <section class="hive-recap">
      <h3 class="eyebrow">How it went</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <ol class="hive-highlights" aria-label="Turning points" tabIndex={0}>
        {highlights.map(({ day, kind, team, text }, place) => (
          <li key={place}>
            <span class="soft">{day !== highlights[place - 1]?.day && dayName(day)}</span>
            <span style={{ color: team === undefined ? undefined : teamColour(team) }}>
              <Icon svg={HIGHLIGHT_ICONS[kind]} />
            </span>
            {text}
          </li>
        ))}
      </ol>
      <p class="soft">{deadliest}</p>
    </section>
  );
}

export function Ending({ session }: EndingProps<Hive>) {
  return (
    <>
      <Standings session={session} />
      <Recap session={session} />
    </>
  );
}

/** The winner first, then the teams left, then those that are out, each by the Hits that they dealt. */
function Standings({ session }: EndingProps<Hive>) {
  const table = session.table.value;
  const won = (seat: number) => Number(seat === table.ending?.winner);
  const isOut = (seat: number) => Number(teamOf(table, seat).out !== undefined);
  const standings = table.order.toSorted(
    (a, b) => won(b) - won(a) || isOut(a) - isOut(b) || teamOf(table, b).dealt - teamOf(table, a).dealt,
  );
  return (
    <ol class="standings" aria-label="Standings">
      {standings.map((seat) => {
        const { name, out, dealt } = teamOf(table, seat);
        const fate = out
          ? FATES[out]
          : `${formatList(unitsOf(table, seat).map((unit) => unit.name))} still standing`;
        return (
          <li key={seat} data-won={won(seat) > 0}>
            <Token table={table} team={seat} />
            <div>
              <h3>{name}</h3>
              <p class="soft">
                <bdi>{session.seats.value[seat]?.name}</bdi> · {fate}
              </p>
            </div>
            <b>{pluralize(dealt, "Hit")} dealt</b>
          </li>
        );
      })}
    </ol>
  );
}
