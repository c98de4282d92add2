import type { ReactElement } from 'react';
import { MAX_PAGE_SIZE } from '@contract/common';
import { useApiQuery } from '../lib/queries';
import type { InputProps } from '../ui/inputs';
import { RecordSelect } from '../ui/record-select';

/** Picks a published competition. It reads the learners' list, so it needs no permission. */
export function CompetitionSelect(input: InputProps<string>): ReactElement {
  const competitions = useApiQuery('GET /api/consumer-pc/DryRunCompetition/GetPageList', {
    query: { PageSize: MAX_PAGE_SIZE },
  });
  return <RecordSelect {...input} query={competitions} placeholder="选择已发布的大赛" />;
}
