import { defineCalls } from './define';

export const decorationCalls = defineCalls({});
