import {
  HttpClient,
  HttpResponse,
  HttpTransportType,
  HubConnectionBuilder,
  LogLevel,
  type HttpRequest,
  type HubConnection,
} from '@microsoft/signalr';
import Taro from '@tarojs/taro';
import { REQUEST_TIMEOUT_MS } from '@app/lib/constants';
import { leaveFrozenAccount } from '@app/lib/frozen-account';
import { callHeaders } from '@app/lib/send-call';
import { authorization, replaceToken } from '@app/lib/token';
import { host } from '@app/platform/host';
import { Socket } from '@app/platform/socket';
import type { Envelope, RefusalDetails } from '@contract/common';

type Answer = Taro.request.SuccessCallbackResult<Partial<Envelope<RefusalDetails | null>>>;

function negotiate(url: string, token: string): Promise<Answer> {
  const header = { ...callHeaders(), Authorization: token };
  return Taro.request({ url, method: 'POST', data: '{}', header, timeout: REQUEST_TIMEOUT_MS });
}

/** Carries SignalR's one HTTP call with the app's token, which so never enters the socket's address. */
class Negotiator extends HttpClient {
  override async send({ url = '' }: HttpRequest): Promise<HttpResponse> {
    const token = await authorization();
    let answer = await negotiate(url, token);
    if (answer.statusCode === 401) answer = await negotiate(url, await replaceToken(token));
    if (answer.data?.data?.reason === 'account-frozen') void leaveFrozenAccount();
    return new HttpResponse(answer.statusCode, '', JSON.stringify(answer.data));
  }
}

export function createConnection(): HubConnection {
  const options = {
    transport: HttpTransportType.WebSockets,
    httpClient: new Negotiator(),
    // SignalR reads this, but leaves it out of its published type.
    WebSocket: Socket,
  };
  return (
    new HubConnectionBuilder()
      .withUrl(`${host.publicOrigin()}/consumer-messasing-hub`, options)
      // It reports each lost link as an error, and on a phone that is routine.
      .configureLogging(LogLevel.None)
      .build()
  );
}
