import { defineCalls } from './define';

export const productsCalls = defineCalls({});
