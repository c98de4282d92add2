import { type ReactElement, useState } from 'react';
import { redirect } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Card } from '@app/ui/card';
import { Chips } from '@app/ui/chips';
import { Field } from '@app/ui/field';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { LIMITS, SHOWING_WORK_ORDERS, useMessageForm } from './work-order-parts';

export function FeedbackScreen(): ReactElement {
  const [category, setCategory] = useState('');
  const [contact, setContact] = useState('');
  const form = useMessageForm('feedback', '在哪个页面，做了什么，看到了什么？');
  const categories = useApiQuery('GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode', {
    query: { code: 'FeedbackCategory' },
  });
  const feedback = useApiMutation('POST /api/consumer-uc/User/SubmitFeedback', {
    invalidates: SHOWING_WORK_ORDERS,
    onSuccess({ id }) {
      form.clear();
      toast('已提交，回复后会通知你');
      return redirect('workOrder', { id });
    },
  });

  function submit(): void {
    if (category) feedback.mutate({ body: { ...form.draft, category, contact } });
    else toast('请选择问题类型');
  }

  return (
    <>
      <Stack inset>
        <Card>
          <Section title="问题类型">
            <QueryView compact query={categories}>
              {(options) => (
                <Chips
                  wrap
                  label="问题类型"
                  options={options}
                  value={category}
                  onChange={setCategory}
                />
              )}
            </QueryView>
          </Section>
        </Card>
        <Card>
          <Section title="问题描述">{form.fields}</Section>
        </Card>
        <Card>
          <Field
            label="联系方式"
            placeholder="联系方式（选填），如微信号"
            maxLength={LIMITS.contact}
            value={contact}
            onChange={setContact}
          />
        </Card>
      </Stack>
      <SubmitBar disabled={!form.draft.text} loading={feedback.isPending} onPress={submit}>
        提交
      </SubmitBar>
    </>
  );
}
