import type { ReactElement } from 'react';
import { MAX_PAGE_SIZE } from '@contract/common';
import { useApiQuery } from '../lib/queries';
import type { InputProps } from '../ui/inputs';
import { RecordSelect } from '../ui/record-select';

/** It reads the learners' list, so it needs no permission. */
export function FairSelect(input: InputProps<string>): ReactElement {
  const fairs = useApiQuery('GET /api/consumer-oc/Recruit/GetRecruitPageList', {
    query: { PageSize: MAX_PAGE_SIZE },
  });
  return <RecordSelect {...input} query={fairs} placeholder="选择已发布的招聘会" />;
}
