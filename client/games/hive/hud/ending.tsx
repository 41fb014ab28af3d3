import { teamOf, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import type { BoardSession } from "../../../game-view.ts";
import { Token } from "./marks.tsx";
import { Story } from "./story.tsx";
import { FATES } from "./teams.tsx";
import "./ending.css";

interface EndingProps {
  readonly session: BoardSession<Hive>;
}

export function Ending({ session }: EndingProps) {
  return (
    <>
      <Standings session={session} />
      <Story session={session} />
    </>
  );
}

/** The winner first, then the teams left, then those that are out, each by the Hits that they dealt. */
function Standings({ session }: EndingProps) {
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
