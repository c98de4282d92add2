import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { api } from '@app/lib/api';
import { useSession } from '@app/lib/auth';
import { holdHub, joinHubRoom, onHubMessage } from '@app/lib/hub-messages';
import { usePageVisible } from '@app/lib/page-context';
import { invalidateCalls } from '@app/lib/query-client';
import { stored } from '@app/lib/stored-state';
import type { ChatAddress, ChatMessage, ChatPush, ChatSession } from '@contract/chat';
import { refreshConversations, SESSION } from './chat-queries';
import { Outbox, type Unsent } from './outbox';
import { Transcript } from './transcript';

/** Joining a room takes a moment, in which something may be said. */
const JOINING_MS = 2000;
/** For networks that let no socket through. */
const POLL_MS = 15_000;
const READ_DELAY_MS = 500;

export interface Conversation {
  transcript: Transcript;
  outbox: Outbox;
  messages: ChatMessage[] | undefined;
  unsent: Unsent[];
}

const ignore = (): void => undefined;

function open(
  address: ChatAddress,
  { conversationId, myId }: ChatSession,
): Pick<Conversation, 'transcript' | 'outbox'> {
  const transcript = new Transcript((run) =>
    api('GET /api/consumer-msc/PersonalLetter/GetMessageList', { query: { ...address, ...run } }),
  );
  const outbox = new Outbox(`outbox:${myId}:${conversationId}`, async (content) => {
    // Noted first: the message may arrive though its answer is lost.
    if (!useSession.getState().isLoggedIn) stored.hasGuestChat.set(true);
    const message = await api('POST /api/consumer-msc/PersonalLetter/Send', {
      body: { ...address, ...content },
    });
    await (message.sequence === null
      ? invalidateCalls(SESSION)
      : transcript.hear(message).catch(ignore));
  });
  return { transcript, outbox };
}

function follow(
  { kind, id }: ChatAddress,
  conversationId: string,
  { transcript, outbox }: ReturnType<typeof open>,
): () => void {
  // A failure is made good by the next of these.
  const catchUp = (): void => void transcript.catchUp().catch(ignore);

  function resume(): void {
    catchUp();
    outbox.retry();
  }

  catchUp();
  const joining = setTimeout(catchUp, JOINING_MS);
  const polling = setInterval(resume, POLL_MS);
  const stops = [
    kind === 'circle' ? joinHubRoom('circle', id) : holdHub(),
    stored.isConnected.subscribe((isConnected) => isConnected && resume()),
    onHubMessage('initialization', resume),
    onHubMessage('ChatRejected', () => void invalidateCalls(SESSION)),
    onHubMessage<ChatPush>('ChatMessage', (push) => {
      if (push.conversationId === conversationId) transcript.hear(push.message).catch(ignore);
    }),
  ];
  return () => {
    clearTimeout(joining);
    clearInterval(polling);
    stops.forEach((stop) => stop());
  };
}

function markRead(address: ChatAddress, sequence: number): void {
  api('POST /api/consumer-msc/PersonalLetter/Read', { body: { ...address, sequence } }).then(
    refreshConversations,
    ignore,
  );
  // An answer may lift the limit on a stranger's messages, and one more of mine may reach it.
  if (address.kind === 'private') void invalidateCalls(SESSION);
}

/** Its component is keyed by the conversation, and `address` stays the same object. */
export function useConversation(address: ChatAddress, session: ChatSession): Conversation {
  const [parts] = useState(() => open(address, session));
  const { conversationId } = session;
  const { messages } = useStore(parts.transcript.store);
  const { unsent } = useStore(parts.outbox.store);
  const isVisible = usePageVisible();
  const { lastSequence } = parts.transcript;

  useEffect(
    () => (isVisible ? follow(address, conversationId, parts) : undefined),
    [address, conversationId, parts, isVisible],
  );

  const [readSequence, setReadSequence] = useState(0);
  useEffect(() => {
    if (!isVisible || lastSequence <= readSequence) return undefined;
    // The first goes at once, since the reader may leave at a glance.
    const timer = setTimeout(
      () => {
        setReadSequence(lastSequence);
        markRead(address, lastSequence);
      },
      readSequence === 0 ? 0 : READ_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [address, isVisible, lastSequence, readSequence]);

  const isUnheard = ({ requestKey }: Unsent): boolean =>
    !messages?.some((one) => one.requestKey === requestKey);
  return { ...parts, messages, unsent: unsent.filter(isUnheard) };
}
