import { defineCalls } from './define';

export const uploadsCalls = defineCalls({});
