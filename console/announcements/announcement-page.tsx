import { Button, Card, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router';
import {
  announcementEditSchema,
  announcementTextSchema,
  type AnnouncementRecord,
} from '@contract/announcements-staff';
import { formatTime } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { useAppUrl } from '../lib/session';
import { RichTextInput } from '../rich-text/rich-text-input';
import { EditForm } from '../ui/edit-form';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { ReleaseButton } from './release-button';
import { StateTag } from './states';

const LIST_PATH = '/announcements';
const UNPUBLISHED_HINT = '保存后再发布。发布之前，学员看不到。';

function TextCard(): ReactElement {
  return (
    <Card>
      <Form.Item name="title" label="标题" required>
        <Input />
      </Form.Item>
      <Form.Item name="html" label="正文" required>
        <RichTextInput />
      </Form.Item>
    </Card>
  );
}

export function NewAnnouncementPage(): ReactElement {
  const navigate = useNavigate();
  const create = useApiMutation('POST /api/admin/announcements', {
    done: '草稿已保存',
    quiet: true,
  });
  return (
    <PageFrame title="新建公告" description={UNPUBLISHED_HINT} backTo={LIST_PATH}>
      <EditForm
        schema={announcementTextSchema}
        values={{ title: '', html: '' }}
        saveText="保存草稿"
        onSave={(body) => create.mutateAsync({ body })}
        onSaved={({ id }) => void navigate(`${LIST_PATH}/${id}`, { replace: true })}
      >
        <TextCard />
      </EditForm>
    </PageFrame>
  );
}

function hintFor({ state, publishedAt }: AnnouncementRecord): string {
  if (state === 'published') return '学员正在看这条公告，保存后立即更新。';
  return state === 'scheduled' ? `将在 ${formatTime(publishedAt)} 自动发布。` : UNPUBLISHED_HINT;
}

function AnnouncementEditor({ announcement }: { announcement: AnnouncementRecord }): ReactElement {
  const { id, title, html, version, state } = announcement;
  const appUrl = useAppUrl();
  const save = useApiMutation('PUT /api/admin/announcements/{id}', { done: '已保存', quiet: true });
  const viewButton = state === 'published' && (
    <Button href={appUrl('/pages-extra/announcement/index', { id })} target="_blank">
      在学员端查看
    </Button>
  );

  return (
    <PageFrame
      title="编辑公告"
      description={hintFor(announcement)}
      backTo={LIST_PATH}
      tags={<StateTag state={state} />}
      actions={viewButton}
    >
      <EditForm
        schema={announcementEditSchema}
        values={{ title, html, version }}
        onSave={(body) => save.mutateAsync({ params: { id }, body })}
        actions={({ isUnsaved }) => (
          <ReleaseButton announcement={announcement} disabled={isUnsaved} />
        )}
      >
        <TextCard />
      </EditForm>
    </PageFrame>
  );
}

export function AnnouncementPage(): ReactElement {
  const { id = '' } = useParams();
  const announcement = useApiQuery('GET /api/admin/announcements/{id}', { params: { id } });
  return (
    <QueryView query={announcement}>
      {(record) => <AnnouncementEditor key={record.id} announcement={record} />}
    </QueryView>
  );
}
