import { type ComponentType, createElement, type ReactElement, useEffect, useState } from 'react';

/**
 * A component whose script H5 downloads when it is first shown. Unlike `React.lazy`, a failed
 * download neither crashes the page nor is remembered; `ScriptLoadingView` reports it.
 */
export function lazyPart(load: () => Promise<ComponentType>): () => ReactElement | null {
  let loaded: ComponentType | undefined;
  return function LazyPart(): ReactElement | null {
    const [Part, setPart] = useState(() => loaded);
    useEffect(() => {
      load().then(
        (component) => setPart(() => (loaded = component)),
        (error: unknown) => console.warn('Could not load a script', error),
      );
    }, []);
    return Part ? createElement(Part) : null;
  };
}
