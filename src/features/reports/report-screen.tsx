import { type ReactElement, useState } from 'react';
import { EvidencePicker } from '@app/features/evidence/evidence-photos';
import { goBack } from '@app/lib/navigation';
import { useApiMutation } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Card } from '@app/ui/card';
import { Chips } from '@app/ui/chips';
import type { Photo } from '@app/ui/photo-tiles';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { TextBox } from '@app/ui/text-box';
import { Hint } from '@app/ui/words';
import type { REPORT_LIMITS, REPORT_REASONS, ReportedKind, ReportReason } from '@contract/reports';

const LIMITS: typeof REPORT_LIMITS = { length: 200, photos: 3 };

const REASONS: typeof REPORT_REASONS = {
  spam: '广告或引流',
  abuse: '辱骂或骚扰',
  cheating: '代考、泄题或诈骗',
  illegal: '违法或色情',
  infringement: '侵权或泄露隐私',
  other: '其他',
};
const OPTIONS = (Object.keys(REASONS) as ReportReason[]).map((value) => ({
  value,
  label: REASONS[value],
}));

const KINDS: ReportedKind[] = ['post', 'comment', 'message', 'person'];

export function ReportScreen({ id, kind: givenKind }: { id: string; kind?: string }): ReactElement {
  const [reason, setReason] = useState<ReportReason>();
  const [details, setDetails] = useState('');
  const [photos, setPhotos] = useState<Photo[]>([]);
  const report = useApiMutation('POST /api/consumer-uc/PcCampusApp/CampusDynamicComplaint', {
    onSuccess() {
      toast('已收到，处理后会通知你');
      return goBack();
    },
  });

  function submit(): void {
    if (!reason) return toast('请选择举报原因');
    const kind = KINDS.find((known) => known === givenKind);
    report.mutate({
      body: { id, kind, reason, details, photoIds: photos.map((photo) => photo.id) },
    });
  }

  return (
    <>
      <Stack inset>
        <Card>
          <Section title="举报原因">
            <Chips wrap label="举报原因" options={OPTIONS} value={reason} onChange={setReason} />
          </Section>
        </Card>
        <Card>
          <Section title="说明与截图" subtitle="选填">
            <Stack>
              <TextBox
                label="说明"
                placeholder="发生了什么？"
                maxLength={LIMITS.length}
                value={details}
                onChange={setDetails}
              />
              <EvidencePicker photos={photos} max={LIMITS.photos} onChange={setPhotos} />
            </Stack>
          </Section>
        </Card>
        <Hint>举报只有学校的审核员能看到，对方不会知道是谁举报的。</Hint>
      </Stack>
      <SubmitBar loading={report.isPending} onPress={submit}>
        提交举报
      </SubmitBar>
    </>
  );
}
