import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import cards from "~icons/game-icons/card-random";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useFocusFallback } from "../../ui/input/focus.ts";
import { useKey } from "../../ui/input/keys.ts";
import { LiveContext } from "../live-context.ts";
import { refocusBoard } from "../viewport/focus.ts";
import { OverBoardStack } from "./over-board.tsx";
import "./hud.css";
import "./layouts.css";

interface Page {
  readonly title: string;
  readonly content: ComponentChildren;
  readonly unread?: number;
}

interface HudProps {
  readonly pages: Readonly<Record<"team" | "card" | "log", Page>>;
  /** Each new value opens the card's page of the bottom sheet, until the value is withdrawn. */
  readonly cardRequest?: object | undefined;
  /** Whether the board fills its viewport, so that no button may float over a corner of it. */
  readonly needsCorners?: boolean;
  /** A top bar, a viewport and a dock. */
  readonly children: ComponentChildren;
}

/**
 * A board and its side panel, where the log and the chat share one slot. On a narrow screen that is a bottom
 * sheet, which shows one page or none; `layouts.css` has the other shapes.
 */
export function Hud({ pages, cardRequest, needsCorners, children }: HudProps) {
  const hud = useRef<HTMLDivElement>(null);
  useFocusFallback(hud, refocusBoard);
  const live = useContext(LiveContext);
  const chat = live && { title: "Chat", content: live.chat, unread: live.unread.value };
  const all = Object.entries<Page>({ ...pages, ...(chat && { chat }) });
  const opened = useSignal<string | undefined>(live?.opensOnChat ? "chat" : undefined);
  const open = (name: string | undefined) => () => {
    opened.value = name;
  };
  const tabs = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A layout with no tabs always shows the card.
    if (!cardRequest || !(tabs.current?.offsetHeight || toggle.current?.offsetHeight)) return;
    const before = opened.value;
    opened.value = "card";
    return () => {
      if (opened.value === "card") opened.value = before;
    };
  }, [cardRequest, opened]);
  return (
    <div class={live?.seated.value ? "hud" : "hud hud-watching"} data-needs-corners={needsCorners} ref={hud}>
      <OverBoardStack />
      {children}
      {chat && <ChatKey onOpen={open("chat")} />}
      <div class="sheet-toggle" ref={toggle}>
        <Button
          aria-expanded={opened.value !== undefined}
          onClick={open(opened.value ? undefined : chat?.unread ? "chat" : "card")}
        >
          <Icon svg={cards} label="Cards, team and log" />
          {!opened.value && <Unread count={chat?.unread} />}
        </Button>
      </div>
      <aside class="sheet">
        <div class="sheet-tabs" ref={tabs}>
          {all.map(([name, page]) => {
            const isOpen = opened.value === name;
            return <Tab key={name} page={page} pressed={isOpen} onClick={open(isOpen ? undefined : name)} />;
          })}
        </div>
        {chat && (
          <div class="sheet-switch">
            <Tab page={pages.log} pressed={opened.value !== "chat"} onClick={open("log")} />
            <Tab page={chat} pressed={opened.value === "chat"} onClick={open("chat")} />
          </div>
        )}
        {all.map(([name, { content }]) => (
          <div key={name} class={`sheet-page sheet-${name} ${opened.value === name ? "opened" : ""}`}>
            {content}
          </div>
        ))}
      </aside>
    </div>
  );
}

function ChatKey({ onOpen }: { readonly onOpen: () => void }) {
  useKey("c", "Chat", () => {
    onOpen();
    // The field can take the focus once its page has been rendered.
    setTimeout(() =>
      document.querySelector<HTMLElement>(".sheet-chat .chat-foot :is(input, button)")?.focus(),
    );
  });
  return null;
}

interface TabProps {
  readonly page: Page;
  readonly pressed: boolean;
  readonly onClick: () => void;
}

function Tab({ page: { title, unread }, pressed, onClick }: TabProps) {
  return (
    <Button quiet aria-pressed={pressed} onClick={onClick}>
      {title}
      {!pressed && <Unread count={unread} />}
    </Button>
  );
}

function Unread({ count }: { readonly count: number | undefined }) {
  if (!count) return null;
  return (
    <span class="unread-count">
      {count} <span class="visually-hidden">unread</span>
    </span>
  );
}
