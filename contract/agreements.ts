import { defineCalls } from './define';

export const agreementsCalls = defineCalls({});
