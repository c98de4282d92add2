import type { KnownAnswer } from '@contract/first-screen';
import type { ServedScreen } from './host-types';

/** The server's drawing of the page, which stands in for the app until it is removed. */
export function findServedScreen(): ServedScreen | undefined {
  const drawing = document.getElementById('first-screen');
  const json = document.getElementById('first-screen-answers')?.textContent;
  if (!drawing || !json) return undefined;
  return {
    answers: JSON.parse(json) as KnownAnswer[],
    remove: () =>
      // By the next frame the router has put the page in its place.
      void requestAnimationFrame(() => {
        const { scrollTop } = drawing;
        if (scrollTop > 0) document.querySelector('.taro_page:last-child')?.scrollTo(0, scrollTop);
        drawing.remove();
      }),
  };
}
