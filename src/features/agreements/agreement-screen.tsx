import type { ReactElement } from 'react';
import { hasStatus } from '@app/lib/api-error';
import { formatDate } from '@app/lib/format-time';
import { goBack, redirect } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Text, View } from '@app/platform/elements';
import { RichText } from '@app/platform/elements/rich-text';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import { NoticeBar } from '@app/ui/notice-bar';
import { QueryView } from '@app/ui/query-view';
import type { Agreement, AgreementType } from '@contract/agreements';
import { useAcceptAgreements } from './agreement-queries';
import styles from './agreement-screen.module.scss';

interface AgreementScreenProps {
  id: string | undefined;
  type: string | undefined;
}

export function AgreementScreen({ id, type }: AgreementScreenProps): ReactElement {
  // An id says it all. The server refuses a type that it does not know.
  const query = id ? { id } : { type: (type || undefined) as AgreementType | undefined };
  const agreement = useApiQuery('GET /api/consumer-pc/Curriculum/GetLoginAgreement', { query });

  if (hasStatus(agreement.error, 400, 404)) {
    return (
      <EmptyState
        icon="article"
        title="没有找到这份协议"
        action={{ text: '查看用户协议', onPress: () => void redirect('agreement') }}
      />
    );
  }
  return <QueryView query={agreement}>{(data) => <AgreementText agreement={data} />}</QueryView>;
}

function AgreementText({ agreement }: { agreement: Agreement }): ReactElement {
  const { id, type, title, version, publishedAt, changeNote, content } = agreement;
  const accept = useAcceptAgreements({ onSuccess: goBack });
  return (
    <View className={styles.paper}>
      {!agreement.isCurrent && (
        <NoticeBar
          tone="warning"
          icon="info"
          action={{ text: '查看最新版', onPress: () => void redirect('agreement', { type }) }}
        >
          这是历史版本
        </NoticeBar>
      )}
      {agreement.isCurrent && changeNote && (
        <NoticeBar icon="info">{`本次更新：${changeNote}`}</NoticeBar>
      )}
      <View className={styles.text}>
        <Text heading={2} className={styles.title}>
          {title}
        </Text>
        <View
          className={styles.version}
        >{`第 ${version} 版 · ${formatDate(publishedAt)} 生效`}</View>
        <RichText html={content} />
      </View>
      {agreement.awaitsAcceptance && (
        <BottomBar>
          <Button
            block
            size="large"
            loading={accept.isPending}
            onPress={() => accept.mutate({ body: { agreementIds: [id] } })}
          >
            同意并继续
          </Button>
        </BottomBar>
      )}
    </View>
  );
}
