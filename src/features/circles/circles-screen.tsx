import { type ReactElement, useState } from 'react';
import { useApiQuery, usePagedQuery } from '@app/lib/queries';
import { CIRCLES, MY_CIRCLES } from './circle-queries';
import { ALL, ClassTabs, MINE } from './class-tabs';
import { PlaceList } from './place-rows';

export function CirclesScreen(): ReactElement {
  const [classValue, setClassValue] = useState(ALL);
  const classes = useApiQuery('GET /api/consumer-uc/PcCampusApp/GetCircleClassifyList').data;
  const isMine = classValue === MINE;
  const circles = usePagedQuery(isMine ? MY_CIRCLES : CIRCLES, {
    query: isMine ? {} : { classValue },
  });
  return (
    <>
      <ClassTabs
        classes={classes}
        mineLabel="我加入的"
        value={classValue}
        onChange={setClassValue}
      />
      <PlaceList query={circles} empty={isMine ? '还没有加入圈子' : '学校还没有开设圈子'} />
    </>
  );
}
