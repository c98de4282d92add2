import type { ReactElement } from 'react';
import { MAX_PAGE_SIZE } from '@contract/common';
import { useApiQuery } from '../lib/queries';
import type { InputProps } from './inputs';
import { RecordSelect } from './record-select';

type Listed =
  | 'forms'
  | 'lotteries'
  | 'marketing-lives'
  | 'promotion-events'
  | 'group-codes'
  | 'examinations'
  | 'materials'
  | 'candidate-services';

type SelectProps = InputProps<string> & { allowClear?: boolean };

/** Picks among the newest hundred. Only those who manage them can read them. */
export const selectOf = (listed: Listed) =>
  function CampaignSelect(input: SelectProps): ReactElement {
    const query = useApiQuery(`GET /api/admin/${listed}`, { query: { PageSize: MAX_PAGE_SIZE } });
    return <RecordSelect {...input} query={query} placeholder="请选择" />;
  };
