import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Tag } from 'antd';
import { useState, type ComponentType, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import type { DesignSummary } from '@contract/decoration-staff';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { DesignStateTags, STATE_LABELS } from './design-state';
import { LinkDialog, NewPageDrawer, RenameDrawer, type PageDialogProps } from './page-dialogs';

const LINK = { type: 'link', size: 'small' } as const;

const STATE_OPTIONS = optionsOf(STATE_LABELS);

const COLUMNS: Column<DesignSummary>[] = [
  {
    title: '页面',
    value: ({ name }) => name,
    render: ({ id, name, isHome }) => (
      <Flex gap={8} align="center">
        <Link to={`/pages/${id}`}>{name}</Link>
        {isHome && <Tag color="blue">当前首页</Tag>}
      </Flex>
    ),
  },
  {
    title: '状态',
    value: ({ state }) => STATE_LABELS[state],
    render: (page) => (
      <Flex gap={4}>
        <DesignStateTags design={page} />
      </Flex>
    ),
  },
  {
    title: '线上版本',
    value: ({ liveNumber }) => (liveNumber === null ? '' : `第 ${liveNumber} 版`),
  },
  { title: '最近修改', value: ({ updatedAt }) => formatTime(updatedAt) },
];

function SelfBuiltActions({ page }: { page: DesignSummary }): ReactElement {
  const params = { id: page.id };
  const makingHome = useApiMutation('POST /api/admin/pages/{id}/make-home', { done: '已设为首页' });
  const takingDown = useApiMutation('POST /api/admin/pages/{id}/take-down', { done: '已下线' });
  const deleting = useApiMutation('DELETE /api/admin/pages/{id}', { done: '已删除' });

  if (page.state !== 'published') {
    return (
      <ConfirmButton
        {...LINK}
        danger
        question={`删除“${page.name}”？`}
        consequence="它的草稿和历史版本都会删除，不能恢复。"
        onConfirm={() => deleting.mutateAsync({ params })}
      >
        删除
      </ConfirmButton>
    );
  }
  return (
    <>
      <ConfirmButton
        {...LINK}
        question={`把“${page.name}”设为首页？`}
        consequence="学员马上会在首页看到它的线上版本。原来的首页会保留，随时可以换回。"
        onConfirm={() => makingHome.mutateAsync({ params })}
      >
        设为首页
      </ConfirmButton>
      <ConfirmButton
        {...LINK}
        danger
        question={`下线“${page.name}”？`}
        consequence="指向它的链接和入口会显示“页面不存在或已下线”。再次发布就能恢复。"
        onConfirm={() => takingDown.mutateAsync({ params })}
      >
        下线
      </ConfirmButton>
    </>
  );
}

export function PageListPage(): ReactElement {
  const navigate = useNavigate();
  const [open, setOpen] = useState<{
    Dialog: ComponentType<PageDialogProps>;
    page: DesignSummary;
  }>();

  const rowActions = (page: DesignSummary): ReactElement => (
    <>
      <Button {...LINK} onClick={() => void navigate(`/pages/${page.id}`)}>
        装修
      </Button>
      <Button {...LINK} onClick={() => setOpen({ Dialog: RenameDrawer, page })}>
        重命名
      </Button>
      <Button {...LINK} onClick={() => setOpen({ Dialog: NewPageDrawer, page })}>
        复制
      </Button>
      {page.state === 'published' && (
        <Button {...LINK} onClick={() => setOpen({ Dialog: LinkDialog, page })}>
          链接
        </Button>
      )}
      {!page.isHome && <SelfBuiltActions page={page} />}
    </>
  );

  return (
    <PageFrame
      title="页面装修"
      description="用组件搭出首页和专题页。修改先存为草稿，发布后学员才会看到。"
      actions={
        <DrawerButton
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          drawer={(onClose) => <NewPageDrawer onClose={onClose} />}
        >
          新建页面
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/pages"
        name="页面"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '页面名称', kind: 'search' },
          { name: 'state', label: '状态', kind: 'select', options: STATE_OPTIONS },
        ]}
        rowActions={rowActions}
      />
      {open && <open.Dialog page={open.page} onClose={() => setOpen(undefined)} />}
    </PageFrame>
  );
}
