import "./icon.css";

interface IconProps {
  /** Markup from `~icons/game-icons/NAME`. Never a player's text: it is inserted as it is. */
  readonly svg: string;
  /** Only for an icon with no text beside it. */
  readonly label?: string;
}

/** Takes the size and the colour of the text around it. */
export function Icon({ svg, label }: IconProps) {
  const meaning = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  return <span class="icon" {...meaning} dangerouslySetInnerHTML={{ __html: svg }} />;
}
