import { Flex, Form, Input, Modal, QRCode, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { newPageSchema, pageNameSchema, type DesignSummary } from '@contract/decoration-staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { usePublicLink } from '../lib/session';
import { EditDrawer } from '../ui/edit-drawer';

export interface PageDialogProps {
  page: DesignSummary;
  onClose(): void;
}

const MAX_NAME_LENGTH = pageNameSchema.shape.name.maxLength ?? undefined;

function NameItem({ hint }: { hint: string }): ReactElement {
  return (
    <Form.Item name="name" label="页面名称" extra={hint}>
      <Input autoFocus showCount maxLength={MAX_NAME_LENGTH} />
    </Form.Item>
  );
}

/** Starts an empty page, or a copy of `page`, and opens it in the builder. */
export function NewPageDrawer({
  page,
  onClose,
}: {
  page?: DesignSummary;
  onClose(): void;
}): ReactElement {
  const navigate = useNavigate();
  const creating = useApiMutation('POST /api/admin/pages', { quiet: true });
  return (
    <EditDrawer
      title={page ? `复制“${page.name}”` : '新建页面'}
      saveText="开始装修"
      schema={newPageSchema}
      values={page ? { name: `${page.name} 副本`, copyOfId: page.id } : { name: '' }}
      onSave={(body) => creating.mutateAsync({ body })}
      onSaved={({ id }) => void navigate(`/pages/${id}`)}
      onClose={onClose}
    >
      <NameItem hint="学员会在页面顶部看到这个名称。" />
    </EditDrawer>
  );
}

export function RenameDrawer({ page, onClose }: PageDialogProps): ReactElement {
  const { id } = page;
  const renaming = useApiMutation('PUT /api/admin/pages/{id}/name', {
    quiet: true,
    done: '已重命名',
  });
  // The list's row is a snapshot. After a conflict, the form reloads from this.
  const { name, version } =
    useApiQuery('GET /api/admin/designs/{id}', { params: { id } }).data ?? page;
  return (
    <EditDrawer
      title="重命名页面"
      schema={pageNameSchema}
      values={{ name, version }}
      onSave={(body) => renaming.mutateAsync({ params: { id }, body })}
      onClose={onClose}
    >
      <NameItem hint="下次发布后，学员才会看到新名称。" />
    </EditDrawer>
  );
}

export function LinkDialog({ page, onClose }: PageDialogProps): ReactElement {
  const publicLink = usePublicLink();
  const link = page.isHome
    ? publicLink('/pages/index/index')
    : publicLink('/pages-index/selfbuilt/selfbuilt', { id: page.id });
  return (
    <Modal open title={`“${page.name}”的链接`} footer={null} width={420} onCancel={onClose}>
      <Flex vertical align="center" gap={12}>
        <QRCode value={link} size={200} bgColor="#fff" />
        <Typography.Link
          href={link}
          target="_blank"
          copyable={{ text: link }}
          style={{ wordBreak: 'break-all' }}
        >
          {link}
        </Typography.Link>
      </Flex>
    </Modal>
  );
}
