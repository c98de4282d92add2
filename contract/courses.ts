import { defineCalls } from './define';

export const coursesCalls = defineCalls({});
