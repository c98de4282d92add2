import { defineCalls } from './define';

export const visitsCalls = defineCalls({});
