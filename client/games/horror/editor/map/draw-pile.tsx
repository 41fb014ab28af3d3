import { useState } from "preact/hooks";
import { MAX_LANDMARKS, type TilePack } from "../../../../../shared/games/horror/content/mission.ts";
import { getOwn } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { Select } from "../../../../ui/forms/select.tsx";
import { Switch } from "../../../../ui/forms/switch.tsx";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { anchor } from "../draft/paths.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { Field } from "../forms/field.tsx";
import { useSlot } from "../forms/form.ts";
import { Tool } from "../forms/frame.tsx";
import { wordLabel } from "../forms/labels/lookup.ts";
import { TileThumbnail } from "../tiles/thumbnail.tsx";
import { drawTile, mapOf, mapPath, roleOf, startPack } from "./map-actions.ts";
import { drawnIn, THIRDS, withLandmark, withoutTile } from "./pack-edits.ts";
import { TileDialog } from "./tile-dialog.tsx";

type Adding = "tiles" | "landmark";

function Picture({ card }: { readonly card: string }) {
  const tile = getOwn(useDraft().pack.value.tiles, card);
  return tile ? <TileThumbnail tile={tile} /> : null;
}

type Landmark = TilePack["landmarks"][number];

interface ThirdProps extends Landmark {
  /** Of the pack. */
  readonly path: Path;
  readonly pack: TilePack;
  readonly index: number;
}

/** A new third moves the landmark in the list, and the focus goes with it. */
function ThirdField({ path, pack, index, tile, third }: ThirdProps) {
  const draft = useDraft();
  const { spec } = useSlot([...path, "landmarks", index, "third"]);
  function choose(chosen: Landmark["third"]) {
    const changed = withLandmark(pack, { tile, third: chosen });
    draft.set(path, changed);
    draft.goTo([...path, "landmarks", changed.landmarks.findIndex((each) => each.tile === tile)]);
  }
  return (
    <Select
      label={nameOf(draft.pack.value, "tiles", tile)}
      value={third}
      choices={THIRDS.map((each) => [each, wordLabel(spec, each)])}
      onChange={choose}
    />
  );
}

interface ContentsProps {
  readonly mission: string;
  readonly pack: TilePack;
  readonly onAdd: (adding: Adding) => void;
}

function Contents({ mission, pack, onAdd }: ContentsProps) {
  const draft = useDraft();
  const path = [...mapPath(mission), "pack"];
  const nameFor = (card: string) => nameOf(draft.pack.value, "tiles", card);
  const remover = (card: string) => (
    <Tool label={`Remove ${nameFor(card)}`} onClick={() => draft.set(path, withoutTile(pack, card))}>
      ×
    </Tool>
  );
  return (
    <>
      <Button onClick={() => onAdd("tiles")}>Choose tiles</Button>
      <Field path={[...path, "size"]} />
      <section {...anchor([...path, "landmarks"])}>
        <h3>Landmarks</h3>
        <p class="hint">These always come, in this order, each in its third of the draw.</p>
        <ul class="pile">
          {pack.landmarks.map(({ tile, third }, index) => (
            <li key={index} {...anchor([...path, "landmarks", index])}>
              <Picture card={tile} />
              <ThirdField path={path} pack={pack} index={index} tile={tile} third={third} />
              {remover(tile)}
              <FaultMessages faults={draft.faultsWithin([...path, "landmarks", index, "tile"])} />
            </li>
          ))}
        </ul>
        <FaultMessages faults={draft.faultsAt([...path, "landmarks"])} />
        {pack.landmarks.length < MAX_LANDMARKS && (
          <Button onClick={() => onAdd("landmark")}>Add a landmark</Button>
        )}
      </section>
      <Field path={[...path, "spare"]} />
      <section {...anchor([...path, "tiles"])}>
        <h3>Other tiles ({pack.tiles.length})</h3>
        <p class="hint">The rest of the draw is dealt from these, anew for each match.</p>

        <FaultMessages faults={draft.faultsAt([...path, "tiles"])} />
        <ul class="pile">
          {pack.tiles.map((card, index) => (
            <li key={index} {...anchor([...path, "tiles", index])}>
              <Picture card={card} />
              <span>{nameFor(card)}</span>
              {remover(card)}
              <FaultMessages faults={draft.faultsAt([...path, "tiles", index])} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

/** The tiles that are drawn as doors are opened. */
export function DrawPile({ mission }: { readonly mission: string }) {
  const draft = useDraft();
  const [adding, setAdding] = useState<Adding>();
  const map = mapOf(draft, mission);
  const { pack } = map;
  const path = [...mapPath(mission), "pack"];
  const isDrawable = (card: string) => (roleOf(map, card) ?? "drawn") === "drawn";
  const close = () => setAdding(undefined);

  function turn(on: boolean) {
    if (!on) return draft.set(path, undefined);
    startPack(draft, mission);
    setAdding("tiles");
  }

  return (
    <div class="draw-pile" {...anchor(path)}>
      <Switch
        label="Tiles to draw"
        hint="Rooms are discovered as doors are opened."
        on={pack !== undefined}
        onChange={turn}
      />
      <FaultMessages faults={draft.faultsAt(path)} />
      {pack && <Contents mission={mission} pack={pack} onAdd={setAdding} />}
      {pack && adding === "tiles" && (
        <TileDialog
          title="Tiles to draw"
          offers={isDrawable}
          isChosen={(card) => drawnIn(pack).includes(card)}
          onPick={(card) =>
            drawnIn(pack).includes(card)
              ? draft.set(path, withoutTile(pack, card))
              : drawTile(draft, mission, card)
          }
          onClose={close}
        />
      )}
      {pack && adding === "landmark" && (
        <TileDialog
          title="Add a landmark"
          offers={(card) => isDrawable(card) && !pack.landmarks.some(({ tile }) => tile === card)}
          onPick={(tile) => draft.set(path, withLandmark(pack, { tile, third: "middle" }))}
          onClose={close}
        />
      )}
    </div>
  );
}
