import { type ReactElement, useState } from 'react';
import { EvidencePicker } from '@app/features/evidence/evidence-photos';
import { useDraft } from '@app/lib/draft';
import type { Photo } from '@app/ui/photo-tiles';
import { Stack } from '@app/ui/stack';
import { Tag, type TagTone } from '@app/ui/tag';
import { TextBox } from '@app/ui/text-box';
import type { Call } from '@contract/index';
import type { DialogueDraft, WORK_ORDER_LIMITS, WorkOrderState } from '@contract/work-orders';

export const WORK_ORDERS = 'GET /api/consumer-uc/WorkOrderManage/GetWorkOrderList';
export const WORK_ORDER = 'GET /api/consumer-uc/WorkOrderManage/GetWorkOrder';
export const DIALOGUE = 'GET /api/consumer-uc/WorkOrderManage/GetWorkOrderDialogueList';

export const SHOWING_WORK_ORDERS: Call[] = [
  WORK_ORDERS,
  WORK_ORDER,
  DIALOGUE,
  'GET /api/consumer-uc/WorkOrderManage/GetReadFlag',
];

export const LIMITS: typeof WORK_ORDER_LIMITS = { length: 1000, photos: 6, contact: 50 };

const LOOKS: Record<WorkOrderState, [string, TagTone]> = {
  waiting: ['等待回复', 'warning'],
  answered: ['已回复', 'success'],
  closed: ['已关闭', 'neutral'],
};

export function StateTag({ state }: { state: WorkOrderState }): ReactElement {
  const [text, tone] = LOOKS[state];
  return <Tag tone={tone}>{text}</Tag>;
}

interface MessageForm {
  fields: ReactElement;
  draft: DialogueDraft;
  clear: () => void;
}

/** A text with screenshots. The text is kept on the device until it is sent. */
export function useMessageForm(name: string, placeholder: string): MessageForm {
  const [text, setText] = useDraft<string>(name);
  const [photos, setPhotos] = useState<Photo[]>([]);
  const fields = (
    <Stack>
      <TextBox
        tall
        label="内容"
        placeholder={placeholder}
        maxLength={LIMITS.length}
        value={text ?? ''}
        onChange={setText}
      />
      <EvidencePicker photos={photos} max={LIMITS.photos} onChange={setPhotos} />
    </Stack>
  );
  const draft = { text: text?.trim() ?? '', photoIds: photos.map(({ id }) => id) };
  return { fields, draft, clear: () => setText(null) };
}
