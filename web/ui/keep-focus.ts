/** Marks where the focus may land when what had it has gone. */
const LANDING = "[data-landing]";

/**
 * A browser drops the focus when its element is removed or hidden, and the next Tab starts at the
 * top of the page. This hands it to the nearest landing instead, or else back to where it came from.
 * Returns the way to stop.
 */
export function keepFocus(root: Element): () => void {
  /** The element with the focus, and then those around it, which a removal would cut it off from. */
  let path: Element[] = [];
  let before: Element | undefined;

  const follow = (): void => {
    if (document.activeElement === path[0]) return;
    before = path[0] ?? before;
    path = [];
    let element = document.activeElement;
    for (; element && element !== root && root.contains(element); element = element.parentElement)
      path.push(element);
  };
  const observer = new MutationObserver(() => {
    const [focused] = path;
    const isElsewhere = ![focused, document.body].includes(document.activeElement as Element);
    if (!focused || isElsewhere || focused.checkVisibility()) return;
    const landings = path.flatMap((around) =>
      around.matches(LANDING) ? [around] : [...around.querySelectorAll(LANDING)],
    );
    const next = [...landings, before].find((element) => element?.checkVisibility());
    (next as HTMLElement | undefined)?.focus({ preventScroll: true });
  });

  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
  // A click on bare page gives up the focus, and fires no focusin.
  for (const type of ["focusin", "pointerup"]) root.addEventListener(type, follow);
  return () => {
    observer.disconnect();
    for (const type of ["focusin", "pointerup"]) root.removeEventListener(type, follow);
  };
}
