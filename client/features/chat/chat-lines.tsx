import silence from "~icons/game-icons/speaker-off";
import type { ChatLine } from "../../../shared/protocol/chat.ts";
import { serverTime } from "../../net/server-time.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import type { Chat } from "./chat.ts";
import { setMuted } from "./chat.ts";

/** After a silence this long, the same speaker's next line gets a heading of its own. */
const RUN_MS = 5 * 60_000;

/** Lines that one person said one after another, in one channel. */
type Run = [ChatLine, ...ChatLine[]];

function runsOf(lines: readonly ChatLine[]): Run[] {
  const runs: Run[] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    const { player, name, channel, at = 0 } = run?.[0] ?? {};
    const goesOn = player === line.player && name === line.name && channel === line.channel;
    if (run && goesOn && line.at - at < RUN_MS) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

function timeOf(at: number): string {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date(serverTime()).toDateString();
  return date.toLocaleString(undefined, { timeStyle: "short", dateStyle: isToday ? undefined : "medium" });
}

export function ChatLines({ chat, me }: { readonly chat: Chat; readonly me: string | undefined }) {
  const runs = runsOf(chat.lines.value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <div class="chat-scroll" tabIndex={0}>
      <div class="chat-lines">
        {chat.hasOlder.value && (
          <Button quiet onClick={() => chat.fetchOlder()}>
            Earlier messages
          </Button>
        )}
        <ol class="chat-runs" aria-live="polite">
          {runs.map((run) => (
            <MessageGroup key={run[0].line} run={run} mine={run[0].player === me} />
          ))}
        </ol>
        {runs.length === 0 && <p class="soft">No messages yet.</p>}
        {chat.mutedSpeakers.value.map(({ player, name }) => (
          <Button key={player} quiet onClick={() => setMuted(player, false)}>
            <Icon svg={silence} /> Unmute <bdi>{name}</bdi>
          </Button>
        ))}
        {chat.fetchError.value && (
          <p class="chat-error" role="alert">
            The chat could not be fetched. {chat.fetchError.value}{" "}
            <Button onClick={() => chat.fetchLatest()}>Retry</Button>
          </p>
        )}
      </div>
    </div>
  );
}

function MessageGroup({ run, mine }: { readonly run: Run; readonly mine: boolean }) {
  const [{ player, name, channel, at }] = run;
  return (
    <li class={`chat-run chat-run-${channel}`}>
      <div>
        <p class="chat-heading">
          <bdi class={mine ? "chat-name chat-name-mine" : "chat-name"}>{name}</bdi>
          {channel === "spectators" && <span>to spectators</span>}
          <time dateTime={new Date(at).toISOString()}>{timeOf(at)}</time>
        </p>
        {run.map(({ line, text }) => (
          <p key={line} class="chat-text" dir="auto">
            {text}
          </p>
        ))}
      </div>
      {!mine && (
        <Button quiet title="Mute" onClick={() => setMuted(player, true)}>
          <Icon svg={silence} label={`Mute ${name}`} />
        </Button>
      )}
    </li>
  );
}
