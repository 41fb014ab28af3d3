import { useId, useState } from "preact/hooks";
import type { MatchSession } from "../../net/match-session.ts";
import { Button } from "../../ui/forms/button.tsx";
import { chatOf } from "./chat.ts";
import { awaitsFocus } from "./chat-form.tsx";
import { ChatPanel } from "./chat-panel.tsx";
import "./chat-drawer.css";

/** The chat as a bar that shows the latest unread line, and opens in place. */
export function ChatDrawer({ session }: { readonly session: MatchSession }) {
  const [isOpen, setOpen] = useState(awaitsFocus(chatOf(session)));
  const panelId = useId();
  const chat = chatOf(session);
  const unread = isOpen ? 0 : chat.unread.value;
  const latest = unread > 0 ? chat.lines.value.at(-1) : undefined;
  return (
    <div class="chat-drawer">
      <Button
        quiet
        class="chat-drawer-bar"
        aria-expanded={isOpen}
        aria-controls={panelId}
        onClick={() => setOpen(!isOpen)}
      >
        Chat
        {latest && (
          <>
            <span class="unread-count">
              {unread} <span class="visually-hidden">unread</span>
            </span>
            <span class="chat-drawer-latest">
              <bdi>{latest.name}</bdi>: <bdi>{latest.text}</bdi>
            </span>
          </>
        )}
      </Button>
      <div id={panelId} hidden={!isOpen}>
        <ChatPanel session={session} />
      </div>
    </div>
  );
}
