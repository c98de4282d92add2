import { useRef, useState } from 'react';
import { useSession } from './auth';
import { randomString } from './random';
import { readStorage, writeStorage } from './storage';

type Change<Draft> = Draft | null | ((latest: Draft | null) => Draft);

/** What a person has typed and not yet sent. It stays on the device, for them alone, until null. */
export function useDraft<Draft>(name: string): [Draft | null, (change: Change<Draft>) => void] {
  const key = `draft:${useSession().userId}:${name}`;
  const [draft, setDraft] = useState<Draft | null>(() => readStorage<Draft>(key) ?? null);

  const latest = useRef(draft);

  function keep(change: Change<Draft>): void {
    const next = change instanceof Function ? change(latest.current) : change;
    latest.current = next;
    writeStorage(key, next);
    setDraft(next);
  }

  return [draft, keep];
}

export const newRequestKey = (): string => randomString(24);

interface PostDraft {
  text: string;
  requestKey: string;
}

/** A text to be posted. Sending it again unchanged, even after a restart, posts it once. */
export function usePostDraft(name: string): [PostDraft, (text: string) => void] {
  const [draft, keep] = useDraft<PostDraft>(name);
  const setText = (text: string): void => keep(text ? { text, requestKey: newRequestKey() } : null);
  return [draft ?? { text: '', requestKey: '' }, setText];
}
