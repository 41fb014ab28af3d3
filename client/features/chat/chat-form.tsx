import { type Signal, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Channel, chatError } from "../../../shared/protocol/chat.ts";
import { normalizeText } from "../../../shared/protocol/players.ts";
import { memo } from "../../../shared/util/cache.ts";
import { refusalOf } from "../../net/http.ts";
import { Button } from "../../ui/forms/button.tsx";
import type { Chat } from "./chat.ts";

const PROMPTS: Readonly<Record<Channel, string>> = {
  table: "Message to the table",
  players: "Message to the table",
  spectators: "Message to the spectators",
};

/** A message that is refused goes back in the field. */
export function ChatForm({ chat, channel }: { readonly chat: Chat; readonly channel: Channel }) {
  const draft = draftOf(chat);
  const typed = draft.text;
  const field = useRef<HTMLInputElement>(null);
  useFocusHandover(draft, field);
  const [problem, setProblem] = useState<string>();
  const problemId = useId();
  const noteId = useId();
  const prompt = PROMPTS[channel];

  async function submit(event: Event) {
    event.preventDefault();
    const text = normalizeText(typed.value);
    if (text === "") return;
    const found = chatError(text);
    setProblem(found && `${found}.`);
    if (found) return;
    typed.value = "";
    try {
      await chat.say(text);
    } catch (error) {
      setProblem(refusalOf(error).message);
      typed.value = typed.value ? `${text} ${typed.value}` : text;
    }
  }

  return (
    <form class="chat-form" onSubmit={submit}>
      {channel === "spectators" && (
        <p id={noteId} class="chat-note soft">
          Not private: a player could read this, even during the match.
        </p>
      )}
      {problem && (
        <p id={problemId} class="chat-error" role="alert">
          {problem}
        </p>
      )}
      <input
        ref={field}
        class="input"
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={prompt}
        placeholder={prompt}
        value={typed.value}
        aria-invalid={problem !== undefined}
        aria-describedby={`${problemId} ${noteId}`}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
      />
      <Button type="submit">Send</Button>
    </form>
  );
}

/** The message being written. It outlives its field, which is replaced when the match starts or is restored. */
interface Draft {
  readonly text: Signal<string>;
  /** Set only between the removal of a field that had the focus and the mounting of the next. */
  selection?: readonly [start: number | null, end: number | null];
}

const draftOf = memo((_: Chat): Draft => ({ text: signal("") }));

/** Whether the field that is about to mount will take the focus, so that what holds it must start open. */
export function awaitsFocus(chat: Chat): boolean {
  return draftOf(chat).selection !== undefined;
}

/** Passes the focus and the caret from a field that is removed to the one that the same render mounts. */
function useFocusHandover(draft: Draft, field: RefObject<HTMLInputElement | null>): void {
  useLayoutEffect(() => {
    const input = field.current;
    if (!input) return;
    if (draft.selection) {
      input.focus();
      input.setSelectionRange(...draft.selection);
    }
    return () => {
      if (document.activeElement !== input) return;
      draft.selection = [input.selectionStart, input.selectionEnd];
      queueMicrotask(() => {
        draft.selection = undefined;
      });
    };
  }, [draft, field]);
}
