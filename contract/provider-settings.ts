import { defineCalls } from './define';

export const providerSettingsCalls = defineCalls({});
