import { useState } from "preact/hooks";
import cycle from "~icons/game-icons/cycle";
import { check } from "../../../../shared/games/hive/rules/actions.ts";
import { actionsLeft, seatsToAct } from "../../../../shared/games/hive/rules/turns.ts";
import { isOffBoard, isPlaced, teamOf } from "../../../../shared/games/hive/state/units.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { DockFrame, NoTurn, Turn } from "../../../board/hud/dock.tsx";
import { boardIsText } from "../../../board/viewport/viewport.tsx";
import { Confirm } from "../../../ui/dialogs/confirm.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { RuleLink } from "../../../ui/display/rule-link.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { useKey } from "../../../ui/input/keys.ts";
import { lookOf } from "../art/figures/figure.ts";
import { VERB_ICONS } from "../art/theme.ts";
import { type Actor, VERBS, type Verb } from "../controls/commands.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { adviceFor, refusalsOf } from "../controls/guidance.ts";
import { VERB_NAMES } from "../controls/labels.ts";
import { Figure } from "./figure.tsx";
import { GlossaryTerm } from "./terms.ts";
import { HitPips, Token } from "./token.tsx";
import "./dock.css";

const VERB_KEYS: Record<Verb, string> = {
  deploy: "d",
  move: "v",
  attack: "a",
  order: "o",
  treat: "h",
  take: "r",
  give: "g",
  promote: "l",
  provoke: "x",
};

/** A player's keys. A verb's key only drafts it, and Enter then does it. */
function Keys({ controls }: ControlsProps) {
  useKey("n", "Take your next unit in hand", () => controls.selectNext());
  return (
    <>
      {VERBS.map((verb) => (
        <VerbKey key={verb} controls={controls} verb={verb} />
      ))}
    </>
  );
}

function VerbKey({ controls, verb }: ControlsProps & { readonly verb: Verb }) {
  useKey(VERB_KEYS[verb], VERB_NAMES[verb], () => controls.begin(verb));
  return null;
}

interface ActorProps extends ControlsProps {
  readonly actor: Actor;
}

export function Dock({ controls }: ControlsProps) {
  const actor = controls.actor.value;
  const acting = actor !== undefined && controls.acting.value;
  return (
    <DockFrame
      acting={acting}
      sending={controls.sending}
      undo={controls.session.undo}
      turn={acting ? <OwnTurn controls={controls} actor={actor} /> : <OthersTurn controls={controls} />}
      advice={adviceFor(actor, controls.groups.value, boardIsText.value)}
      refusal={controls.refusal.value}
      end={acting && <Pass controls={controls} actor={actor} />}
    >
      {actor && <Keys controls={controls} />}
      {actor && <Verbs controls={controls} actor={actor} acting={acting} />}
    </DockFrame>
  );
}

function OwnTurn({ controls, actor: { table, seat, unit } }: ActorProps) {
  const whose = table.turn === undefined ? "You may act" : "Your turn";
  if (!isPlaced(unit)) {
    return (
      <Turn portrait={<Token table={table} team={seat} />} whose={whose} name={teamOf(table, seat).name}>
        Ready to deploy
      </Turn>
    );
  }
  const switcher = (
    <button
      type="button"
      class="unit-switch"
      aria-label="Switch unit"
      aria-keyshortcuts="n"
      data-repeatable
      onClick={() => controls.selectNext()}
    >
      <Figure {...lookOf(table, unit)} />
      <Icon svg={cycle} />
    </button>
  );
  return (
    <Turn portrait={switcher} whose={whose} name={unit.name}>
      <HitPips table={table} unit={unit} />
      <GlossaryTerm term="action">{pluralize(actionsLeft(table, unit), "action")}</GlossaryTerm>
    </Turn>
  );
}

function OthersTurn({ controls: { session } }: ControlsProps) {
  const table = session.table.value;
  if (table.ending) return <NoTurn />;
  if (table.turn === undefined) {
    const awaited = seatsToAct(table).length;
    return (
      <Turn portrait={undefined} whose="Everyone acts at once" name={`Day ${table.day}`}>
        {awaited > 0 ? `${pluralize(awaited, "team")} still to act` : "Every team is done"}
      </Turn>
    );
  }
  return (
    <Turn
      portrait={<Token table={table} team={table.turn} />}
      whose={`${session.seats.value[table.turn]?.name} is playing`}
      name={teamOf(table, table.turn).name}
    >
      {table.day === 0 ? "Deploying" : table.ordered.length > 0 ? "Acting on an order" : "One action a turn"}
    </Turn>
  );
}

/** A verb that has no use just now stays pressable, because pressing it is how to learn why. */
function Verbs({ controls, actor, acting }: ActorProps & { readonly acting: boolean }) {
  const open = new Set(controls.groups.value.map(({ aim }) => aim.verb));
  const refusals = acting ? refusalsOf(actor) : {};
  const drafted = controls.draft.value?.group.aim.verb;
  const waive =
    controls.session.paused?.value || check(actor.table, actor.seat, { type: "waive" })
      ? undefined
      : () => controls.send({ type: "waive" });
  useKey("w", "Waive the order", waive);
  return (
    <>
      {VERBS.filter((verb) => open.has(verb) || refusals[verb]).map((verb) => (
        <Button
          key={verb}
          aria-keyshortcuts={VERB_KEYS[verb]}
          aria-disabled={!open.has(verb)}
          aria-pressed={verb === drafted}
          onClick={() => (verb === drafted ? controls.propose(undefined) : controls.begin(verb))}
        >
          <Icon svg={VERB_ICONS[verb]} />
          {VERB_NAMES[verb]}
        </Button>
      ))}
      {waive && (
        <Button aria-keyshortcuts="w" onClick={waive}>
          Waive the order
        </Button>
      )}
    </>
  );
}

function Pass({ controls, actor: { table, seat } }: ActorProps) {
  const [asking, setAsking] = useState(false);
  const pass = () => controls.send({ type: "pass" });
  const inReserve = isOffBoard(table, seat);
  const press = check(table, seat, { type: "pass" }) ? undefined : inReserve ? () => setAsking(true) : pass;
  useKey("e", "Pass: end your team's day", press);
  if (!press) return null;
  return (
    <>
      <Button aria-keyshortcuts="e" onClick={press}>
        {table.turn === undefined ? "Done for today" : "Pass the day"}
      </Button>
      {asking && inReserve && (
        <Confirm
          question="Pass without deploying?"
          no="Go back"
          yes="Pass anyway"
          onYes={pass}
          onClose={() => setAsking(false)}
        >
          Your team is still in Reserve. If Day {table.day} ends before you deploy, it is put in a random
          location. <RuleLink rule={6} />
        </Confirm>
      )}
    </>
  );
}
