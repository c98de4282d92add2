import { countStatement } from '../context';

export const ORM_OPTIONS = {
  /** Columns are camelCase in TypeScript and snake_case in SQL. */
  casing: 'snake_case',
  logger: { logQuery: countStatement },
} as const;
