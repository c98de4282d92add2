import { createContext, useContext } from 'react';

/** A message for each bad field of the draft, by its dotted path. */
export type Problems = Record<string, string>;

export const ProblemsContext = createContext<Problems>({});

/** The first problem at this path or beneath it. */
export const problemAt = (problems: Problems, path: string): string | undefined =>
  Object.entries(problems).find(([where]) => `${where}.`.startsWith(`${path}.`))?.[1];

export const useProblems = (): Problems => useContext(ProblemsContext);
