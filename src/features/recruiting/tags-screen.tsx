import { type ReactElement, useState } from 'react';
import { toggled, usePickRequest } from '@app/features/forms/picking';
import { redirect } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Field } from '@app/ui/field';
import { ManyChips } from '@app/ui/many-chips';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import type { OwnCompany } from '@contract/companies';
import { LIMITS, useCompanyForm } from './company-form';
import { MY_COMPANY } from './recruiter';

function TagChoice({ company }: { company: OwnCompany | null }): ReactElement {
  const inDraft = useCompanyForm(company).bind('tags');
  const request = usePickRequest({
    chosen: inDraft.value,
    max: LIMITS.tags,
    onPick(tags) {
      inDraft.onChange(tags);
      void redirect('editCompany');
    },
  });
  const suggested = useApiQuery('GET /api/consumer-oc/Recruit/GetCompanyTagList').data ?? [];
  const [chosen, setChosen] = useState(request.chosen);
  const [typed, setTyped] = useState('');

  function flip(tag: string): void {
    const next = toggled(chosen, tag, request.max);
    if (next) setChosen(next);
    else toast(`最多选 ${request.max} 个`);
  }

  function addTyped(): void {
    if (typed.trim() && !chosen.includes(typed.trim())) flip(typed.trim());
    setTyped('');
  }

  const add = (
    <Button size="small" variant="secondary" disabled={!typed.trim()} onPress={addTyped}>
      添加
    </Button>
  );
  return (
    <>
      <Stack inset>
        <Card>
          <Section title="企业福利">
            <ManyChips
              label="企业福利"
              names={Array.from(new Set([...suggested, ...chosen]))}
              chosen={chosen}
              onFlip={flip}
            />
          </Section>
        </Card>
        <Card>
          <Field
            label="自己写一个"
            placeholder="如班车接送"
            maxLength={LIMITS.tagLength}
            value={typed}
            trailing={add}
            onChange={setTyped}
            onConfirm={addTyped}
          />
        </Card>
      </Stack>
      <SubmitBar
        onPress={() => request.onPick(chosen)}
      >{`确定（${chosen.length}/${request.max}）`}</SubmitBar>
    </>
  );
}

export function TagsScreen(): ReactElement {
  return (
    <QueryView query={useApiQuery(MY_COMPANY)}>
      {({ company }) => <TagChoice company={company} />}
    </QueryView>
  );
}
