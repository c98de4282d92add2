import { defineCalls } from './define';

export const dashboardCalls = defineCalls({});
