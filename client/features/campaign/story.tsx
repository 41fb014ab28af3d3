import { useState } from "preact/hooks";
import type { StoryChapter } from "../../../shared/engine/campaign.ts";
import { type CampaignView, campaignPath } from "../../../shared/protocol/campaigns.ts";
import { replayPath } from "../../../shared/protocol/paths.ts";
import { useSharedOrigin } from "../../net/origin.ts";
import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { CopyField } from "../../ui/forms/copy-field.tsx";

interface StoryProps {
  readonly title: string;
  /** One for each match, and then the ending. */
  readonly chapters: readonly StoryChapter[];
  readonly view: CampaignView;
}

/** What has just happened, or how it all ended. */
export function LatestChapter(props: StoryProps) {
  const chapter = props.chapters.at(-1);
  if (!chapter) return null;
  const hasEnded = props.view.progress.phase === "ended";
  return (
    <section
      class={hasEnded ? "campaign-latest campaign-ending" : "campaign-latest"}
      aria-labelledby="latest"
    >
      <h2 id="latest">{chapter.heading}</h2>
      <p>{chapter.sentences.join(" ")}</p>
      {hasEnded && <ShareButton {...props} primary />}
    </section>
  );
}

export function Story(props: StoryProps) {
  const { chapters, view } = props;
  if (chapters.length === 0) return null;
  const hasEnded = view.progress.phase === "ended";
  return (
    <section class="panel campaign-story" aria-labelledby="story">
      <header>
        <h2 id="story">{hasEnded ? "The story" : "The story so far"}</h2>
        {!hasEnded && <ShareButton {...props} />}
      </header>
      <ol>
        {chapters.map(({ heading, sentences }, index) => {
          const match = view.chapters[index];
          return (
            <li key={heading}>
              <h3>{heading}</h3>
              {match && (
                <a class="button button-quiet" href={replayPath(match)}>
                  Replay <span class="visually-hidden">of {heading}</span>
                </a>
              )}
              <p class="campaign-chapter">{sentences.join(" ")}</p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function ShareButton({ primary, ...story }: StoryProps & { readonly primary?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button primary={primary} onClick={() => setOpen(true)}>
        Share the story
      </Button>
      {isOpen && <ShareDialog {...story} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ title, chapters, view, onClose }: StoryProps & { readonly onClose: () => void }) {
  const link = useSharedOrigin().origin + campaignPath(view.code);
  const paragraphs = chapters.map(({ heading, sentences }) => `${heading}\n${sentences.join(" ")}`);
  return (
    <CardDialog title="Share the story" onClose={onClose}>
      <CopyField label="The story as text" value={[title, ...paragraphs].join("\n\n")} rows={8} />
      <CopyField label="Link to the story" value={link} />
      {view.progress.phase !== "ended" && (
        <p class="soft">Anyone who has the link can also join the campaign.</p>
      )}
    </CardDialog>
  );
}
