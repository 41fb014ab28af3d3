import { useEffect, useState } from "preact/hooks";
import type { Cell } from "../../../../../shared/games/horror/content/mission.ts";
import { sameSquare } from "../../../../../shared/games/horror/state/geometry.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { announce } from "../../../../ui/page/announcer.ts";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { anchor, isWithin } from "../draft/paths.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { ORIGIN } from "../tiles/places.ts";
import { useAllProps } from "../tiles/thumbnail.tsx";
import { DrawPile } from "./draw-pile.tsx";
import { type DoorFate, layoutOf, moved, startingAt, turnedBy } from "./layout-edits.ts";
import { faultsOfLaid, layTile, mapOf, mapPath } from "./map-actions.ts";
import { MapBoard } from "./map-board.tsx";
import { DoorSign, describeCell, describeDoors, doorsOf, FATES } from "./map-tile.tsx";
import { TileDialog } from "./tile-dialog.tsx";
import "./map.css";

function Legend() {
  return (
    <div class="map-legend hint">
      <ul class="map-signs">
        {(Object.keys(FATES) as DoorFate[]).map((fate) => (
          <li key={fate}>
            <DoorSign fate={fate} /> {FATES[fate].name}
          </li>
        ))}
      </ul>
      <p id="map-keys">Arrow keys choose, Shift with an arrow moves, R turns, and Delete removes.</p>
    </div>
  );
}

export function MapSection({ mission }: { readonly mission: string }) {
  const draft = useDraft();
  useAllProps();
  const pack = draft.pack.value;
  const { layout } = mapOf(draft, mission);
  const path = [...mapPath(mission), "layout"];
  const [cursor, setCursor] = useState<Cell>(layout[0]?.cell ?? ORIGIN);
  const [moving, setMoving] = useState<number>();
  const [isAdding, setAdding] = useState(false);
  const indexAt = (cell: Cell) => layout.findLastIndex((tile) => sameSquare(tile.cell, cell));
  const chosen = moving ?? indexAt(cursor);
  const tile = layout[chosen];

  const target = draft.target.value;
  useEffect(() => {
    const shown = target && isWithin(target.path, path) && layout[Number(target.path[path.length])];
    if (shown) setCursor(shown.cell);
    setMoving(undefined);
  }, [target]);

  /** Says where a tile now lies, and what has become of its doors. */
  function report(index: number) {
    const map = mapOf(draft, mission);
    const laid = map.layout[index];
    if (!laid) return;
    const doors = doorsOf(layoutOf(draft.pack.peek(), map.layout), laid, map.pack !== undefined);
    setCursor(laid.cell);
    announce(
      `${nameOf(draft.pack.peek(), "tiles", laid.card)} is at ${describeCell(laid.cell)}. ${describeDoors(doors)}`,
    );
  }

  function move(index: number, cell: Cell) {
    setMoving(undefined);
    draft.set(path, moved(pack, layout, index, cell));
    report(index);
  }

  function turn(index: number) {
    const turning = layout[index];
    if (turning) draft.set([...path, index], turnedBy(turning, 1));
    report(index);
  }

  function remove(index: number) {
    const removed = layout[index];
    if (!removed) return;
    if (layout.length === 1) return announce("A map needs at least one tile.");
    setMoving(undefined);
    draft.set([...path, index], undefined);
    announce(`${nameOf(pack, "tiles", removed.card)} is off the map.`);
  }

  function press(cell: Cell) {
    if (moving !== undefined) return move(moving, cell);
    setCursor(cell);
    setAdding(indexAt(cell) < 0);
  }

  function add(card: string) {
    layTile(draft, mission, card, cursor);
    report(layout.length);
    // The button that opened the dialog has gone, so the focus cannot return to it.
    draft.goTo([...path, layout.length]);
  }

  function startHere() {
    setMoving(undefined);
    draft.set(path, startingAt(layout, chosen));
  }

  return (
    <div class="map-section">
      <div class="map-main" {...anchor(path)}>
        <MapBoard
          mission={mission}
          cursor={cursor}
          isMoving={moving !== undefined}
          onCursor={setCursor}
          onPress={press}
          onMove={move}
          onTurn={turn}
          onRemove={remove}
          onCancel={() => setMoving(undefined)}
        />
        <Legend />
      </div>
      <div class="map-side">
        <section class="map-chosen">
          <h2>{tile ? nameOf(pack, "tiles", tile.card) : "The map"}</h2>
          <p class="hint">
            {moving === undefined
              ? "Press an empty place to add a tile, or drag one to move it. It turns so that doors meet."
              : "Press the place where it should go."}
          </p>
          <div class="map-actions">
            <Button data-repeatable aria-disabled={!tile} onClick={() => turn(chosen)}>
              Turn
            </Button>
            <Button
              aria-disabled={!tile}
              aria-pressed={moving !== undefined}
              onClick={() => setMoving(moving === undefined && tile ? chosen : undefined)}
            >
              Move
            </Button>
            <Button aria-disabled={!tile || layout.length === 1} onClick={() => remove(chosen)}>
              Remove
            </Button>
            <Button aria-disabled={chosen < 1} onClick={chosen < 1 ? undefined : startHere}>
              Start here
            </Button>
            <Button aria-disabled={!tile} onClick={() => tile && draft.goTo(["tiles", tile.card, "plan"])}>
              Paint it
            </Button>
          </div>
          <div {...anchor(mapPath(mission))}>
            <FaultMessages
              faults={[
                ...draft.faultsAt(mapPath(mission)),
                ...draft.faultsAt(path),
                ...faultsOfLaid(draft, mission, chosen),
              ]}
            />
          </div>
        </section>
        <DrawPile mission={mission} />
      </div>
      {isAdding && <TileDialog title="Add a tile" onPick={add} onClose={() => setAdding(false)} />}
    </div>
  );
}
