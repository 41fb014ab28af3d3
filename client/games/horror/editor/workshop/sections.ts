import type { WorkshopSections } from "../../../../board/workshop-pages.ts";
import { DraftList } from "./draft-list.tsx";
import { NewDraft } from "./new-draft.tsx";
import { Beginning, Copies } from "./starts.tsx";
import "./workshop.css";

export const sections: WorkshopSections = { Beginning, DraftList, Copies, NewDraft };
