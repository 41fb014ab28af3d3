import type { ComponentType } from "preact";
import backup from "~icons/game-icons/backup";
import cardPick from "~icons/game-icons/card-pick";
import cardRandom from "~icons/game-icons/card-random";
import gun from "~icons/game-icons/pistol-gun";
import dice from "~icons/game-icons/rolling-dices";
import ruleBook from "~icons/game-icons/rule-book";
import scroll from "~icons/game-icons/scroll-unfurled";
import zombie from "~icons/game-icons/shambling-zombie";
import wall from "~icons/game-icons/stone-wall";
import map from "~icons/game-icons/treasure-map";
import {
  DecksSection,
  EventsSection,
  ItemsSection,
  ShapesSection,
  SitesSection,
  TalentsSection,
} from "../cards/card-sections.tsx";
import { MonstersSection, SurvivorsSection } from "../cards/model-sections.tsx";
import type { SectionId } from "../draft/sections.ts";
import { MapSection } from "../map/map-section.tsx";
import { TileUse } from "../map/tile-use.tsx";
import { MissionSection } from "../mission/mission-section.tsx";
import { RulesSection } from "../rules/rules-section.tsx";
import { TilesSection } from "../tiles/tiles-section.tsx";
import { TrialSection } from "../trial/trial-section.tsx";

type Section = { readonly title: string } & (
  | { readonly OfPack: ComponentType }
  | { readonly OfMission: ComponentType<{ readonly mission: string }> }
);

export const SECTIONS: Readonly<Record<SectionId, Section>> = {
  missions: { title: "Mission", OfMission: MissionSection },
  map: { title: "Map", OfMission: MapSection },
  tiles: { title: "Tiles", OfPack: () => <TilesSection TileUse={TileUse} /> },
  survivors: { title: "Survivors", OfPack: SurvivorsSection },
  monsters: { title: "Monsters", OfPack: MonstersSection },
  items: { title: "Items", OfPack: ItemsSection },
  decks: { title: "Decks", OfPack: DecksSection },
  events: { title: "Events", OfPack: EventsSection },
  sites: { title: "Sites", OfPack: SitesSection },
  talents: { title: "Talents", OfPack: TalentsSection },
  shapes: { title: "Shape cards", OfPack: ShapesSection },
  rules: { title: "Rules", OfPack: RulesSection },
  trial: { title: "Try it", OfMission: TrialSection },
};

export interface Tab {
  readonly icon: string;
  readonly sections: readonly [SectionId, ...SectionId[]];
  /** For one with several sections. */
  readonly title?: string;
}

export const TABS: readonly Tab[] = [
  { icon: scroll, sections: ["missions"] },
  { icon: map, sections: ["map"] },
  { icon: wall, sections: ["tiles"] },
  { icon: backup, sections: ["survivors"] },
  { icon: zombie, sections: ["monsters"] },
  { icon: gun, sections: ["items"] },
  { icon: cardPick, sections: ["decks"] },
  { icon: cardRandom, sections: ["events", "sites", "talents", "shapes"], title: "More cards" },
  { icon: ruleBook, sections: ["rules"] },
  { icon: dice, sections: ["trial"] },
];
