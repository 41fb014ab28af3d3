import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../../../ui/display/icon.tsx";
import { useDraft } from "../draft/context.ts";
import { sectionOf } from "../draft/sections.ts";
import { FaultCount } from "../faults/fault-marks.tsx";
import { SECTIONS, TABS, type Tab } from "./sections.tsx";
import "./section-tabs.css";

export function SectionTabs() {
  const section = useDraft().section.value;
  const siblings = TABS.find(({ sections }) => sections.includes(section))?.sections ?? [];
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    nav.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [section]);
  return (
    <nav ref={nav} aria-label="Sections">
      <ul class="section-tabs">
        {TABS.map((tab) => (
          <SectionTab key={tab.sections[0]} {...tab} />
        ))}
      </ul>
      {siblings.length > 1 && (
        <ul class="section-tabs">
          {siblings.map((id) => (
            <SectionTab key={id} sections={[id]} />
          ))}
        </ul>
      )}
    </nav>
  );
}

function SectionTab({ icon, sections, title }: Partial<Tab> & Pick<Tab, "sections">) {
  const draft = useDraft();
  const [first] = sections;
  const faults = draft.faults.value.filter(({ path }) => sections.some((id) => id === sectionOf(path)));
  function open() {
    draft.section.value = first;
  }
  return (
    <li>
      <button type="button" aria-current={sections.includes(draft.section.value)} onClick={open}>
        {icon && <Icon svg={icon} />}
        {title ?? SECTIONS[first].title}
        <FaultCount count={faults.length} />
      </button>
    </li>
  );
}
