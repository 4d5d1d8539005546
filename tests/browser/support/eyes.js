// Runs in the page. It only looks, through shadow roots, at what a player or screen reader gets.

/* global window, document, getComputedStyle, innerWidth, innerHeight, requestAnimationFrame, Node */

(() => {
  /** A node's children as they are rendered: its shadow root's, or those that a slot is given. */
  const childrenOf = (node) => node.assignedNodes?.() ?? (node.shadowRoot ?? node).childNodes;

  function all(selector, root = document, found = []) {
    for (const child of childrenOf(root)) {
      if (child.nodeType !== Node.ELEMENT_NODE) continue;
      if (child.matches(selector)) found.push(child);
      all(selector, child, found);
    }
    return found;
  }

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches('style, script, noscript, [hidden]')) {
      return '';
    }
    return ` ${[...childrenOf(node)].map(textOf).join('')} `;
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

  const parentOf = (element) =>
    element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
  const lineage = (element) => (element ? [element, ...lineage(parentOf(element))] : []);
  const isExempt = (element) => element.matches('.spoken, .badge, textarea');
  const isStrip = (element) => element.matches('.strip');
  const scrolls = (element) =>
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    element.scrollHeight > element.clientHeight + 1;

  /** The boxes of the text that an element holds itself. */
  const textBoxes = (element) =>
    [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .flatMap((node) => {
        const range = document.createRange();
        range.selectNode(node);
        return [...range.getClientRects()];
      });

  /** The words that a line break has cut in two. Only scripts with spaces show where words end. */
  const brokenWords = () =>
    all('*', document.body)
      .filter((element) => isShown(element) && !lineage(element).some(isExempt))
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node.nodeType === Node.TEXT_NODE)
      .flatMap((node) =>
        [...node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)].flatMap(
          ({ 0: word, index }) => {
            const range = document.createRange();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
            return lines.size > 1 ? word : [];
          },
        ),
      );

  /** Texts that run into each other. A sheet hides the screen, and a sticky bar what scrolls under it. */
  function overlapping() {
    // Such as a field's label that is left to screen readers.
    const isUnseen = (element) => getComputedStyle(element).opacity === '0';
    const elements = all('*', all('dialog[open]').at(-1) ?? document.body).filter(
      (element) => isShown(element) && !isUnseen(element) && !lineage(element).some(isExempt),
    );
    const isArea = (element) => scrolls(element) || getComputedStyle(element).position === 'sticky';
    const texts = elements.flatMap((element) =>
      textBoxes(element).map((box) => ({ element, box, area: lineage(element).find(isArea) })),
    );
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) * 0.6;
    const isRival = (a, b) => a.element !== b.element && a.area === b.area && meet(a.box, b.box);
    return texts
      .filter((a) => texts.some((b) => isRival(a, b)))
      .map(({ element }) => words(element));
  }

  /** Every piece of text, and every name that only a screen reader gets. */
  const phrases = () =>
    all('*', document.body)
      .filter((element) => !element.matches('style, script, textarea, [lang]'))
      .flatMap((element) => [
        ...['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'].map((name) =>
          element.getAttribute(name),
        ),
        ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map(words),
      ])
      .filter(Boolean);

  /** Text and controls that leave the safe part of the screen, and text that leaves its button or card. */
  function clipped({ top = 0, right = 0, bottom = 0, left = 0 } = {}) {
    const safe = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
    const leaves = (box, frame, canScroll) =>
      Math.max(frame.left - box.left, box.right - frame.right) > 1 ||
      (!canScroll && Math.max(frame.top - box.top, box.bottom - frame.bottom) > 1);

    const isClipped = (element) => {
      if (!isShown(element) || lineage(element).some(isExempt)) return false;
      // A strip that scrolls sideways is judged as a whole.
      if (lineage(parentOf(element)).some(isStrip)) return false;
      const texts = textBoxes(element);
      const frame = element.closest('.button, .card');
      const isControl = element.matches('button, a, input') || isStrip(element);
      const boxes = isControl ? [...texts, element.getBoundingClientRect()] : texts;
      return (
        boxes.some((box) => leaves(box, safe, lineage(element).some(scrolls))) ||
        (frame && texts.some((box) => leaves(box, frame.getBoundingClientRect(), scrolls(frame))))
      );
    };
    return all('*', document.body).filter(isClipped).map(nameOf);
  }

  /** Scrolls a control into view and says where it is, once it has come to rest. */
  function aimAt(control) {
    const sheet = lineage(control).find((each) => each.matches('dialog'));
    if (!control || sheet?.getAnimations().length) return undefined;
    control.scrollIntoView({ block: 'nearest' });
    return describe(control);
  }

  const nextFrame = () => new Promise(requestAnimationFrame);
  const animations = () =>
    all('*')
      .flatMap((element) => element.shadowRoot?.getAnimations() ?? [])
      .filter((each) => each.playState === 'running');

  window.eyes = {
    all,
    clipped,
    brokenWords,
    overlapping,
    phrases,
    animations,
    sheetTitle: () => all('dialog[open] h2').map(words).at(-1),
    isStill: () => animations().every((each) => each.effect.getTiming().iterations === Infinity),
    nextFrames: () => nextFrame().then(nextFrame),
    text: () => words(document.body),
    find: (selector) => all(selector).filter(isShown).map(describe),
    buttons: () => controls().map(nameOf),

    /** Each control's name, and whether it says that pressing it would change nothing. */
    controls: () =>
      controls().map((control) => ({
        // A fold's line is one control, whatever choice it shows.
        name: nameOf(control.matches('.fold > summary') ? control.firstElementChild : control),
        isIdle:
          control.ariaDisabled === 'true' ||
          !!control.querySelector(':disabled, [type=radio]:checked'),
      })),
    aimAtNumber: (index) => aimAt(controls()[index]),
    aimAt(start, group) {
      const candidates = controls().filter(
        (each) => !group || words(each.closest('fieldset') ?? each).startsWith(group),
      );
      const control =
        candidates.find((each) => nameOf(each) === start) ??
        candidates.find((each) => nameOf(each).startsWith(start));
      return aimAt(control);
    },

    focused() {
      let element = document.activeElement;
      while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      return element === document.body ? undefined : nameOf(element);
    },
  };
})();
