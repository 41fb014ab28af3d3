import type { ComponentChildren } from "preact";
import "./list-detail.css";

interface ListDetailProps {
  readonly list: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Fills a section with two panes that scroll apart. The detail pane is the CSS container `detail`. */
export function ListDetail({ list, children }: ListDetailProps) {
  return (
    <div class="list-detail">
      <div class="list-pane">{list}</div>
      <div class="detail-pane">{children}</div>
    </div>
  );
}
