import { defineCalls } from './define';

export const filesCalls = defineCalls({});
