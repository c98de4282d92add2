import { defineCalls } from './define';

export const searchCalls = defineCalls({});
