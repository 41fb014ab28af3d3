import laurels from "~icons/game-icons/laurels-trophy";
import people from "~icons/game-icons/meeple-group";
import { type PackSummary, type PlayCounts, packPath } from "../../../shared/protocol/packs.ts";
import { must } from "../../../shared/util/collections.ts";
import { pluralize } from "../../../shared/util/text.ts";
import { findGame } from "../../games/registry.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { useSettled } from "../../ui/hooks.ts";
import { describePlays, describeWins, formatTime } from "./text.ts";

/** The function that fetches a game's parts of these pages. */
export function packPagesOf(game: string) {
  return must(findGame(game)?.packPages, `pack pages of ${game}`);
}

export function Counts({ counts }: { readonly counts: PlayCounts }) {
  const wins = describeWins(counts);
  return (
    <p class="pack-counts">
      <span>
        <Icon svg={people} /> {describePlays(counts)}
      </span>
      {wins && (
        <span>
          <Icon svg={laurels} /> {wins}
        </span>
      )}
    </p>
  );
}

interface PackCardProps {
  readonly version: PackSummary;
  /** An author tells their own versions apart by time, and needs to know which are listed. */
  readonly isMine?: boolean;
}

export function PackCard({ version, isMine }: PackCardProps) {
  const { id, game, name, author, missions, goal, cover, listed, publishedAt } = version;
  const pages = useSettled(packPagesOf(game));
  return (
    <li class="picture-card picture-card-link">
      <div class="picture-card-art">
        {pages?.status === "fulfilled" && <pages.value.CoverPicture cover={cover} />}
      </div>
      {isMine && <p class="pack-card-state">{listed ? "In the gallery" : "By link only"}</p>}
      <h3>
        <a href={packPath(id)}>
          <bdi>{name}</bdi>
        </a>
      </h3>
      <p>
        {pluralize(missions, "mission")}
        {isMine ? (
          ` · ${formatTime(publishedAt)}`
        ) : (
          <>
            {" "}
            by <bdi>{author.name}</bdi>
          </>
        )}
      </p>
      <p class="pack-card-goal soft" dir="auto">
        {goal}
      </p>
      <Counts counts={version} />
    </li>
  );
}
