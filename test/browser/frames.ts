/* These run in the page. */

/** Counts in `window.framesDrawn` the tasks that draw on a WebGL canvas. Run it before the page's own script. */
export function countFramesDrawn() {
  const { clear } = WebGLRenderingContext.prototype;
  let isCounted = false;
  window.framesDrawn = 0;
  WebGLRenderingContext.prototype.clear = function (mask) {
    if (!isCounted) window.framesDrawn++;
    isCounted = true;
    queueMicrotask(() => (isCounted = false));
    clear.call(this, mask);
  };
}

/** A headless page is never hidden, so this tells it that it is. It still gets every frame that it asks for. */
export function setHidden(value: boolean) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}
