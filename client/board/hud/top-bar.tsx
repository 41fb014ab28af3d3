import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import rewind from "~icons/game-icons/backward-time";
import recentre from "~icons/game-icons/convergence-target";
import radar from "~icons/game-icons/radar-sweep";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { LiveContext, type Pings } from "../live-context.ts";
import type { Camera } from "../viewport/camera.ts";
import { boardIsText } from "../viewport/viewport.tsx";
import "./top-bar.css";

interface TopBarProps {
  readonly camera: Camera;
  /** The game's own tools. */
  readonly tools: ComponentChildren;
  /** A thin row under the rest, across the whole width. */
  readonly strip?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Above the board: the match's status and the view tools. */
export function TopBar({ camera, tools, strip, children }: TopBarProps) {
  const live = useContext(LiveContext);
  const hasCamera = !boardIsText.value;
  return (
    <div class="top-bar">
      {children}
      <div class="tools">
        {tools}
        {live?.seated.value ? (
          <>
            <PingTool pings={live.pings} />
            {hasCamera && <Tool label="Recentre" icon={recentre} onClick={() => camera.recentre()} />}
          </>
        ) : (
          <>
            {live && <Tool named repeatable label="Look back" icon={rewind} onClick={live.stepBack} />}
            {hasCamera && <FollowTool camera={camera} />}
          </>
        )}
      </div>
      {strip && <div class="top-strip">{strip}</div>}
    </div>
  );
}

function PingTool({ pings: { armed } }: { readonly pings: Pings }) {
  const toggle = () => {
    armed.value = !armed.value;
  };
  return <Tool named label="Ping" icon={radar} pressed={armed.value} onClick={toggle} />;
}

function FollowTool({ camera }: { readonly camera: Camera }) {
  const following = camera.following.value;
  const toggle = () => (following ? camera.hold() : camera.recentre());
  return <Tool label="Follow the action" icon={recentre} pressed={following} onClick={toggle} />;
}

interface ToolProps {
  readonly label: string;
  readonly icon: string;
  /** Whether its label is written out, where there is room. */
  readonly named?: boolean;
  readonly pressed?: boolean;
  /** Whether both halves of a double click count. */
  readonly repeatable?: boolean;
  readonly onClick: () => void;
}

export function Tool({ label, icon, named, pressed, repeatable, onClick }: ToolProps) {
  return (
    <Button
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-repeatable={repeatable}
      onClick={onClick}
    >
      <Icon svg={icon} />
      {named && <span class="tool-label">{label}</span>}
    </Button>
  );
}
