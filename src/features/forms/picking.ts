import { useEffect, useState } from 'react';
import { goBack, navigate } from '@app/lib/navigation';

type PickerPage = 'chooseIndustry' | 'choosePosition' | 'companyTags';

export interface PickRequest {
  chosen: string[];
  max: number;
  onPick: (names: string[]) => void;
}

let waiting: PickRequest | undefined;

/** Opens a page on which names are chosen for the form beneath it. */
export function pickOn(page: PickerPage, request: PickRequest): void {
  waiting = request;
  void navigate(page);
}

/** For that page. `otherwise` is for when a link has opened it, with no form beneath. */
export function usePickRequest(otherwise: PickRequest): PickRequest {
  const [request] = useState(waiting);
  useEffect(() => {
    waiting = undefined;
  }, []);
  if (!request) return otherwise;
  return {
    ...request,
    onPick(names) {
      request.onPick(names);
      void goBack();
    },
  };
}

/** Adds or removes a name. Gives nothing when there is no room for it. */
export function toggled(names: string[], name: string, max: number): string[] | undefined {
  if (names.includes(name)) return names.filter((other) => other !== name);
  return names.length < max ? [...names, name] : undefined;
}
