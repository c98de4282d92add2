import type { ReactElement } from 'react';
import { VacancyHeading } from '@app/features/vacancies/vacancy-card';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, usePagedQuery } from '@app/lib/queries';
import { Pressable, View } from '@app/platform/elements';
import { confirm } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { Spread } from '@app/ui/inline';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK, Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Tag } from '@app/ui/tag';
import { Hint } from '@app/ui/words';
import type { Vacancy } from '@contract/vacancies';
import { MY_VACANCIES, RecruiterOnly, SHOWING_VACANCIES } from './recruiter';

const CHANGING = { invalidates: SHOWING_VACANCIES };
const IN_ROW = { size: 'small', variant: 'text' } as const;

function StateTag({ state, isUp }: Vacancy): ReactElement {
  if (state === 'waiting') return <Tag tone="warning">审核中</Tag>;
  if (state === 'rejected') return <Tag tone="error">未通过</Tag>;
  return isUp ? <Tag tone="success">招聘中</Tag> : <Tag>已下架</Tag>;
}

function OwnVacancy({ vacancy }: { vacancy: Vacancy }): ReactElement {
  const { id, title, isUp, rejection } = vacancy;
  const shelve = useApiMutation('PUT /api/consumer-uc/JobRecruitment/UpDownShelves', CHANGING);
  const remove = useApiMutation(
    'DELETE /api/consumer-uc/JobRecruitment/CucDeleteJobStation',
    CHANGING,
  );

  async function askToRemove(): Promise<void> {
    const question = {
      title: `删除“${title}”？`,
      content: '已收到的简历会保留。',
      confirmText: '删除',
      danger: true,
    };
    if (await confirm(question)) remove.mutate({ query: { id } });
  }

  return (
    <Card>
      <Stack>
        <Pressable block onPress={() => void navigate('vacancy', { id })}>
          <VacancyHeading vacancy={vacancy} />
        </Pressable>
        {rejection && <Hint>{`原因：${rejection}`}</Hint>}
        <Spread>
          <View>
            <StateTag {...vacancy} />
          </View>
          <Button {...IN_ROW} onPress={() => void askToRemove()}>
            删除
          </Button>
          <Button
            {...IN_ROW}
            loading={shelve.isPending}
            onPress={() => shelve.mutate({ query: { id, UpOrDownShelves: !isUp } })}
          >
            {isUp ? '下架' : '上架'}
          </Button>
          <Button {...IN_ROW} onPress={() => void navigate('editVacancy', { id })}>
            修改
          </Button>
        </Spread>
      </Stack>
    </Card>
  );
}

function OwnVacancies(): ReactElement {
  return (
    <>
      <PagedList
        query={usePagedQuery(MY_VACANCIES)}
        className={INSET_STACK}
        keyOf={({ id }) => id}
        renderItem={(vacancy) => <OwnVacancy vacancy={vacancy} />}
        empty={<EmptyState icon="jobs" title="还没有发布职位" />}
      />
      <SubmitBar onPress={() => void navigate('editVacancy')}>发布职位</SubmitBar>
    </>
  );
}

export function MyVacanciesScreen(): ReactElement {
  return (
    <RecruiterOnly needs="job.manage">
      <OwnVacancies />
    </RecruiterOnly>
  );
}
