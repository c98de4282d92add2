import { Button, Flex, Input, Typography } from 'antd';
import type { ReactElement } from 'react';
import { MAX_TEACHERS, type CourseEdit } from '@contract/courses-staff';
import { useApiQuery } from '../lib/queries';
import { StaffSelect } from '../staff/staff-select';
import type { InputProps } from '../ui/inputs';
import { SortableList } from '../ui/sortable-list';

/** One who has left the staff is known only by the name that came with the course. */
type Teacher = CourseEdit['teachers'][number] & { name?: string };

export function TeachersInput({
  id,
  value: teachers = [],
  onChange,
}: InputProps<Teacher[]>): ReactElement {
  const staff = useApiQuery('GET /api/admin/staff/names');
  const nameOf = ({ userId, name }: Teacher): string =>
    name ?? staff.data?.find((member) => member.id === userId)?.name ?? '';

  function add(userId: string | undefined): void {
    if (!userId || teachers.some((teacher) => teacher.userId === userId)) return;
    onChange?.([...teachers, { userId, role: '' }]);
  }

  return (
    <Flex vertical gap={8}>
      {teachers.length > 0 && (
        <SortableList
          items={teachers}
          keyOf={({ userId }) => userId}
          labelOf={nameOf}
          onReorder={(ordered) => onChange?.(ordered)}
        >
          {(teacher, handle, index) => (
            <Flex align="center" gap={8}>
              {handle}
              <Typography.Text ellipsis style={{ width: 120 }}>
                {nameOf(teacher)}
              </Typography.Text>
              <Input
                aria-label={`${nameOf(teacher)}的分工`}
                placeholder="分工，如主讲、答疑"
                style={{ flex: 1 }}
                value={teacher.role}
                onChange={({ target }) =>
                  onChange?.(teachers.with(index, { ...teacher, role: target.value }))
                }
              />
              <Button
                type="link"
                size="small"
                onClick={() => onChange?.(teachers.toSpliced(index, 1))}
              >
                移除
              </Button>
            </Flex>
          )}
        </SortableList>
      )}
      {/* The key empties it after each choice. */}
      <StaffSelect
        key={teachers.length}
        id={id}
        placeholder="添加讲师"
        disabled={teachers.length >= MAX_TEACHERS}
        onChange={add}
      />
    </Flex>
  );
}
