import { createContext, type ReactElement, useContext } from 'react';
import type { FormProps } from '../types';
import { View } from './view';

// A native form hears neither the keyboard's confirm key nor a tap on a view, so both ask here.
const SubmitContext = createContext<(() => void) | undefined>(undefined);

export function useSubmit(): (() => void) | undefined {
  return useContext(SubmitContext);
}

export function Form({ onSubmit, ...rest }: FormProps): ReactElement {
  return (
    <SubmitContext.Provider value={onSubmit}>
      <View {...rest} />
    </SubmitContext.Provider>
  );
}
