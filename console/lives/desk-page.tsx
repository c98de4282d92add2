import { Alert, Tag } from 'antd';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { LIVE_STATES } from '@contract/lives';
import type { LiveDesk } from '@contract/lives-staff';
import { formatTime } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { DESK_REFRESH, DeskLayout } from '../live-rooms/desk-layout';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { LIVE_COLOURS } from './live-colours';
import { EditLiveDrawer, ReplayDrawer } from './live-drawers';
import { MonitorCard, PushCard } from './stream-cards';

function DeskActions({ live }: { live: LiveDesk }): ReactElement {
  const { id, title, state } = live;
  const start = useApiMutation('POST /api/admin/lives/{id}/start', { done: '已开播' });
  const end = useApiMutation('POST /api/admin/lives/{id}/end', { done: '直播已结束' });
  if (state === 'replay')
    return <Link to={`/courses/${live.courseId}`}>到课程目录里查看或更换回放</Link>;

  return (
    <>
      <DrawerButton drawer={(onClose) => <EditLiveDrawer live={live} onClose={onClose} />}>
        编辑
      </DrawerButton>
      {state === 'on-air' ? (
        <ConfirmButton
          danger
          question={`结束“${title}”？`}
          consequence="学员的画面会停止。之后可以设置回放。"
          onConfirm={() => end.mutateAsync({ params: { id } })}
        >
          结束直播
        </ConfirmButton>
      ) : (
        <ConfirmButton
          type={state === 'upcoming' ? 'primary' : 'default'}
          question={`现在开始“${title}”？`}
          consequence="直播间里的学员会马上看到画面。"
          onConfirm={() => start.mutateAsync({ params: { id } })}
        >
          {state === 'upcoming' ? '开始直播' : '重新开播'}
        </ConfirmButton>
      )}
      {state === 'ended' && (
        <DrawerButton
          type="primary"
          drawer={(onClose) => <ReplayDrawer live={live} onClose={onClose} />}
        >
          设置回放
        </DrawerButton>
      )}
    </>
  );
}

function Desk({ live }: { live: LiveDesk }): ReactElement {
  const { id, title, state, previewUrl, push } = live;
  const hasStage = state !== 'replay';
  return (
    <PageFrame
      title={title}
      description={`${live.courseTitle} · ${formatTime(live.startsAt)} 开始 · ${live.reservedCount} 人预约`}
      backTo="/lives"
      tags={<Tag color={LIVE_COLOURS[state]}>{LIVE_STATES[state]}</Tag>}
      actions={<DeskActions live={live} />}
    >
      {hasStage && !previewUrl && (
        <Alert
          showIcon
          type="warning"
          title="还不能开播：请点“编辑”填写播放地址，或请管理员在“第三方服务”里设置直播服务器。"
        />
      )}
      <DeskLayout
        roomId={id}
        tools={
          hasStage &&
          previewUrl && (
            <>
              <MonitorCard key={live.streamUrl} url={previewUrl} />
              {push && <PushCard push={push} />}
            </>
          )
        }
      />
    </PageFrame>
  );
}

export function DeskPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useApiQuery('GET /api/admin/lives/{id}', { params: { id } }, DESK_REFRESH);
  return <QueryView query={query}>{(live) => <Desk key={live.id} live={live} />}</QueryView>;
}
