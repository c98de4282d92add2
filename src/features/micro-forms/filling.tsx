import type { ReactElement } from 'react';
import { currentSharer } from '@app/features/campaigns/parts';
import { IN_FORM, useForm } from '@app/features/forms/use-form';
import { useApiMutation } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Hint } from '@app/ui/words';
import type { ShownBlock } from '@contract/micro-forms';
import { type Answer, Content, isQuestion, problemWith, Question } from './blocks';

interface FillingProps {
  call:
    | 'POST /api/consumer-oc/Form/SubmitForm'
    | 'POST /api/consumer-oc/PromotionalActivities/InsertPromotionCustomerAsync';
  /** Of the form or the event. */
  id: string;
  blocks: ShownBlock[];
  onDone: () => unknown;
}

export function Filling({ call, id, blocks, onDone }: FillingProps): ReactElement {
  const form = useForm<Record<string, Answer>>(`form:${id}`, {});
  const send = useApiMutation(call, IN_FORM);

  function submit(): void {
    const problems: Record<string, string | false> = {};
    const answers: Record<string, string | string[]> = {};
    for (const block of blocks.filter(isQuestion)) {
      const answer = form.values[block.key];
      problems[block.key] = problemWith(block, answer);
      if (answer) answers[block.key] = answer;
    }
    if (!form.check(problems)) return toast('请修改标红的内容');
    form.submit(
      () => send.mutateAsync({ body: { id, answers, sharerId: currentSharer() } }),
      onDone,
    );
  }

  return (
    <Card>
      {blocks.map((block) =>
        isQuestion(block) ? (
          <Question key={block.key} block={block} {...form.bind(block.key)} />
        ) : (
          <Content key={block.key} block={block} />
        ),
      )}
      <Button block size="large" loading={form.isBusy} onPress={submit}>
        提交
      </Button>
      <Hint centred>你填写的内容只交给本校，用于联系你</Hint>
    </Card>
  );
}
