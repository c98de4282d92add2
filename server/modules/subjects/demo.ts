import { createSubject } from './tree';

const DEMO_TREE: Record<string, Record<string, string[]>> = {
  会计考试: {
    初级会计: ['初级会计实务', '经济法基础'],
    中级会计: ['中级会计实务', '财务管理'],
  },
  教师资格: {
    教资笔试: ['综合素质', '教育知识与能力'],
    教资面试: [],
  },
  备考通识: {
    学习方法: [],
  },
};

export async function seedSubjects(): Promise<void> {
  for (const [fieldName, exams] of Object.entries(DEMO_TREE)) {
    const field = await createSubject({ name: fieldName });
    for (const [examName, papers] of Object.entries(exams)) {
      const exam = await createSubject({ name: examName, parentId: field.id });
      for (const name of papers) await createSubject({ name, parentId: exam.id });
    }
  }
}
