import { defineCalls } from './define';

export const rostersCalls = defineCalls({});
