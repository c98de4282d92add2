import { type ReactElement, useState } from 'react';
import { formatRelativeTime } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, usePagedQuery } from '@app/lib/queries';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { Chips } from '@app/ui/chips';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { SearchBar } from '@app/ui/search-bar';
import { Section } from '@app/ui/section';
import { Sheet } from '@app/ui/sheet';
import { STACK, Stack } from '@app/ui/stack';
import { Switch } from '@app/ui/switch';
import { Hint } from '@app/ui/words';
import type { Availability } from '@contract/resumes';
import { CHANGING, WithResume } from './own-resume';
import { AVAILABILITY_WORDS } from './resume-words';

const HIDDEN = 'GET /api/consumer-uc/Talent/GetHiddenCompanyList';
const HIDE = 'PUT /api/consumer-uc/Talent/HideFromCompany';

const AVAILABILITIES = (Object.keys(AVAILABILITY_WORDS) as Availability[]).map((value) => ({
  value,
  label: AVAILABILITY_WORDS[value],
}));

function HideSheet({ onClose }: { onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const companies = usePagedQuery(
    'GET /api/consumer-oc/Recruit/GetRecruitCompanyList',
    { query: { keyword: typed.trim() } },
    { keepPrevious: true },
  );
  const hide = useApiMutation(HIDE, { invalidates: [HIDDEN], onSuccess: onClose });
  return (
    <Sheet open title="屏蔽企业" onClose={onClose}>
      <SearchBar
        placeholder="企业名称"
        maxLength={50}
        value={typed}
        onChange={setTyped}
        onSearch={setTyped}
      />
      <PagedList
        query={companies}
        keyOf={({ id }) => id}
        renderItem={({ id, name }) => (
          <Cell title={name} onPress={() => hide.mutate({ body: { id, isHidden: true } })} />
        )}
        empty={<EmptyState compact icon="search" title="没有这家企业通过审核" />}
      />
    </Sheet>
  );
}

function HiddenCompanies(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const unhide = useApiMutation(HIDE, { invalidates: [HIDDEN] });
  return (
    <Section title="屏蔽的企业" moreText="添加" onMore={() => setAdding(true)}>
      <PagedList
        query={usePagedQuery(HIDDEN)}
        className={STACK}
        keyOf={({ id }) => id}
        renderItem={({ id, name }) => (
          <MediaRow
            title={name}
            trailing={
              <Button
                size="small"
                variant="outline"
                onPress={() => unhide.mutate({ body: { id, isHidden: false } })}
              >
                解除
              </Button>
            }
          />
        )}
        empty={<Hint>被屏蔽的企业看不到你的简历，包括已经投递的。</Hint>}
      />
      {isAdding && <HideSheet onClose={() => setAdding(false)} />}
    </Section>
  );
}

function Viewers(): ReactElement {
  return (
    <Section title="谁看过我">
      <PagedList
        query={usePagedQuery('GET /api/consumer-uc/Talent/GetViewerList')}
        className={STACK}
        keyOf={({ id }) => id}
        renderItem={({ id, name, viewedAt }) => (
          <MediaRow
            title={name}
            details={[formatRelativeTime(viewedAt)]}
            onPress={() => void navigate('company', { id })}
          />
        )}
        empty={<Hint>还没有企业看过你的简历。</Hint>}
      />
    </Section>
  );
}

export function ConditionsScreen(): ReactElement {
  const save = useApiMutation('POST /api/consumer-uc/Talent/UpdateTalent', CHANGING);
  return (
    <WithResume>
      {({ availability, isVisible }) => (
        <Stack inset>
          <Card>
            <Section title="目前的状态">
              <Chips
                wrap
                label="目前的状态"
                options={AVAILABILITIES}
                value={availability}
                onChange={(chosen) => save.mutate({ body: { availability: chosen } })}
              />
            </Section>
          </Card>
          <CellGroup>
            <Cell
              title="公开简历"
              description={
                isVisible
                  ? '通过审核的企业都能看到简历、联系方式和附件'
                  : '只有你投递过的企业能看到'
              }
              trailing={
                <Switch
                  label="公开简历"
                  checked={isVisible}
                  onChange={(isOn) => save.mutate({ body: { isVisible: isOn } })}
                />
              }
            />
          </CellGroup>
          <HiddenCompanies />
          <Viewers />
        </Stack>
      )}
    </WithResume>
  );
}
