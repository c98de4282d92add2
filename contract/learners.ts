import { defineCalls } from './define';

export const learnersCalls = defineCalls({});
