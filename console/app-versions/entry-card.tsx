import { Card, Flex, Form, Image, Input, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { EntryPlatform } from '@contract/app-versions';
import { ENTRY_NAMES, entryFormSchema, type EntryRecord } from '@contract/app-versions-staff';
import { ImageInput } from '../files/image-input';
import { useApiMutation } from '../lib/queries';
import { useImageUrl } from '../lib/session';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';

const NEW_ENTRY = { name: '', codeImageId: null, link: '', version: null };

interface EntryProps {
  platform: EntryPlatform;
  entry: EntryRecord | undefined;
}

function EntryDrawer({ platform, entry, onClose }: EntryProps & { onClose(): void }): ReactElement {
  const save = useApiMutation('PUT /api/admin/mini-program-entries/{platform}', {
    done: '已保存',
    quiet: true,
  });
  return (
    <EditDrawer
      title={`${ENTRY_NAMES[platform]}入口`}
      schema={entryFormSchema}
      values={entry ?? NEW_ENTRY}
      onSave={(body) => save.mutateAsync({ params: { platform }, body })}
      onClose={onClose}
    >
      <Form.Item name="name" label="小程序名称" required extra="学员可以按这个名称搜索">
        <Input />
      </Form.Item>
      <Form.Item name="codeImageId" label="小程序码">
        <ImageInput hint="从小程序的管理后台下载" />
      </Form.Item>
      <Form.Item
        name="link"
        label="打开链接"
        extra="平台生成的、能从手机浏览器打开小程序的链接。它可能有有效期，到期前请更换"
      >
        <Input placeholder="https://" />
      </Form.Item>
    </EditDrawer>
  );
}

export function EntryCard({ platform, entry }: EntryProps): ReactElement {
  const title = ENTRY_NAMES[platform];
  const imageUrl = useImageUrl();
  const remove = useApiMutation('DELETE /api/admin/mini-program-entries/{platform}', {
    done: '已移除',
  });

  const actions = (
    <>
      <DrawerButton
        type="link"
        size="small"
        aria-label={`设置${title}`}
        drawer={(onClose) => <EntryDrawer platform={platform} entry={entry} onClose={onClose} />}
      >
        设置
      </DrawerButton>
      {entry && (
        <ConfirmButton
          type="link"
          size="small"
          danger
          question={`从下载页移除${title}？`}
          consequence="小程序本身不受影响。"
          onConfirm={() => remove.mutateAsync({ params: { platform } })}
        >
          移除
        </ConfirmButton>
      )}
    </>
  );

  return (
    <Card title={title} extra={actions} style={{ flex: '1 1 320px' }}>
      {entry ? (
        <Flex gap={16} align="center">
          {entry.codeImageId && (
            <Image src={imageUrl(entry.codeImageId, 480)} alt={`${title}码`} width={72} />
          )}
          <Flex vertical>
            <Typography.Text strong>{entry.name}</Typography.Text>
            <Typography.Text type="secondary">{entry.link || '没有打开链接'}</Typography.Text>
          </Flex>
        </Flex>
      ) : (
        <Typography.Text type="secondary">还没有设置，下载页不显示它</Typography.Text>
      )}
    </Card>
  );
}
