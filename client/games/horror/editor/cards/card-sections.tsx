import { CardBrowser } from "../layout/card-browser.tsx";

export function EventsSection() {
  return (
    <CardBrowser collection="events" blank={(name) => ({ name, text: name, effects: [] })}>
      {(event) => <p>{event.text}</p>}
    </CardBrowser>
  );
}

export const SurvivorsSection = () => null;
export const MonstersSection = () => null;
export const ItemsSection = () => null;
export const DecksSection = () => null;
export const SitesSection = () => null;
export const TalentsSection = () => null;
export const ShapesSection = () => null;
