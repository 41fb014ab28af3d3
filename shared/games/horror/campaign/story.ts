import type { StoryChapter } from "../../../engine/campaign.ts";
import { minBy, must } from "../../../util/collections.ts";
import { formatList } from "../../../util/text.ts";
import { PACK } from "./cards.ts";
import { scarOf } from "./careers.ts";
import { NIGHT } from "./night/night.ts";
import type { Range } from "./night/validators.ts";
import { cardOf, deadOf } from "./roster.ts";
import { isOver, keepsakesOf, roadOf, stopOf } from "./route.ts";
import type { Campaign, Chapter, Part } from "./state.ts";

const withFate = ({ parts }: Chapter, fate: Part["fate"]) =>
  parts.filter((part) => part.fate === fate).map(({ survivor }) => survivor);

/** A sentence about those survivors, unless there are none. */
function about(campaign: Campaign, survivors: readonly string[], say: (names: string) => string): string[] {
  return survivors.length > 0 ? [say(formatList(survivors.map((id) => cardOf(campaign, id).name)))] : [];
}

const isWithin = (count: number, { least = 0, most = count }: Range = {}) => count >= least && count <= most;

/** The id of the night's ending, once it has one. */
export function endingOf(campaign: Campaign): string | undefined {
  const { chapters } = campaign;
  const last = chapters.at(-1);
  if (!isOver(campaign) || !last) return undefined;
  return Object.entries(NIGHT.endings).find(
    ([, { when }]) =>
      (when.mission ?? roadOf(last.road).to) === roadOf(last.road).to &&
      (when.isWon ?? last.isWon) === last.isWon &&
      isWithin(chapters.filter(({ isWon }) => isWon).length, when.wins) &&
      isWithin(deadOf(campaign).length, when.deaths) &&
      isWithin(keepsakesOf(campaign).length, when.keepsakes),
  )?.[0];
}

export function storyOf(campaign: Campaign): StoryChapter[] {
  const chapters = campaign.chapters.map((chapter, index) => ({
    heading: `${must(NIGHT.legs[index], "leg").hour}: ${must(PACK.missions[roadOf(chapter.road).to], "mission").name}`,
    sentences: tell(campaign, chapter, index),
  }));
  const id = endingOf(campaign);
  return id ? [...chapters, tellEnding(campaign, id)] : chapters;
}

/** Kills that the story finds worth a sentence. */
const NOTABLE_KILLS = 5;

function tell(campaign: Campaign, chapter: Chapter, index: number): string[] {
  const known = campaign.chapters
    .slice(0, index)
    .flatMap(({ parts }) => parts.map(({ survivor }) => survivor));
  const newcomers = chapter.parts.map(({ survivor }) => survivor).filter((id) => !known.includes(id));
  const fighter = minBy(
    chapter.parts.filter(({ kills }) => kills >= NOTABLE_KILLS),
    ({ kills }) => -kills,
  );
  const stop = stopOf(chapter);
  const isLast = index === NIGHT.legs.length - 1;
  return [
    ...about(campaign, index === 0 ? newcomers : [], (names) => `This is the story of ${names}.`),
    roadOf(chapter.road).told,
    ...about(campaign, index > 0 ? newcomers : [], (names) => `${names} fell in with them.`),
    ...about(
      campaign,
      fighter ? [fighter.survivor] : [],
      (name) => `${name} put down ${fighter?.kills} of the dead.`,
    ),
    chapter.isWon ? stop.won : stop.lost,
    ...(chapter.hasKeepsake ? [stop.keepsake.told] : []),
    ...about(campaign, withFate(chapter, "dead"), (names) => `${names} died there.`),
    ...about(campaign, withFate(chapter, "stranded"), (names) =>
      isLast ? `${names} never came out.` : `${names} got out later, the hard way and empty-handed.`,
    ),
    ...chapter.parts.flatMap(({ survivor, scar }) =>
      scar
        ? about(
            campaign,
            [survivor],
            (name) => `${name} came away with a scar: ${scarOf(scar).name.toLowerCase()}.`,
          )
        : [],
    ),
  ];
}

function tellEnding(campaign: Campaign, id: string): StoryChapter {
  const { name, text } = must(NIGHT.endings[id], `ending ${id}`);
  const saved = withFate(must(campaign.chapters.at(-1), "chapter"), "lived");
  return {
    heading: name,
    sentences: [
      ...text,
      ...about(campaign, saved, (names) => `${names} saw the morning.`),
      ...about(campaign, deadOf(campaign), (names) => `The night took ${names}.`),
    ],
  };
}
