import { type ReactElement, useEffect, useState } from 'react';
import { EssayField } from '@app/features/forms/fields';
import { FormPage } from '@app/features/forms/form-page';
import { IN_FORM, useForm } from '@app/features/forms/use-form';
import { api } from '@app/lib/api';
import { navigate, redirect } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import { Field } from '@app/ui/field';
import { NoticeBar } from '@app/ui/notice-bar';
import { Outcome } from '@app/ui/outcome';
import { QueryView } from '@app/ui/query-view';
import type { PromoterStanding } from '@contract/promoters';
import { IS_NEWS, OBJECTION, SHOWING_STANDING, STANDING } from './calls';

function ApplicationForm({ refused }: { refused: PromoterStanding | null }): ReactElement {
  const form = useForm('promoter', {
    realName: refused?.realName ?? '',
    intro: refused?.intro ?? '',
  });
  const apply = useApiMutation(
    'POST /api/consumer-uc/PromotersApp/SubmitApplicationInformation',
    IN_FORM,
  );
  const objection = useApiQuery(OBJECTION).data?.objection;
  const warning = objection ?? (refused && `上次申请未通过：${refused.reason}`);

  function submit(): void {
    const { realName, intro } = form.values;
    const problems = {
      realName: !realName.trim() && '请填写姓名',
      intro: !intro.trim() && '请简单介绍一下',
    };
    if (!form.check(problems)) return;
    form.submit(
      (body) => apply.mutateAsync({ body }),
      () => invalidateCalls(...SHOWING_STANDING),
    );
  }

  return (
    <FormPage
      form={form}
      submitText="提交申请"
      above={warning && <NoticeBar tone="warning">{warning}</NoticeBar>}
      onSubmit={submit}
    >
      <Field label="真实姓名" placeholder="请输入姓名" maxLength={20} {...form.bind('realName')} />
      <EssayField label="打算怎样推广" maxLength={200} {...form.bind('intro')} />
    </FormPage>
  );
}

/** Shown once. From then on this page leads straight to the promoter's centre. */
function Acceptance(): ReactElement {
  const query = useApiQuery(IS_NEWS, {}, { gcTime: 0 });
  const [isCelebrating, setCelebrating] = useState(false);
  if (query.data && !isCelebrating) setCelebrating(true);
  const isOldNews = query.data === false && !query.isFetching && !isCelebrating;

  useEffect(() => {
    if (isOldNews) void redirect('promotion');
    if (!isCelebrating) return;
    // At worst it is shown a second time.
    api('PUT /api/consumer-uc/PromotersApp/ChangeWhetherShowSucPageInfo').catch(() => undefined);
  }, [isOldNews, isCelebrating]);

  const onward = { text: '进入推广中心', onPress: () => void redirect('promotion') };
  return (
    <QueryView query={query}>
      {() =>
        isCelebrating && (
          <Outcome
            tone="success"
            title="你已成为推广员"
            description="挑一门课，生成海报发给朋友吧"
            actions={[onward]}
          />
        )
      }
    </QueryView>
  );
}

function Standing({ standing }: { standing: PromoterStanding | null }): ReactElement {
  if (!standing || standing.state === 'refused') return <ApplicationForm refused={standing} />;
  if (standing.state === 'approved') return <Acceptance />;
  if (standing.state === 'waiting')
    return <Outcome tone="pending" title="申请已提交" description="学校审核后会通知你" />;
  const rewards = { text: '查看已有的奖励', onPress: () => void navigate('commissions') };
  return (
    <Outcome
      tone="failure"
      title="推广资格已停用"
      description={standing.reason}
      actions={[rewards]}
    />
  );
}

export function ApplicationScreen(): ReactElement {
  return (
    <QueryView query={useApiQuery(STANDING, {}, { staleTime: 0 })}>
      {(standing) => <Standing standing={standing} />}
    </QueryView>
  );
}
