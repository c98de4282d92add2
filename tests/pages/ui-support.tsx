import { notifyManager, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { act, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
// Within the same `act` as its cause, instead of on a later timer.
notifyManager.setScheduler(queueMicrotask);

const cleanUps: (() => void)[] = [];
afterEach(() => act(async () => cleanUps.splice(0).forEach((cleanUp) => cleanUp())));

/** Draws components alone, without the app or a server. */
export async function draw(content: ReactNode) {
  const container = document.body.appendChild(document.createElement('div'));
  const client = new QueryClient({ defaultOptions: { queries: { retry: false } } });
  const root = createRoot(container);
  cleanUps.push(() => {
    root.unmount();
    client.clear();
    container.remove();
  });
  await act(async () =>
    root.render(<QueryClientProvider client={client}>{content}</QueryClientProvider>),
  );
  return { container, client };
}

export const shownText = () => document.body.textContent;

export const nameOf = (element: Element | null) =>
  element?.getAttribute('aria-label') ?? element?.textContent;

export function control(name: string) {
  const controls = [...document.querySelectorAll<HTMLElement>('button, input')];
  const found = controls.find((element) => nameOf(element) === name);
  if (!found) throw new Error(`No control is named "${name}" in: ${shownText()}`);
  return found;
}

export const tap = (name: string) =>
  act(async () => {
    control(name).focus();
    control(name).click();
  });

export const press = (key: string, options?: KeyboardEventInit) =>
  act(async () => {
    const event = new KeyboardEvent('keydown', {
      key,
      bubbles: true,
      cancelable: true,
      ...options,
    });
    document.activeElement?.dispatchEvent(event);
  });
