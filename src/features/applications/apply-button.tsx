import type { ReactElement } from 'react';
import { errorMessage, hasReason } from '@app/lib/api-error';
import { requireLogin, useSession } from '@app/lib/auth';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { confirm, toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import type { VacancyDetails } from '@contract/vacancies';
import { MY_APPLICATIONS, stateForSender } from './application-lists';

async function explain(error: unknown): Promise<void> {
  if (!hasReason(error, 'no-resume')) return toast(errorMessage(error));
  const question = {
    title: '还没有简历',
    content: '两步填好，再回来投递。',
    confirmText: '去填写',
  };
  if (await confirm(question)) await navigate('firstResume');
}

export function ApplyButton({ vacancy }: { vacancy: VacancyDetails }): ReactElement {
  const { id: jobId, company, isOpen } = vacancy;
  const { isLoggedIn: enabled } = useSession();
  const sent = useApiQuery(MY_APPLICATIONS, { query: { jobId } }, { enabled }).data?.items[0];
  const apply = useApiMutation('POST /api/consumer-oc/Recruit/InsertRecruitDeliveryRecord', {
    invalidates: [MY_APPLICATIONS],
    toastError: false,
    onSuccess: () => toast('已投递，有进展会通知你'),
    onError: explain,
  });

  async function ask(): Promise<void> {
    const question = {
      title: '投递简历？',
      content: `${company.name}将看到你的简历、联系方式和附件。`,
      confirmText: '投递',
    };
    if ((await requireLogin()) && (await confirm(question))) apply.mutate({ body: { jobId } });
  }

  if (sent) {
    return (
      <Button
        block
        size="large"
        variant="outline"
        onPress={() => void navigate('resume', { tab: 'applications' })}
      >
        {stateForSender(sent.state)}
      </Button>
    );
  }
  return (
    <Button
      block
      size="large"
      disabled={!isOpen}
      loading={apply.isPending}
      onPress={() => void ask()}
    >
      {isOpen ? '投递简历' : '已停止招聘'}
    </Button>
  );
}
