import type { Page } from 'playwright-core';

/** Runs in the page. */
function describeOverflow(width: number) {
  const TOLERANCE_PX = 1;
  // Taro's frames hide what sticks out of them, which is the very fault we look for.
  const frames = [...document.querySelectorAll('html, body, #app, .taro_router, .taro_page')];
  const describe = (element: Element) =>
    `<${element.localName} class="${element.getAttribute('class') ?? ''}">`;

  /** A carousel or a row that scrolls holds wide content on purpose. */
  function isClipped({ parentElement: parent }: Element): boolean {
    if (!parent || frames.includes(parent)) return false;
    return getComputedStyle(parent).overflowX !== 'visible' || isClipped(parent);
  }

  function sticksOut(element: Element) {
    const { left, right } = element.getBoundingClientRect();
    const isOutside = right > width + TOLERANCE_PX || (left < -TOLERANCE_PX && right > 0);
    return (
      isOutside && element.checkVisibility({ visibilityProperty: true }) && !isClipped(element)
    );
  }

  const scrolling = frames.filter((frame) => frame.scrollWidth > width + TOLERANCE_PX);
  const outside = [...document.body.querySelectorAll('*')].filter(sticksOut);
  const outermost = outside.filter(
    (element) => !outside.includes(element.parentElement as Element),
  );
  return [
    ...outermost.map((element) => `${describe(element)} sticks out at ${width} px`),
    ...scrolling.map(
      (frame) => `${describe(frame)} is ${frame.scrollWidth} px wide at ${width} px`,
    ),
  ];
}

/** Describes what is wider than the screen; nothing when the page fits. */
export const findOverflow = (page: Page) =>
  page.evaluate(describeOverflow, page.viewportSize()?.width ?? 0);
