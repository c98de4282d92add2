import type { ReactElement } from 'react';
import { backTo } from '@app/lib/back-to';
import { useApiQuery } from '@app/lib/queries';
import { Image, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Hint } from '@app/ui/words';
import type { Fair } from '@contract/job-fairs';
import { FairRow, TICKET, WithFair } from './fair-parts';
import styles from './job-fairs.module.scss';

export function NotEntered({ id }: { id: string }): ReactElement {
  return (
    <EmptyState
      icon="calendar"
      title="还没有报名这场招聘会"
      action={{ text: '去看看', onPress: () => void backTo('fair', { id }) }}
    />
  );
}

function Ticket({ fair }: { fair: Fair }): ReactElement {
  const { id } = fair;
  const ticket = useApiQuery(TICKET, { query: { id } });
  return (
    <>
      <Stack inset>
        <FairRow fair={fair} />
        <Card>
          <QueryView query={ticket}>
            {({ code, qrDataUrl, isCheckedIn }) => (
              <Stack>
                <Image src={qrDataUrl} alt="入场码的二维码" className={styles.qr} />
                <View className={styles.code}>{code}</View>
                <Hint centred>
                  {isCheckedIn
                    ? '已签到'
                    : '到场后向工作人员出示。现场信号可能不好，建议截图保存。'}
                </Hint>
              </Stack>
            )}
          </QueryView>
        </Card>
      </Stack>
      <SubmitBar onPress={() => void backTo('fairVenue', { id })}>进入会场</SubmitBar>
    </>
  );
}

export function TicketScreen({ id }: { id: string }): ReactElement {
  return (
    <WithFair id={id}>
      {(fair) => (fair.myRole ? <Ticket fair={fair} /> : <NotEntered id={id} />)}
    </WithFair>
  );
}
