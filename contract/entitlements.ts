import { defineCalls } from './define';

export const entitlementsCalls = defineCalls({});
