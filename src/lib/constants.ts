export const APP_VERSION = { name: '1.1.79', code: 1179 } as const;
export const BRAND_COLOR = '#2380FF';

/** Where the H5 build is served. */
export const BASE_PATH = '/wxw';

export const REQUEST_TIMEOUT_MS = 60_000;
export const REQUEST_HINT_DELAY_MS = 800;
export const PAGE_LOAD_TIMEOUT_MS = 60_000;
export const LOADING_VIEW_DELAY_MS = 200;
export const USER_INFO_RETRY_MS = 2000;
export const REDIRECT_DELAY_MS = 500;

export const PAGE_SIZE = 20;
export const VERIFICATION_CODE_LENGTH = 6;
export const RANDOM_STRING_LENGTH = 16;

/** The `platform` of a browse record. */
export const BROWSE_PLATFORM = 2;

/** The id that the specification uses for "none". */
export const EMPTY_ID = '00000000-0000-0000-0000-000000000000';
