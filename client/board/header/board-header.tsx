import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import cog from "~icons/game-icons/cog";
import soundOn from "~icons/game-icons/speaker";
import soundOff from "~icons/game-icons/speaker-off";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useKey } from "../../ui/input/keys.ts";
import { announce } from "../../ui/page/announcer.ts";
import { SiteHeader } from "../../ui/page/site-header.tsx";
import { preferences } from "../../ui/preferences.ts";
import { focusBoard } from "../viewport/focus.ts";
import { KeysDialog } from "./keys-dialog.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";
import "./board-header.css";

interface BoardHeaderProps {
  /** Names the page in the browser's tab. */
  readonly title: string;
  /** The page's own text and buttons. */
  readonly children?: ComponentChildren;
}

/** The header of any page with a board. It adds the settings and shortcuts dialogs, and binds their keys. */
export function BoardHeader({ title, children }: BoardHeaderProps) {
  const { muted } = preferences;
  const [dialog, setDialog] = useState<"settings" | "keys">();
  const close = () => setDialog(undefined);
  useKey("?", "List the keys", () => setDialog("keys"));
  useKey("t", "Switch between the picture and the text board", toggleTextBoard);
  useKey("m", "Mute or unmute", toggleMute);
  return (
    <div class="board-header">
      <Button primary class="skip-link" onClick={focusBoard}>
        Go to the board
      </Button>
      <SiteHeader title={title}>
        {children}
        <Button quiet class="board-header-mute" aria-pressed={muted.value} onClick={toggleMute}>
          <Icon svg={muted.value ? soundOff : soundOn} label="Mute" />
        </Button>
        <Button quiet onClick={() => setDialog("settings")}>
          <Icon svg={cog} label="Settings" />
        </Button>
      </SiteHeader>
      {dialog === "settings" && <SettingsDialog onKeys={() => setDialog("keys")} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
    </div>
  );
}

function toggleTextBoard(): void {
  preferences.textBoard.value = !preferences.textBoard.peek();
  // The other board is there once the page has been rendered again.
  setTimeout(focusBoard);
}

function toggleMute(): void {
  const { muted } = preferences;
  muted.value = !muted.peek();
  announce(muted.peek() ? "Sound off" : "Sound on");
}
