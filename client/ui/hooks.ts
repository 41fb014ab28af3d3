import {
  type Inputs,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "preact/hooks";
import type { Refusal } from "../../shared/engine/refusal.ts";
import { refusalOf } from "../net/http.ts";

type Events = WindowEventMap & DocumentEventMap;

/** Listens for as long as the component is shown, always with the latest `listener`. */
export function useListener<Type extends keyof Events>(
  target: EventTarget,
  type: Type,
  listener: (event: Events[Type]) => unknown,
  { capture = false } = {},
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const handle = (event: Event) => latest.current(event as Events[Type]);
    target.addEventListener(type, handle, capture);
    return () => target.removeEventListener(type, handle, capture);
  }, [target, type, capture]);
}

/** Calls `run` once `cause` has stayed the same for `ms`. No timer runs while `cause` is undefined. */
export function useTimeout(cause: unknown, ms: number, run: () => void): void {
  useEffect(() => {
    if (cause === undefined) return;
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  }, [cause]);
}

export function useMediaQuery(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  useListener(media, "change", useRerender());
  return media.matches;
}

/** For a component that reads something which is neither state nor a signal, such as the time. */
export function useRerender(): () => void {
  const [, setRenders] = useState(0);
  return () => setRenders((renders) => renders + 1);
}

/** Calls back whenever the element comes on screen, and at once if it is there. Returns a function that stops it. */
export function onVisible(element: Element | null, run: () => void): () => void {
  const observer = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) run();
  });
  if (element) observer.observe(element);
  return () => observer.disconnect();
}

/** The outcome of `load()`, or undefined while it is pending. It runs again when `load` is a different function. */
export function useSettled<T>(load: () => Promise<T>): PromiseSettledResult<T> | undefined {
  const [state, setState] = useState<{ load: typeof load; result: PromiseSettledResult<T> }>();
  useEffect(() => {
    let isCurrent = true;
    Promise.allSettled([load()]).then(([result]) => isCurrent && setState({ load, result }));
    return () => {
      isCurrent = false;
    };
  }, [load]);
  return state?.load === load ? state.result : undefined;
}

export interface RequestState<T> {
  readonly value?: T;
  readonly refusal?: Refusal;
}

/** `useSettled` for a request to the server. Empty while it is pending. It runs again when `inputs` change. */
export function useRequest<T>(request: () => Promise<T>, inputs: Inputs = []): RequestState<T> {
  const result = useSettled(useCallback(request, inputs));
  if (!result) return {};
  return result.status === "fulfilled" ? { value: result.value } : { refusal: refusalOf(result.reason) };
}

/**
 * Polls while the page is visible, and for `graceMs` after it is hidden. After a failure, it gives the last value as
 * well as the refusal.
 */
export function usePolled<T>(ask: () => Promise<T>, everyMs: number, inputs: Inputs = [], graceMs = 0) {
  const [answer, setAnswer] = useState<RequestState<T>>({});
  const asked = useRef(0);

  const refresh = useCallback(async () => {
    const number = ++asked.current;
    const next: RequestState<T> = await ask().then(
      (value) => ({ value, refusal: undefined }),
      (error) => ({ refusal: refusalOf(error) }),
    );
    // An answer that was overtaken is dropped, unless there is nothing to show yet.
    setAnswer((last) => (number === asked.current || !last.value ? { ...last, ...next } : last));
  }, inputs);

  const hiddenAt = useRef(Number.NEGATIVE_INFINITY);
  const refreshIfSeen = () =>
    (document.hidden && performance.now() - hiddenAt.current >= graceMs) || refresh();
  useListener(document, "visibilitychange", () => {
    if (document.hidden) hiddenAt.current = performance.now();
    refreshIfSeen();
  });
  useEffect(() => {
    refresh();
    const timer = setInterval(refreshIfSeen, everyMs);
    return () => clearInterval(timer);
  }, [refresh, everyMs]);

  return { ...answer, refresh };
}

/** Runs one request at a time, and keeps the message of its refusal. `submit` resolves with that too. */
export function useSubmit(request: () => unknown) {
  const [state, setState] = useState<{ busy?: true; message?: string }>({});
  async function submit(): Promise<string | undefined> {
    if (state.busy) return undefined;
    setState({ busy: true });
    let message: string | undefined;
    try {
      await request();
    } catch (error) {
      message = refusalOf(error).message;
    } finally {
      setState({ message });
    }
    return message;
  }
  return { ...state, submit };
}
