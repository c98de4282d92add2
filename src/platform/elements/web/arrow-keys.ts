import type { KeyboardEvent } from 'react';

function indexAfterKey(key: string, index: number, count: number): number | undefined {
  switch (key) {
    case 'ArrowRight':
    case 'ArrowDown':
      return (index + 1) % count;
    case 'ArrowLeft':
    case 'ArrowUp':
      return (index + count - 1) % count;
    case 'Home':
      return 0;
    case 'End':
      return count - 1;
    default:
      return undefined;
  }
}

/** Moves the focus, and the choice with it, among the tabs or radios of a group. */
export function chooseWithArrowKeys(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  const choices = Array.from(
    event.currentTarget.querySelectorAll<HTMLElement>('[role=tab]:enabled, [role=radio]:enabled'),
  );
  const focused = choices.findIndex((choice) => choice === event.target);
  const next = indexAfterKey(event.key, focused, choices.length);
  if (focused < 0 || next === undefined) return;

  event.preventDefault();
  choices[next]?.focus();
  choices[next]?.click();
}
