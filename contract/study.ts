import { defineCalls } from './define';

export const studyCalls = defineCalls({});
