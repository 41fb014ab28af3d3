import { isTextField } from "./keys.ts";

/**
 * Drops accidental input: the second half of a double click, a held key, and typing whose field has gone.
 * It listens on the window in the capture phase, so no control receives a dropped event.
 * A control that is meant to be pressed quickly or held
 * down, such as a stepper, opts out with `data-repeatable`.
 */

/** The longest time from a release to the second press of a double click. */
export const DOUBLE_CLICK_MS = 450;
/** How far apart the two presses may be, in pixels. */
const DOUBLE_CLICK_SLOP = { mouse: 10, touch: 28 };
/** A click that comes later than this after a release is not that press's: a screen reader sent it. */
const CLICK_DELAY_MS = 1_000;
/** Keys are taken as the rest of a sentence until there is a pause this long. */
const TYPING_PAUSE_MS = 2_000;

const CONTROLS = "a, button, input, label, select, summary, textarea";
const REPEATABLE = "[data-repeatable]";

interface Press {
  readonly down: PointerEvent;
  /** What was under the pointer as it went down, innermost first. */
  readonly path: readonly EventTarget[];
  readonly control: Element;
  readonly caption: string;
  /** The press that this one makes a double click with. */
  readonly first: Pick<Press, "control" | "caption"> | undefined;
  releasedAt?: number;
  /** Whether the pointer has since left the spot, which neither half of a double click does. */
  strayed?: boolean;
  clicked?: boolean;
}

let press: Press | undefined;

export function guardInput(): void {
  guardPointer();
  guardHeldKeys();
  guardInterruptedTyping();
}

/**
 * For a surface that reads pointer events and not clicks. If the latest press is the second half of a double
 * click, this is what the first half was on.
 */
export function firstTargetOfDoubleClick(): Element | undefined {
  return press?.first?.control;
}

function guardPointer(): void {
  listen("pointerdown", (down) => {
    const control = controlOf(down);
    const first =
      press && repeats(down, press) ? { control: press.control, caption: press.caption } : undefined;
    // Only the main button of a mouse clicks, and a second finger makes a pinch.
    const canClick = down.button === 0 && down.isPrimary;
    press = canClick
      ? { down, path: down.composedPath(), control, caption: captionOf(control), first }
      : undefined;
  });
  listen("pointermove", (event) => {
    if (press?.down.pointerId === event.pointerId && !isNear(event, press.down)) press.strayed = true;
  });
  listen("pointerup", (event) => {
    if (press) press.releasedAt = event.timeStamp;
  });
  listen("pointercancel", () => {
    press = undefined;
  });
  // Lists open, sliders jump and the focus moves on this event. On the same element it selects text.
  listen("mousedown", (event) => {
    const own = pressOf(event);
    const isElsewhere = own?.first && own.first.control !== own.control;
    if (own && (isElsewhere || isNewTarget(event, own))) event.preventDefault();
  });
  listen("click", (event) => {
    const own = pressOf(event);
    if (!own) return;
    // A label passes a second click on to its field.
    own.clicked = true;
    if (isNewTarget(event, own) || isUnwantedRepeat(own)) drop(event);
  });
}

function repeats(down: PointerEvent, last: Press): boolean {
  if (last.releasedAt === undefined || last.strayed || down.pointerType !== last.down.pointerType)
    return false;
  return down.timeStamp - last.releasedAt <= DOUBLE_CLICK_MS && isNear(down, last.down);
}

function isNear(event: PointerEvent, down: PointerEvent): boolean {
  const slop = DOUBLE_CLICK_SLOP[down.pointerType === "mouse" ? "mouse" : "touch"];
  return Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= slop;
}

/** Undefined for an event that a key or a script caused, whose `detail` is 0. */
function pressOf({ detail, timeStamp }: MouseEvent): Press | undefined {
  if (!press || press.clicked || detail === 0) return undefined;
  return timeStamp - (press.releasedAt ?? timeStamp) <= CLICK_DELAY_MS ? press : undefined;
}

/** A touch's click goes to whatever is under the finger after its release, and a render may reuse a button. */
function isNewTarget(event: MouseEvent, { path, control, caption }: Press): boolean {
  const target = controlOf(event);
  return !path.includes(target) || (target === control && captionOf(target) !== caption);
}

function isUnwantedRepeat({ first, control, caption }: Press): boolean {
  return (
    first !== undefined &&
    !(first.control === control && first.caption === caption && control.matches(REPEATABLE))
  );
}

function controlOf({ target }: Event): Element {
  const element = target instanceof Element ? target : document.documentElement;
  return element.closest(CONTROLS) ?? element;
}

/** Without its digits, so that a button with a count or a countdown stays the same button. */
function captionOf(element: Element): string {
  return element.matches("a, button") ? element.textContent.replace(/\d/g, "") : "";
}

function guardHeldKeys(): void {
  listen("keydown", (event) => {
    if (!event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
    const control = controlOf(event);
    if (control.matches(`textarea, ${REPEATABLE}`) || (event.key === " " && isTextField(control))) return;
    event.stopImmediatePropagation();
    // Away from a control, a held Space scrolls the page.
    if (control.matches(CONTROLS)) event.preventDefault();
  });
}

/** When a field goes away or a dialog covers it in mid-sentence, the rest must not press buttons or shortcuts. */
function guardInterruptedTyping(): void {
  let typing: { readonly field: Element; readonly at: number } | undefined;
  listen("pointerdown", () => {
    typing = undefined;
  });
  listen("keydown", (event) => {
    const { key, target, timeStamp: at } = event;
    const isRecent = typing && at - typing.at <= TYPING_PAUSE_MS;
    const lost = isRecent && typing && !isReachable(typing.field) ? typing.field : undefined;
    const field = isTextField(target) ? target : lost;
    const isText = key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (lost && !isTextField(target) && (isText || key === "Enter")) drop(event);
    typing = field && !["Enter", "Escape", "Tab"].includes(key) ? { field, at } : undefined;
  });
}

function isReachable(field: Element): boolean {
  const modal = document.querySelector("dialog:modal");
  return field.getClientRects().length > 0 && (modal?.contains(field) ?? true);
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) {
  addEventListener(type, listener, { capture: true });
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
