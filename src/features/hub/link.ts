import type { HubConnection } from '@microsoft/signalr';
import { leaveEndedLogin } from '@app/lib/ended-login';
import { leaveFrozenAccount } from '@app/lib/frozen-account';
import { adoptStoredSession, currentCredentials } from '@app/lib/session';
import type { HubIdentity, PushBack } from '@contract/hub';
import { createConnection } from './connection';
import { keepOpen, type Reconnector } from './reconnect';
import { deliver, followRequests } from './requests';

/** Resolves when the connection, having opened, closes. */
async function converse(connection: HubConnection): Promise<void> {
  const closed = new Promise((resolve) => connection.onclose(resolve));
  await connection.start();
  const stopFollowing = followRequests(connection);
  try {
    deliver('initialization', await connection.invoke<HubIdentity>('initialization'));
    await closed;
  } finally {
    stopFollowing();
    await connection.stop();
  }
}

/** Runs one connection to its end, which includes any dialog that the server's last word opens. */
async function runLink(connection: HubConnection): Promise<void> {
  // The last link may have closed because another tab logged out.
  adoptStoredSession();
  const { uniqueLoginId } = currentCredentials();
  let leaving: Promise<void> | undefined;
  connection.on('OffLine', (content: string) => {
    leaving = leaveEndedLogin(uniqueLoginId, content);
  });
  connection.on('PushBack', ({ Type, Content }: PushBack) => {
    leaving = Type === 2 ? leaveFrozenAccount() : leaveEndedLogin(uniqueLoginId, Content);
  });
  await converse(connection).finally(() => leaving);
}

/** Keeps the app connected to the hub, as whoever holds the token, until it is stopped. */
export function openLink(): Reconnector {
  let connection: HubConnection | undefined;
  const reconnector = keepOpen(async () => {
    connection = createConnection();
    await runLink(connection);
  });
  return {
    ...reconnector,
    stop() {
      reconnector.stop();
      void connection?.stop();
    },
  };
}
