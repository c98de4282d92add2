import { defineCalls } from './define';

export const subjectsCalls = defineCalls({});
