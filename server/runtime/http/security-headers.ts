/** On every answer. Pages add a content policy, and HSTS is for whatever serves https. */
export const SECURITY_HEADERS = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
  // A school's CDN may check the referring site.
  'referrer-policy': 'strict-origin-when-cross-origin',
};

const WECHAT_SDK = 'https://res.wx.qq.com';

/** A school's videos and pictures may be on any CDN. The browser itself keeps http out of https. */
const ANY_SERVER = ["'self'", 'https:', 'http:'];

/** WeChat's browser is spoken to through frames with these schemes. */
const WECHAT_BRIDGE = ['weixin:', 'weixinping:', 'weixinpreinject:', 'wvjbscheme:'];

/**
 * A page runs no script but ours: none inline, none from a string, and none that people uploaded,
 * since those are never served as scripts. React and antd need inline styles.
 */
function contentPolicy(scripts: string[], frames: string[]): string {
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...scripts],
    'worker-src': ["'self'", 'blob:'],
    'style-src': ["'self'", "'unsafe-inline'"],
    'font-src': ["'self'", 'data:'],
    'img-src': [...ANY_SERVER, 'data:', 'blob:'],
    'media-src': [...ANY_SERVER, 'blob:'],
    'connect-src': [...ANY_SERVER, 'wss:', 'ws:', 'blob:', 'data:'],
    'frame-src': ["'self'", ...frames],
    'frame-ancestors': ["'self'"],
    'form-action': ["'self'"],
    'base-uri': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ');
}

export const CONSOLE_POLICY = contentPolicy([], []);

/** `scripts` are further origins and hashes. */
export const appPolicy = (scripts: string[]): string =>
  contentPolicy([WECHAT_SDK, ...scripts], ['https:', ...WECHAT_BRIDGE]);
