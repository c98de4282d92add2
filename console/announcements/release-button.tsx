import { Button, Form, type ButtonProps } from 'antd';
import { useState, type ReactElement } from 'react';
import { announcementReleaseSchema, type AnnouncementRow } from '@contract/announcements-staff';
import { useApiMutation } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { EditDrawer } from '../ui/edit-drawer';
import { InstantInput } from '../ui/inputs';

interface ReleaseButtonProps extends Pick<ButtonProps, 'type' | 'size' | 'disabled'> {
  announcement: AnnouncementRow;
}

/** Publishes an announcement, or takes it down: whichever its state allows. */
export function ReleaseButton({ announcement, ...button }: ReleaseButtonProps): ReactElement {
  const { id, title, state } = announcement;
  const params = { id };
  const [isPublishing, setPublishing] = useState(false);
  const publish = useApiMutation('POST /api/admin/announcements/{id}/publish', { quiet: true });
  const takeDown = useApiMutation('POST /api/admin/announcements/{id}/take-down');
  const withdrawal = state === 'scheduled' ? '取消定时' : '撤下';

  return (
    <>
      {announcement.publishedAt ? (
        <ConfirmButton
          {...button}
          question={`${withdrawal}“${title}”？`}
          consequence="学员将看不到也搜不到它。内容会保留，可以重新发布。"
          onConfirm={() => takeDown.mutateAsync({ params })}
        >
          {withdrawal}
        </ConfirmButton>
      ) : (
        <Button {...button} onClick={() => setPublishing(true)}>
          发布
        </Button>
      )}
      {isPublishing && (
        <EditDrawer
          title={`发布“${title}”`}
          saveText="确认发布"
          schema={announcementReleaseSchema}
          values={{ publishAt: null }}
          onSave={(body) => publish.mutateAsync({ params, body })}
          onClose={() => setPublishing(false)}
        >
          <Form.Item name="publishAt" label="发布时间" extra="不填就马上发布；填了，到时自动出现">
            <InstantInput placeholder="马上发布" />
          </Form.Item>
        </EditDrawer>
      )}
    </>
  );
}
