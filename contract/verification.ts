import { defineCalls } from './define';

export const verificationCalls = defineCalls({});
