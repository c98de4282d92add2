import { type ReactElement, useState } from 'react';
import { hasReason } from '@app/lib/api-error';
import { requireLogin, useSession } from '@app/lib/auth';
import { EMPTY_ID } from '@app/lib/constants';
import { useApiQuery } from '@app/lib/queries';
import { View } from '@app/platform/elements';
import { EmptyState } from '@app/ui/empty-state';
import { NoticeBar } from '@app/ui/notice-bar';
import { RecordView } from '@app/ui/record-view';
import { SESSION } from './chat-queries';
import { ChatView } from './chat-view';
import styles from './chat.module.scss';
import { MessageLine } from './message-line';
import type { Outbox } from './outbox';

function Greeting({ id }: { id: string }): ReactElement | null {
  const { data } = useApiQuery('GET /api/consumer-msc/CustomerServiceSetting/GetCustomerService', {
    query: { id },
  });
  if (!data) return null;
  const { name, greeting: text, hours } = data;
  return (
    <>
      <View className={styles.note}>{hours && `服务时间：${hours}`}</View>
      {text && (
        <MessageLine
          sender={{ name, avatarId: null, sex: null }}
          saying={{ text, imageUrl: null, product: null }}
        />
      )}
    </>
  );
}

/** Offers to send the product from whose page the chat was opened. */
function ProductOffer({ id, outbox }: { id: string; outbox: Outbox }): ReactElement | null {
  const [isSent, setSent] = useState(false);
  const { data: product } = useApiQuery('GET /api/consumer-msc/PersonalLetter/GetProductCard', {
    query: { id },
  });
  if (!product || isSent) return null;

  function send(): void {
    outbox.add({ product });
    setSent(true);
  }

  return (
    <NoticeBar icon="course" onPress={send}>
      {`把“${product.title}”发给对方`}
    </NoticeBar>
  );
}

interface DirectChatScreenProps {
  /** A person. None, or all zeros, is the school's default service. */
  id?: string;
  /** `service` asks the support desk for the adviser `id`. */
  type?: string;
  productId?: string;
}

export function DirectChatScreen({
  id: givenId,
  type,
  productId,
}: DirectChatScreenProps): ReactElement {
  const id = givenId || EMPTY_ID;
  const kind = id === EMPTY_ID || type === 'service' ? 'support' : 'private';
  const query = useApiQuery(SESSION, { query: { kind, id } }, { staleTime: 0 });
  const { isLoggedIn } = useSession();
  const logIn = { text: '登录', onPress: () => void requireLogin() };
  if (hasReason(query.error, 'login-required')) {
    return <EmptyState icon="message" title="登录后才能私信" action={logIn} />;
  }
  return (
    <RecordView query={query} noun="会话" icon="message">
      {(session) => (
        <ChatView
          key={session.conversationId}
          {...{ kind, id, session }}
          opening={
            kind === 'support' ? (
              <Greeting id={id} />
            ) : (
              <View className={styles.note}>谨防以代考、押题为名的诈骗</View>
            )
          }
          offer={(outbox) => (
            <>
              {!isLoggedIn && (
                <NoticeBar icon="user" action={logIn}>
                  登录后可发图片，记录也会保留
                </NoticeBar>
              )}
              {productId && <ProductOffer id={productId} outbox={outbox} />}
            </>
          )}
        />
      )}
    </RecordView>
  );
}
