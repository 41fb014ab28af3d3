import type { ComponentChildren } from "preact";
import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { canSee } from "../../../../shared/games/horror/rules/board/sight.ts";
import {
  arcOf,
  edgeKey,
  facingTo,
  nearest,
  neighbour,
  SIDES,
} from "../../../../shared/games/horror/state/geometry.ts";
import { itemName, itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import { doorwayOf, tileAt } from "../../../../shared/games/horror/state/layout.ts";
import {
  monstersOf,
  nameOf,
  othersThan,
  profileOf,
  survivorsOf,
} from "../../../../shared/games/horror/state/models.ts";
import { planOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Model, Table, Tile } from "../../../../shared/games/horror/state/table.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { capitalised, formatList } from "../../../../shared/util/text.ts";
import { appearanceOf } from "../art/theme.ts";
import { fateOf } from "../controls/goals.ts";
import { bearingOf, doorState, findsOn, isThreatened, placeOf, roomName } from "../controls/labels.ts";
import { Pips, Portrait } from "../hud/portrait.tsx";

interface TableProps {
  readonly table: Table;
}

const ARCS = {
  front: (name: string, bearing: string) => `In front of ${name}: ${bearing}.`,
  side: (name: string, bearing: string) => `Beside ${name}: ${bearing}.`,
  rear: (name: string, bearing: string) => `Behind ${name}: ${bearing}.`,
};

/** The player's own come first. */
export function Survivors({ table, seat }: TableProps & { readonly seat: number | undefined }) {
  const team = table.survivors.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  return (
    <Facts title="Survivors">
      {team.map((survivor) => {
        const { id, seat: owner } = survivor;
        const model = table.models[id];
        if (!model) return <li key={id}>{`${nameOf(table, id)}: ${fateOf(table, survivor).text}`}</li>;
        const seen = othersThan(table, model).filter((other) => canSee(table, model, other));
        const items = itemsOf(table, id).map(({ id: item, jammed }) => {
          const state = jammed ? " (jammed)" : item === model.snapFire ? " (Snap Fire)" : "";
          return itemName(table, item) + state;
        });
        const sights = seen.map((other) => `${nameOf(table, other.id)} (${bearingOf(model, other)})`);
        return (
          <Figure key={id} table={table} model={model} tag={owner === seat ? "yours" : undefined}>
            <p>Sees {formatList(sights) || "nobody"}.</p>
            <p class="soft">Carries {formatList(items) || "nothing"}.</p>
            {isThreatened(table, model) && <p class="warning">In the Horde's reach.</p>}
          </Figure>
        );
      })}
    </Facts>
  );
}

/** The nearest to a survivor come first. */
export function Threats({ table }: TableProps) {
  const team = survivorsOf(table);
  const monsters = monstersOf(table).toSorted((a, b) => nearest(a, team) - nearest(b, team));
  return (
    <Facts title="Threats">
      {monsters.length === 0 && <li class="soft">No monster is in the station.</li>}
      {monsters.map((monster) => {
        const prey = minBy(team, (survivor) => nearest(monster, [survivor]));
        return (
          <Figure key={monster.id} table={table} model={monster}>
            {prey && (
              <p>
                {ARCS[arcOf(prey.facing, facingTo(prey, monster))](
                  nameOf(table, prey.id),
                  bearingOf(prey, monster),
                )}
              </p>
            )}
          </Figure>
        );
      })}
    </Facts>
  );
}

export function Rooms({ table }: TableProps) {
  return (
    <Facts title="Rooms" note="A room's squares run from A to E going east, and from 1 to 5 going south.">
      {table.tiles.map((tile) => (
        <li key={`${tile.cell.x},${tile.cell.y}`}>
          <h3>{roomName(table, tile)}</h3>
          {[...doorsOf(table, tile), ...findsIn(table, tile)].map((line) => (
            <p key={line} class="soft">
              {capitalised(line)}.
            </p>
          ))}
        </li>
      ))}
    </Facts>
  );
}

function doorsOf(table: Table, { cell }: Tile): string[] {
  return SIDES.flatMap((side) => {
    const [door, beyond] = [
      table.doors[edgeKey(doorwayOf(cell, side))],
      tileAt(table, neighbour(cell, side)),
    ];
    const leads = beyond ? `, to ${roomName(table, beyond)}` : "";
    return door ? `${COMPASS[side]} door: ${doorState(table, door)}${leads}` : [];
  });
}

function findsIn(table: Table, tile: Tile): string[] {
  return planOf(table.content, tile).floor.flatMap((square) => {
    const finds = findsOn(table, square);
    return finds.length > 0 ? `${formatList(finds)} at ${placeOf(table, square)}` : [];
  });
}

interface FactsProps {
  readonly title: string;
  readonly note?: string;
  readonly children: ComponentChildren;
}

function Facts({ title, note, children }: FactsProps) {
  return (
    <div>
      <h2>{title}</h2>
      {note && <p class="soft">{note}</p>}
      <ul class="station-list" aria-label={`${title} in the station`}>
        {children}
      </ul>
    </div>
  );
}

interface FigureProps extends TableProps {
  readonly model: Model;
  readonly tag?: string;
  readonly children: ComponentChildren;
}

function Figure({ table, model, tag, children }: FigureProps) {
  const { wounds } = profileOf(table, model);
  const foes = model.foes.map((foe) => nameOf(table, foe));
  return (
    <li aria-current={table.turn?.model === model.id}>
      <h3>
        <Portrait appearance={appearanceOf(table.content, model.id)} />
        {nameOf(table, model.id)} {tag && <span class="eyebrow">{tag}</span>}
        <Pips kind="wounds" left={wounds - model.wounds} most={wounds} />
      </h3>
      <p>
        {placeOf(table, model)}, facing {COMPASS[model.facing]}.
      </p>
      {foes.length > 0 && <p class="warning">In hand-to-hand with {formatList(foes)}.</p>}
      {children}
    </li>
  );
}
