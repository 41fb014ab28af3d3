import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Horror } from "../../../shared/horror/types.ts";
import { Viewport } from "../../board/viewport.tsx";
import type { BoardProps } from "../../game-view.ts";
import { Director } from "../director.ts";
import { Dock } from "./dock.tsx";
import { ModelCard } from "./model-card.tsx";
import { DiceTray, SkipButton, Tip } from "./overlays.tsx";
import { Team } from "./team.tsx";
import { TopBar } from "./top-bar.tsx";
import "./layout.css";
import "./top-bar.css";
import "./dock.css";
import "./overlays.css";
import "./panels.css";

const PAGES = ["Team", "Card", "Log"] as const;
type Page = (typeof PAGES)[number];

export function Board({ session, children }: BoardProps<Horror>) {
  const director = useMemo(() => new Director(session), [session]);
  useLayoutEffect(() => director.start(), [director]);
  const { controls, camera, picture, pointing } = director;
  const selected = controls.selected.value;

  // On a narrow screen the side panel folds into a bottom sheet, which shows one page or none.
  const opened = useSignal<Page | undefined>(undefined);
  const toggle = (page: Page) => () => {
    opened.value = opened.value === page ? undefined : page;
  };
  const classOf = (page: Page) =>
    `sheet-page sheet-${page.toLowerCase()} ${opened.value === page ? "opened" : ""}`;

  return (
    <div class="horror">
      <TopBar director={director} />
      <Viewport label="The police station" camera={camera} picture={picture} pointing={pointing}>
        <SkipButton director={director} />
        <DiceTray director={director} />
        <Tip director={director} />
      </Viewport>
      <Dock controls={controls} />
      <aside class="sheet">
        <div class="sheet-tabs">
          {PAGES.map((page) => (
            <button
              key={page}
              type="button"
              class="button button-quiet"
              aria-pressed={opened.value === page}
              onClick={toggle(page)}
            >
              {page === "Card" ? "Card and items" : page}
            </button>
          ))}
        </div>
        <div class={classOf("Team")}>
          <Team controls={controls} />
        </div>
        <div class={classOf("Card")}>{selected && <ModelCard controls={controls} model={selected} />}</div>
        <div class={classOf("Log")}>{children}</div>
      </aside>
    </div>
  );
}
