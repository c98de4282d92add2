import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { MediaRow } from '@app/ui/media-row';
import { Tag } from '@app/ui/tag';
import type { Examination } from '@contract/examinations';

export const EXAMS = 'GET /api/consumer-oc/Examination/list';
export const NEXT_EXAM = 'GET /api/consumer-oc/Examination/GetFirstExaminationBySubjectId';

export const REGISTRATION_WORDS = {
  unknown: '报名时间待定',
  coming: '报名未开始',
  open: '正在报名',
  closed: '报名已截止',
};

function countdownOf({ daysLeft }: Examination): string {
  if (daysLeft < 0) return '已考完';
  return daysLeft === 0 ? '今天考试' : `还有 ${daysLeft} 天`;
}

export function ExamRow({
  exam,
  isLink = true,
}: {
  exam: Examination;
  isLink?: boolean;
}): ReactElement {
  const { id, title, city, examOn, registration, daysLeft } = exam;
  return (
    <MediaRow
      title={title}
      details={[`${examOn} · ${city || '全国'} · ${REGISTRATION_WORDS[registration]}`]}
      trailing={<Tag tone={daysLeft < 0 ? 'neutral' : 'brand'}>{countdownOf(exam)}</Tag>}
      onPress={isLink ? () => void navigate('examDates', { id }) : undefined}
    />
  );
}
