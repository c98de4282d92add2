import { defineCalls } from './define';

export const dictionariesCalls = defineCalls({});
