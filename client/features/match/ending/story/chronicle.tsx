import play from "~icons/game-icons/play-button";
import { replayPath } from "../../../../../shared/protocol/paths.ts";
import { formatList } from "../../../../../shared/util/text.ts";
import type { Story } from "../../../../board/story/story.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import "./chronicle.css";

interface ChronicleProps {
  readonly story: Story;
  readonly code: string;
}

/** The awards, the totals, the objectives, and the turning points, each a link into the replay. */
export function Chronicle({ story: { awards, totals, objectives, turningPoints }, code }: ChronicleProps) {
  return (
    <>
      {awards.length > 0 && (
        <ul class="awards" aria-label="Awards">
          {awards.map(({ title, icon, winners, deed }) => (
            <li key={title}>
              <Icon svg={icon} />
              <span class="eyebrow">{title}</span>
              <b>{formatList(winners)}</b>
              <span class="hint">{deed}</span>
            </li>
          ))}
        </ul>
      )}
      <dl class="totals">
        {Object.entries(totals).map(([name, total]) => (
          <div key={name}>
            <dt class="eyebrow">{name}</dt>
            <dd>{total}</dd>
          </div>
        ))}
      </dl>
      {objectives.length > 0 && (
        <ul class="objectives-met" aria-label="Objectives">
          {objectives.map(({ text, isMet }) => (
            <li key={text} data-met={isMet}>
              <span class="eyebrow">{isMet ? "Met" : "Not met"}</span>
              {text}
            </li>
          ))}
        </ul>
      )}
      {turningPoints.length > 0 && (
        <section>
          <h3 class="eyebrow">Turning points</h3>
          <ol class="turning-points" aria-label="Turning points">
            {turningPoints.map(({ version, when, text, tone }, index) => (
              <li key={index} data-tone={tone}>
                <a href={replayPath(code, version)} title="Watch this moment">
                  <span class="eyebrow">{when !== turningPoints[index - 1]?.when && when}</span>
                  <span>{text}</span>
                  <Icon svg={play} />
                </a>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
