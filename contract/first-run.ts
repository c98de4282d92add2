import { defineCalls } from './define';

export const firstRunCalls = defineCalls({});
