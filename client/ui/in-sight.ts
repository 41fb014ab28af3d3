/** Calls back whenever the element comes on screen, and at once if it is there. Returns the way to stop. */
export function whenInSight(element: Element | null, run: () => void): () => void {
  const observer = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) run();
  });
  if (element) observer.observe(element);
  return () => observer.disconnect();
}
