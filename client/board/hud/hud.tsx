import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import "./hud.css";

const PAGES = ["team", "card", "log"] as const;
type Page = (typeof PAGES)[number];

interface HudProps {
  readonly pages: Readonly<Record<Page, { readonly title: string; readonly content: ComponentChildren }>>;
  /** A top bar, a viewport and a dock. */
  readonly children: ComponentChildren;
}

/** A board and its side panel. On a narrow screen that is a bottom sheet, which shows one page or none. */
export function Hud({ pages, children }: HudProps) {
  const opened = useSignal<Page | undefined>(undefined);
  const toggle = (page: Page) => () => {
    opened.value = opened.value === page ? undefined : page;
  };
  return (
    <div class="hud">
      {children}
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
              {pages[page].title}
            </button>
          ))}
        </div>
        {PAGES.map((page) => (
          <div key={page} class={`sheet-page sheet-${page} ${opened.value === page ? "opened" : ""}`}>
            {pages[page].content}
          </div>
        ))}
      </aside>
    </div>
  );
}
