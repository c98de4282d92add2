import { Button, Card, Form, Input, Result } from 'antd';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { agreementTypeSchema, type AgreementType } from '@contract/agreements';
import { agreementEditSchema, type AgreementWorkingCopy } from '@contract/agreements-staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { RichTextInput } from '../rich-text/rich-text-input';
import { ConfirmButton } from '../ui/confirm-button';
import { EditForm } from '../ui/edit-form';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { AgreementTags } from './agreement-tags';
import { PublishDrawer } from './publish-drawer';
import { VersionList } from './version-list';

function DraftForm({ copy }: { copy: AgreementWorkingCopy }): ReactElement {
  const { type, title, content, version, hasDraft, current } = copy;
  const params = { type };
  // The copy as it was when the drawer opened: what is published must be what was read.
  const [publishing, setPublishing] = useState<AgreementWorkingCopy>();
  const save = useApiMutation('PUT /api/admin/agreements/{type}/draft', {
    done: '草稿已保存',
    quiet: true,
  });
  const drop = useApiMutation('DELETE /api/admin/agreements/{type}/draft', { done: '草稿已删除' });

  const actions = ({ isUnsaved }: { isUnsaved: boolean }): ReactElement => (
    <>
      <Button
        disabled={isUnsaved || !(hasDraft || current.isTemplate)}
        onClick={() => setPublishing(copy)}
      >
        发布新版本
      </Button>
      {hasDraft && (
        <ConfirmButton
          danger
          type="text"
          disabled={isUnsaved}
          question={`删除“${title}”的草稿？`}
          consequence="内容将恢复为现行版本。"
          onConfirm={() => drop.mutateAsync({ params, query: { version } })}
        >
          删除草稿
        </ConfirmButton>
      )}
    </>
  );

  return (
    <>
      <EditForm
        schema={agreementEditSchema}
        values={{ title, content, version }}
        saveText="保存草稿"
        actions={actions}
        onSave={(body) => save.mutateAsync({ params, body })}
      >
        <Card>
          <Form.Item name="title" label="标题" required>
            <Input />
          </Form.Item>
          <Form.Item name="content" label="正文" required>
            <RichTextInput />
          </Form.Item>
        </Card>
      </EditForm>
      {publishing && <PublishDrawer copy={publishing} onClose={() => setPublishing(undefined)} />}
    </>
  );
}

function AgreementEditor({ type }: { type: AgreementType }): ReactElement {
  const agreement = useApiQuery('GET /api/admin/agreements/{type}', { params: { type } });
  return (
    <PageFrame
      title={agreement.data?.current.title ?? '协议'}
      description="先保存草稿，再发布新版本。发布之前，学员看到的仍是现行版本。"
      backTo="/agreements"
      tags={agreement.data && <AgreementTags {...agreement.data} />}
    >
      <QueryView query={agreement}>{(copy) => <DraftForm copy={copy} />}</QueryView>
      <VersionList type={type} />
    </PageFrame>
  );
}

export function AgreementPage(): ReactElement {
  const type = agreementTypeSchema.safeParse(useParams().type).data;
  if (!type) return <Result status="404" title="没有这份协议" />;
  return <AgreementEditor key={type} type={type} />;
}
