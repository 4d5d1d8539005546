// Runs in the page. It only looks, through shadow roots, at what a player or screen reader gets.

/* global window, document, getComputedStyle, Node */

(() => {
  const all = (selector, root = document) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? all(selector, element.shadowRoot) : []),
    ]);

  const isShown = (element) =>
    element.getClientRects().length > 0 && getComputedStyle(element).visibility !== 'hidden';

  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches('style, script, noscript, [hidden]')) {
      return '';
    }
    return ` ${[...(node.shadowRoot ?? node).childNodes].map(textOf).join('')} `;
  };

  const words = (node) => textOf(node).replace(/\s+/g, ' ').trim();
  const nameOf = (element) => element.getAttribute('aria-label') ?? words(element);

  const describe = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { name: nameOf(element), x: left + width / 2, y: top + height / 2, width, height };
  };

  /** What can be pressed: only the controls of a sheet while one is open. */
  const controls = () =>
    all('button:not([role=gridcell]), a, label, summary', all('dialog[open]').at(-1)).filter(
      isShown,
    );

  window.eyes = {
    all,
    text: () => words(document.body),
    find: (selector) => all(selector).filter(isShown).map(describe),
    buttons: () => controls().map(nameOf),

    /** Scrolls a control into view and says where it is, once it has come to rest. */
    aimAt(start, group) {
      const candidates = controls().filter(
        (each) => !group || words(each.closest('fieldset') ?? each).startsWith(group),
      );
      const control =
        candidates.find((each) => nameOf(each) === start) ??
        candidates.find((each) => nameOf(each).startsWith(start));
      if (!control || control.closest('dialog')?.getAnimations().length) return undefined;
      control.scrollIntoView({ block: 'nearest' });
      return describe(control);
    },

    focused() {
      let element = document.activeElement;
      while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      return element === document.body ? undefined : nameOf(element);
    },
  };
})();
