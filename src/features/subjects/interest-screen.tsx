import { type ReactElement, useState } from 'react';
import { goBack } from '@app/lib/navigation';
import { Text, View } from '@app/platform/elements';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Chip } from '@app/ui/chips';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import type { SubjectNode } from '@contract/subjects';
import styles from './interest-screen.module.scss';
import { saveInterests, useInterests } from './interests';
import { useSubjectTree } from './subject-tree';

export function InterestScreen(): ReactElement {
  return (
    <QueryView query={useSubjectTree()}>
      {(tree) =>
        tree.length > 0 ? (
          <InterestForm tree={tree} />
        ) : (
          <EmptyState
            title="学校还没有设置科目"
            action={{ text: '返回', onPress: () => void goBack() }}
          />
        )
      }
    </QueryView>
  );
}

function InterestForm({ tree }: { tree: SubjectNode[] }): ReactElement {
  const saved = useInterests();
  const [editedIds, setEditedIds] = useState<string[]>();
  const [isSaving, setSaving] = useState(false);
  const chosenIds = editedIds ?? saved.subjectIds;

  function toggle(id: string): void {
    setEditedIds(
      chosenIds.includes(id) ? chosenIds.filter((one) => one !== id) : [...chosenIds, id],
    );
  }

  async function save(): Promise<void> {
    // Someone who adds a subject wants to see it next.
    const added = chosenIds.find((id) => !saved.subjectIds.includes(id));
    const kept = chosenIds.find((id) => id === saved.currentId);
    setSaving(true);
    const isSaved = await saveInterests({
      subjectIds: chosenIds,
      currentId: added ?? kept ?? chosenIds[0] ?? null,
    });
    setSaving(false);
    if (isSaved) await goBack();
  }

  return (
    <>
      <View className={styles.screen}>
        <Text heading={2} className={styles.question}>
          你在准备什么考试？
        </Text>
        <View className={styles.hint}>可以多选，首页和选课会跟随你的兴趣</View>
        {tree.map((field) => (
          <Card key={field.id} className={styles.field}>
            <Section title={field.name}>
              <View role="group" label={field.name} className={styles.choices}>
                {(field.children.length > 0 ? field.children : [field]).map(({ id, name }) => (
                  <Chip
                    key={id}
                    role="checkbox"
                    checked={chosenIds.includes(id)}
                    onPress={() => toggle(id)}
                  >
                    {name}
                  </Chip>
                ))}
              </View>
            </Section>
          </Card>
        ))}
      </View>
      <BottomBar>
        <Button block size="large" loading={isSaving} onPress={() => void save()}>
          {chosenIds.length > 0 ? `保存（已选 ${chosenIds.length} 个）` : '先看全部科目'}
        </Button>
      </BottomBar>
    </>
  );
}
