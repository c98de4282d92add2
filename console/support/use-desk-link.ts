import {
  HttpClient,
  HttpResponse,
  HttpTransportType,
  type HttpRequest,
  HubConnectionBuilder,
  LogLevel,
} from '@microsoft/signalr';
import { useEffect } from 'react';
import { queryClient } from '../lib/queries';
import { SCHOOL_HEADERS } from '../lib/send';
import { authorization } from '../lib/token';

/** Also how often the desk looks for itself, where no socket gets through. */
const REOPEN_MS = 5000;

/** Carries SignalR's one HTTP call with the token, which so never enters the socket's address. */
class Negotiator extends HttpClient {
  override async send({ url = '' }: HttpRequest): Promise<HttpResponse> {
    const headers = { ...SCHOOL_HEADERS, Authorization: await authorization() };
    const response = await fetch(url, { method: 'POST', headers });
    return new HttpResponse(response.status, '', await response.text());
  }
}

function refreshDesk(): void {
  void queryClient.invalidateQueries({
    predicate: ({ queryKey }) => String(queryKey[0]).startsWith('GET /api/admin/support/threads'),
  });
}

/** Fetches the desk's lists and messages again whenever the server says that they have changed. */
export function useDeskLink(): void {
  useEffect(() => {
    const connection = new HubConnectionBuilder()
      .withUrl('/consumer-messasing-hub', {
        transport: HttpTransportType.WebSockets,

        httpClient: new Negotiator(),
      })
      .configureLogging(LogLevel.None)
      .build();
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function reopen(): void {
      clearTimeout(timer);
      if (isWanted) timer = setTimeout(() => void open(), REOPEN_MS);
    }

    async function open(): Promise<void> {
      try {
        await connection.start();
        await connection.invoke('joinRoom', 'desk', 'all');
      } catch {
        await connection.stop();
        reopen();
      }
      refreshDesk();
    }

    connection.on('DeskChanged', refreshDesk);
    connection.onclose(reopen);
    void open();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      void connection.stop();
    };
  }, []);
}
