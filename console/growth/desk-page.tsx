import { Alert, Button, Card, Empty, Flex, Tag } from 'antd';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { SHOW_STATES, type ShowDesk } from '@contract/marketing-lives';
import { formatTime, formatYuan } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { DESK_REFRESH, DeskLayout } from '../live-rooms/desk-layout';
import { MonitorCard, PushCard } from '../lives/stream-cards';
import { ConfirmButton } from '../ui/confirm-button';
import { FigureRow } from '../ui/figure-row';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { LinkButton } from '../ui/share-link';

const DETAILS_PAGE = '/pages-course/pages-marketing-live-details/pages-marketing-live-details';

function Shelf({ show: { id, shelf, pushedId } }: { show: ShowDesk }): ReactElement {
  const push = useApiMutation('PUT /api/admin/marketing-lives/{id}/pushed');
  return (
    <Card title="推送给观众（一次一样）">
      <Flex vertical gap={12}>
        {shelf.map((item) => {
          const isPushed = item.id === pushedId;
          return (
            <Flex key={item.id} align="center" gap={8}>
              <Tag>{item.kind}</Tag>
              <span style={{ flex: 1 }}>{item.title}</span>
              <Button
                type={isPushed ? 'default' : 'primary'}
                aria-label={`${isPushed ? '收起' : '推送'}${item.title}`}
                onClick={() =>
                  push.mutate({ params: { id }, body: { pushedId: isPushed ? null : item.id } })
                }
              >
                {isPushed ? '收起' : '推送'}
              </Button>
            </Flex>
          );
        })}
        {shelf.length === 0 && (
          <Empty description="还没有商品、优惠券或抽奖，请在列表里编辑这场直播" />
        )}
      </Flex>
    </Card>
  );
}

function Desk({ show }: { show: ShowDesk }): ReactElement {
  const { id, title, state, previewUrl, push } = show;
  const air = useApiMutation('PUT /api/admin/marketing-lives/{id}/airing');
  const isOnAir = state === 'on-air';
  const verb = isOnAir ? '结束' : '开始';
  return (
    <PageFrame
      title={title}
      description={`${formatTime(show.startsAt)} 开始`}
      backTo="/marketing-lives"
      tags={<Tag color={isOnAir ? 'red' : undefined}>{SHOW_STATES[state]}</Tag>}
      actions={
        <>
          <LinkButton title="链接" route={DETAILS_PAGE} idName="marketingId" id={id} />
          <ConfirmButton
            type="primary"
            danger={isOnAir}
            question={`现在${verb}“${title}”？`}
            consequence={isOnAir ? '观众的画面会停止。' : '直播间里的观众会马上看到画面。'}
            onConfirm={() =>
              air.mutateAsync({ params: { id }, body: { state: isOnAir ? 'ended' : 'on-air' } })
            }
          >
            {`${verb}直播`}
          </ConfirmButton>
        </>
      }
    >
      {!previewUrl && (
        <Alert
          showIcon
          type="warning"
          title="还不能开播：请填写播放地址，或在“第三方服务”里设置直播服务器。"
        />
      )}
      <Card>
        <FigureRow
          figures={{
            浏览: show.visitorCount,
            预约: show.reservedCount,
            点赞: show.likeCount,
            成交额: formatYuan(show.soldFen),
          }}
        />
      </Card>
      <DeskLayout
        roomId={id}
        tools={
          <>
            <Shelf show={show} />
            {previewUrl && <MonitorCard key={show.streamUrl} url={previewUrl} />}
            {push && <PushCard push={push} />}
          </>
        }
      />
    </PageFrame>
  );
}

export function DeskPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useApiQuery(
    'GET /api/admin/marketing-lives/{id}',
    { params: { id } },
    DESK_REFRESH,
  );
  return <QueryView query={query}>{(show) => <Desk key={show.id} show={show} />}</QueryView>;
}
