import { urlAt } from '../platform/endpoints';

export interface OAuthRequest {
  /** Where the browser returns with `code` and `state`. Its host must be registered. */
  redirectUri: string;
  /** Up to 128 letters and digits. */
  state: string;
}

/** The consent page of WeChat and WeCom. It is strict about the order of its parameters. */
export function oauthUrl(
  appId: string,
  { redirectUri, state, scope }: OAuthRequest & { scope: string },
  extraQuery: Record<string, string> = {},
): string {
  const url = urlAt('WECHAT_OAUTH_ENDPOINT', '/connect/oauth2/authorize', {
    appid: appId,
    redirect_uri: redirectUri,
    response_type: 'code',
    scope,
    state,
    ...extraQuery,
  });
  return `${url.href}#wechat_redirect`;
}
