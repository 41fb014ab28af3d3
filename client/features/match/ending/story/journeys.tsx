import { useMemo, useState } from "preact/hooks";
import { DrawingCanvas } from "../../../../board/canvas/drawing-canvas.tsx";
import { canDraw } from "../../../../board/canvas/sprite.ts";
import type { CastMember, LineStyle, Story, StoryMap } from "../../../../board/story/story.ts";
import { preferences } from "../../../../ui/preferences.ts";
import "./journeys.css";

/** The alpha of the other routes while one is picked out. */
const FADED = 0.14;

/** The map and its key, which is the cast. Pressing one of them picks out their route. */
export function Journeys({ story: { title, map, cast } }: { readonly story: Story }) {
  const [picked, setPicked] = useState<string>();
  const hasMap = useMemo(canDraw, []) && !preferences.textBoard.value;
  const routes = cast.flatMap(({ route }) => route?.text ?? []);
  const caption = cast.find(({ id }) => id === picked)?.route?.text;
  return (
    <div class="journeys">
      {hasMap && (
        <figure class="journeys-map">
          <div
            role="img"
            aria-label={`The map. ${routes.join(" ")}`}
            style={{ "--shape": map.bounds.width / map.bounds.height }}
          >
            <MapLayers map={map} picked={picked} />
          </div>
          <figcaption aria-live="polite">
            {caption ?? (
              <>
                <b class="eyebrow">{title}</b>{" "}
                <span class="soft">{map.legend} Pick a name to see one route.</span>
              </>
            )}
          </figcaption>
        </figure>
      )}
      <ol class="cast" aria-label="How each fared">
        {cast.map((member) => (
          <Member
            key={member.id}
            member={member}
            isPicked={member.id === picked}
            onPick={hasMap ? () => setPicked(member.id === picked ? undefined : member.id) : undefined}
          />
        ))}
      </ol>
    </div>
  );
}

/** The ground has a canvas of its own, so that picking a route does not paint the rooms again. */
function MapLayers({ map, picked }: { readonly map: StoryMap; readonly picked: string | undefined }) {
  const marks = useMemo(() => {
    const own = map.marks.filter(({ owner }) => picked === undefined || (owner ?? picked) === picked);
    const others = map.marks.filter((mark) => !own.includes(mark)).map((mark) => ({ ...mark, alpha: FADED }));
    return { bounds: map.bounds, sprites: [...others, ...own] };
  }, [map, picked]);
  return (
    <>
      <DrawingCanvas drawing={map} />
      <DrawingCanvas drawing={marks} />
    </>
  );
}

interface MemberProps {
  readonly member: CastMember;
  readonly isPicked: boolean;
  /** Undefined where there is no map, and the route is given in words. */
  readonly onPick: (() => void) | undefined;
}

function Member({ member: { name, colour, portrait, fate, note, route }, isPicked, onPick }: MemberProps) {
  return (
    <li data-tone={fate.tone} style={{ "--colour": colour }}>
      <DrawingCanvas drawing={portrait} />
      <h3>
        {route && onPick ? (
          <button type="button" aria-pressed={isPicked} onClick={onPick}>
            <bdi>{name}</bdi>
          </button>
        ) : (
          <bdi>{name}</bdi>
        )}
      </h3>
      <p class="cast-fate eyebrow">
        {fate.text}
        {route && onPick && <LineSample line={route.line} />}
      </p>
      <p class="hint">{note}</p>
      {route && !onPick && <p class="hint">{route.text}</p>}
    </li>
  );
}

function LineSample({ line: { colour, dash } }: { readonly line: LineStyle }) {
  return (
    <svg viewBox="0 0 14 2" aria-hidden="true">
      <path
        d="M.5 1h13"
        stroke={colour}
        stroke-linecap="round"
        stroke-dasharray={dash.join(" ") || undefined}
      />
    </svg>
  );
}
