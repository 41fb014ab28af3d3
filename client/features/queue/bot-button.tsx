import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { matchPath } from "../../../shared/protocol/codes.ts";
import type { Body } from "../../../shared/protocol/requests.ts";
import { createBotMatch } from "../../net/matches.ts";
import { ActionButton } from "../../ui/forms/button.tsx";
import "./queue.css";

interface BotButtonProps extends Body<"bots"> {
  readonly queue: string;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

/** One click to a match like the queue's, with bots in the other seats. */
export function BotButton({ queue, primary, children, ...body }: BotButtonProps) {
  const { route } = useLocation();
  return (
    <div class="bot-button">
      <ActionButton
        primary={primary}
        onClick={async () => route(matchPath(await createBotMatch(queue, body)))}
      >
        {children}
      </ActionButton>
    </div>
  );
}
