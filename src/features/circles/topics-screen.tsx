import { type ReactElement, useState } from 'react';
import { useApiQuery, usePagedQuery } from '@app/lib/queries';
import { MY_TOPICS, TOPICS } from './circle-queries';
import { ALL, ClassTabs, MINE } from './class-tabs';
import { PlaceList } from './place-rows';

export function TopicsScreen(): ReactElement {
  const [classValue, setClassValue] = useState(ALL);
  const classes = useApiQuery('GET /api/consumer-uc/PcCampusApp/GetTopicClassifyList').data;
  const isMine = classValue === MINE;
  const topics = usePagedQuery(isMine ? MY_TOPICS : TOPICS, {
    query: isMine ? {} : { classValue },
  });
  return (
    <>
      <ClassTabs
        classes={classes}
        mineLabel="我关注的"
        value={classValue}
        onChange={setClassValue}
      />
      <PlaceList query={topics} empty={isMine ? '还没有关注话题' : '学校还没有开设话题'} />
    </>
  );
}
