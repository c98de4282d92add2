import type { ReactElement } from 'react';
import { PublicPhotos } from '@app/features/evidence/public-photos';
import { ExamRow } from '@app/features/examinations/exam-parts';
import { useOrigin } from '@app/features/places/my-place';
import { callPhone } from '@app/lib/call-phone';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { useToggle } from '@app/lib/use-toggle';
import { host } from '@app/platform/host';
import { openPlace } from '@app/platform/maps';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { CopyButton } from '@app/ui/copy-button';
import { Spread } from '@app/ui/inline';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { ToggleButton } from '@app/ui/toggle-button';
import { Heading, Hint, Paragraph } from '@app/ui/words';
import type { ExamSite } from '@contract/exam-sites';
import type { NamedPlace } from '@contract/places';
import { distanceTo, MY_SITES } from './site-parts';

const SITE = 'GET /api/consumer-oc/Site/{id}';

function CollectButton({ site: { id, isCollected } }: { site: ExamSite }): ReactElement {
  const quiet = { toastError: false, hint: false };
  const add = useApiMutation('POST /api/consumer-oc/Site/collect_site', {
    ...quiet,
    invalidates: [SITE, MY_SITES],
  });
  const remove = useApiMutation('POST /api/consumer-oc/Site/cancle_collect_site', {
    ...quiet,
    invalidates: [SITE, MY_SITES],
  });
  const { isOn, flip } = useToggle(isCollected, (isWanted) =>
    (isWanted ? add : remove).mutateAsync({ body: { id } }),
  );
  return (
    <ToggleButton icon="star" isOn={isOn} onPress={flip}>
      {isOn ? '已收藏' : '收藏'}
    </ToggleButton>
  );
}

function showTheWay(place: NamedPlace): void {
  if (host.isBrowser) void navigate('openLocation', place);
  else openPlace(place);
}

function Site({ site }: { site: ExamSite }): ReactElement {
  const { id, title, city, address, point, phone, transport, rooms, photoIds } = site;
  const exams = useApiQuery('GET /api/consumer-oc/Examination/listBySite', { query: { id } }).data;
  const distance = distanceTo(site);
  useShareCard({ title });
  return (
    <>
      <Stack inset>
        <Card>
          <Spread>
            <Heading>{title}</Heading>
            <CollectButton site={site} />
          </Spread>
          <PublicPhotos imageIds={photoIds} />
        </Card>
        <CellGroup>
          <Cell
            icon="location"
            title={`${city} ${address}`}
            description={distance && `直线距离 ${distance}`}
            trailing={<CopyButton text={`${city}${address} ${title}`} label="复制地址" />}
          />
          {phone !== '' && (
            <Cell icon="phone" title="联系电话" value={phone} onPress={() => callPhone(phone)} />
          )}
        </CellGroup>
        {Object.entries({ 交通: transport, 考场分布: rooms }).map(
          ([heading, words]) =>
            words !== '' && (
              <Card key={heading}>
                <Heading>{heading}</Heading>
                <Paragraph>{words}</Paragraph>
              </Card>
            ),
        )}
        {Boolean(exams?.length) && (
          <Section title="在这里举行的考试">
            <Stack>
              {exams?.map((exam) => (
                <ExamRow key={exam.id} exam={exam} />
              ))}
            </Stack>
          </Section>
        )}
        <Hint centred>你的考点和考场以准考证为准</Hint>
      </Stack>
      {point && (
        <SubmitBar onPress={() => showTheWay({ ...point, name: title, address })}>
          导航去这里
        </SubmitBar>
      )}
    </>
  );
}

export function SiteScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery(SITE, { params: { id }, query: useOrigin().query });
  return (
    <RecordView query={query} noun="考点" icon="location">
      {(site) => <Site site={site} />}
    </RecordView>
  );
}
