import { type ReactElement, useState } from 'react';
import { FormPage } from '@app/features/forms/form-page';
import { useForm } from '@app/features/forms/use-form';
import { canGoBack, goBack, redirect } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { stored } from '@app/lib/stored-state';
import { asId } from '@app/lib/validate';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Checkbox } from '@app/ui/checkbox';
import { Outcome } from '@app/ui/outcome';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import type { FirstResume } from '@contract/resumes';
import { RESUME, SAVING } from './own-resume';
import { BLANK_WANT, EssentialFields, type Essentials, WantFields } from './shared-fields';

type Referral = Pick<FirstResume, 'referrerId' | 'agentId' | 'rpId'>;

const BLANK: Essentials = {
  name: '',
  birthday: '',
  phone: '',
  city: '',
  education: '',
  experience: '',
};

function Steps({ referrerId, agentId, rpId }: Referral): ReactElement {
  const phone = useApiQuery('GET /api/consumer-uc/User/GetById').data?.phone ?? '';
  const person = useForm('first-resume', { ...BLANK, phone });
  const wish = useForm('first-want', { ...BLANK_WANT, city: person.values.city, isVisible: false });
  const [isOnWish, setOnWish] = useState(false);
  const create = useApiMutation('POST /api/consumer-uc/Talent/CreateTalent', {
    ...SAVING,
    onError({ details }) {
      const own = Object.entries(details?.fields ?? {}).filter(
        ([path]) => !path.startsWith('want') && !(path in wish.values),
      );
      if (!person.check(own.reduce((all, [path, message]) => ({ ...all, [path]: message }), {})))
        setOnWish(false);
    },
  });

  function goOn(): void {
    const { name, sex, birthday, phone: typedPhone, city, education, experience } = person.values;
    const isWhole = person.check({
      name: !name.trim() && '请填写姓名',
      sex: sex === undefined && '请选择性别',
      birthday: !birthday && '请选择出生日期',
      phone: !typedPhone && '请填写手机号',
      city: !city.trim() && '请填写城市',
      education: !education && '请选择学历',
      experience: !experience && '请选择工作年限',
    });
    setOnWish(isWhole);
  }

  function save({ isVisible, ...want }: typeof wish.values): Promise<unknown> {
    const referral = {
      referrerId: asId(referrerId) ?? asId(stored.shareId.get()),
      agentId: asId(agentId),
      rpId: asId(rpId),
    };
    return create.mutateAsync({ body: { sex: 0, ...person.values, want, isVisible, ...referral } });
  }

  function finish(): Promise<void> {
    person.discard();
    toast('简历已建好');
    return canGoBack() ? goBack() : redirect('resume');
  }

  if (!isOnWish) {
    return (
      <FormPage
        form={person}
        submitText="下一步"
        onSubmit={goOn}
        above={<Section title="介绍一下自己" subtitle="第 1 步，共 2 步" />}
      >
        <EssentialFields form={person} />
      </FormPage>
    );
  }
  const { value: checked, onChange } = wish.bind('isVisible');
  const back = (
    <Button variant="text" size="small" onPress={() => setOnWish(false)}>
      上一步
    </Button>
  );
  return (
    <FormPage
      form={wish}
      submitText="完成"
      onSubmit={() => wish.submit(save, finish)}
      above={<Section title="想找什么工作" subtitle="第 2 步，共 2 步" action={back} />}
    >
      <WantFields form={wish} />
      <Checkbox
        label="让通过审核的企业都能看到我的简历和联系方式"
        checked={checked}
        onChange={onChange}
      />
    </FormPage>
  );
}

export function FirstResumeScreen(referral: Referral): ReactElement {
  const actions = [{ text: '查看我的简历', onPress: () => void redirect('resume') }];
  return (
    <QueryView query={useApiQuery(RESUME)}>
      {({ resume }) =>
        resume ? (
          <Outcome tone="success" title="简历已建好" actions={actions} />
        ) : (
          <Steps {...referral} />
        )
      }
    </QueryView>
  );
}
