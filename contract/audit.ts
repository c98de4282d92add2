import { defineCalls } from './define';

export const auditCalls = defineCalls({});
