import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Body } from "../../shared/requests.ts";
import { tablePath } from "../../shared/table-code.ts";
import { refusalOf } from "../net/http.ts";
import { createBotTable } from "../net/tables.ts";
import "./queue.css";

interface BotButtonProps extends Body<"bots"> {
  readonly queue: string;
  readonly children: ComponentChildren;
}

/** One click to a table like the queue's, with bots in the other seats. */
export function BotButton({ queue, children, ...body }: BotButtonProps) {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();

  async function play() {
    setBusy(true);
    try {
      route(tablePath(await createBotTable(queue, body)));
    } catch (error) {
      setFault(refusalOf(error).message);
      setBusy(false);
    }
  }

  return (
    <div class="bot-button">
      <button type="button" class="button button-primary" disabled={busy} onClick={play}>
        {children}
      </button>
      {fault && <p role="alert">{fault}</p>}
    </div>
  );
}
