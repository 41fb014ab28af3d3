import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MatchSession } from "../../net/match-session.ts";
import { Button } from "../../ui/forms/button.tsx";
import { NameForm } from "../../ui/forms/field-form.tsx";
import { onVisible } from "../../ui/hooks.ts";
import { type Chat, chatOf } from "./chat.ts";
import { ChatForm } from "./chat-form.tsx";
import { ChatLines } from "./chat-lines.tsx";
import "./chat-panel.css";

/** Fills the height that it is given, and otherwise grows a little with its lines. */
export function ChatPanel({ session }: { readonly session: MatchSession }) {
  const chat = chatOf(session);
  const me = session.connection.player.value;
  const [naming, setNaming] = useState(false);
  const panel = useReading(chat);
  // The button gives way to one field and that to another. Each takes the focus, before the board can.
  useLayoutEffect(() => {
    if (naming && document.activeElement === document.body) panel.current?.querySelector("input")?.focus();
  }, [naming, me]);
  const channel = chat.channel.value;
  if (!channel) {
    return (
      <section class="chat-panel" aria-label="Chat" ref={panel}>
        <p class="chat-foot soft">This match is closed to spectators, so its chat is for its players.</p>
      </section>
    );
  }
  return (
    <section class="chat-panel" aria-label="Chat" ref={panel}>
      <ChatLines chat={chat} me={me} />
      <div class="chat-foot">
        {me ? (
          <ChatForm chat={chat} channel={channel} />
        ) : naming ? (
          <NameForm action="Join in" onSubmit={(name) => session.identifyAs(name)} />
        ) : (
          <Button onClick={() => setNaming(true)}>Give a name to talk</Button>
        )}
      </div>
    </section>
  );
}

/** Lines count as read while the element that is given this ref is on screen. */
function useReading(chat: Chat) {
  const element = useRef<HTMLElement>(null);
  const latest = chat.lines.value.at(-1);
  useEffect(() => onVisible(element.current, () => chat.markRead()), [chat, latest]);
  return element;
}
