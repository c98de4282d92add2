import type { ReactElement } from 'react';
import { useApiQuery } from '@app/lib/queries';
import { Chips } from '@app/ui/chips';
import { Tabs } from '@app/ui/tabs';

interface SubjectLevelsProps {
  /** Left out for the top of the tree. */
  parentId: string | undefined;
  /** The subjects chosen beneath the parent, one for each level. */
  path: string[];
  onChange: (path: string[]) => void;
  isNested?: boolean;
}

/** Walks down the subject tree: tabs for the first level, then a row of chips for each deeper one. */
export function SubjectLevels(props: SubjectLevelsProps): ReactElement | null {
  const { parentId, path, onChange, isNested } = props;
  const [chosenId, ...deeperPath] = path;
  const subjects = useApiQuery('GET /api/consumer-pc/KnowledgeSystemApp/GetChildListById', {
    query: { id: parentId },
  }).data;
  if (!subjects?.length) return null;

  const level = {
    options: [
      { value: undefined, label: '全部' },
      ...subjects.map(({ id, name }) => ({ value: id, label: name })),
    ],
    value: chosenId,
    onChange: (id: string | undefined) => onChange(id ? [id] : []),
  };
  return (
    <>
      {isNested ? (
        <Chips label="细分科目" {...level} />
      ) : (
        <Tabs label="科目" scrollable {...level} />
      )}
      {chosenId && (
        <SubjectLevels
          isNested
          parentId={chosenId}
          path={deeperPath}
          onChange={(deeper) => onChange([chosenId, ...deeper])}
        />
      )}
    </>
  );
}
