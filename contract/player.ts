import { defineCalls } from './define';

export const playerCalls = defineCalls({});
