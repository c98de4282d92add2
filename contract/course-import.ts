import { defineCalls } from './define';

export const courseImportCalls = defineCalls({});
