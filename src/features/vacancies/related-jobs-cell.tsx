import type { ReactElement } from 'react';
import { useFeature } from '@app/features/schools/school-queries';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Cell } from '@app/ui/cell';

/** On a course's page: the position that it prepares for, and that has the most open jobs. */
export function RelatedJobsCell({ productId }: { productId: string }): ReactElement | null {
  const enabled = useFeature('careers');
  const [best] =
    useApiQuery('GET /api/consumer-oc/PostGood/Get', { query: { productId } }, { enabled }).data ??
    [];
  if (!best) return null;
  const { position, jobCount } = best;
  return (
    <Cell
      icon="jobs"
      title={`对口职位：${position}`}
      value={`${jobCount} 个在招`}
      onPress={() => void navigate('vacancies', { position })}
    />
  );
}
