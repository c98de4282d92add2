import { Alert, AutoComplete, Form } from 'antd';
import type { ReactElement } from 'react';
import { rejectionSchema, type Review } from '@contract/moderation';
import { useApiMutation } from '../lib/queries';
import { useShowBulkResult } from '../ui/bulk-result';
import { EditDrawer } from '../ui/edit-drawer';

const COMMON_REASONS = ['含有广告或联系方式', '含有不文明用语', '冒充学校或老师', '图片不适合公开'];

export interface Selection {
  reviews: Review[];
  onDone?: () => void;
}

export function RejectDrawer(props: Selection & { onClose(): void }): ReactElement {
  const { reviews, onDone, onClose } = props;
  const reject = useApiMutation('POST /api/admin/moderation/reviews/reject', { quiet: true });
  const showResult = useShowBulkResult('条');
  const [first] = reviews.map(({ authorName, kindLabel }) => `${authorName}的${kindLabel}`);
  const ids = reviews.map(({ id }) => id);

  return (
    <EditDrawer
      title="驳回"
      saveText="确认驳回"
      schema={rejectionSchema}
      values={{}}
      onSave={({ reason }) => reject.mutateAsync({ body: { ids, reason } })}
      onSaved={(result) => {
        showResult('驳回', result);
        onDone?.();
      }}
      onClose={onClose}
    >
      <Alert
        type="warning"
        title={`将驳回：${first}${ids.length > 1 ? `等 ${ids.length} 条` : ''}`}
        style={{ marginBottom: 24 }}
      />
      <Form.Item name="reason" label="驳回原因" required extra="作者会在系统消息里看到这句话。">
        <AutoComplete
          placeholder="选一个常用原因，或自己填写"
          options={COMMON_REASONS.map((value) => ({ value }))}
          showSearch={{ filterOption: true }}
        />
      </Form.Item>
    </EditDrawer>
  );
}
