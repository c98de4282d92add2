import { DownOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactElement } from 'react';
import type { QuestionExport } from '@contract/questions-staff';
import { useApiMutation } from '../lib/queries';
import { saveFile } from '../lib/save-file';

const EXPORTS = [
  { label: 'Excel 表格（可再导入）', name: '题目', format: 'xlsx', withAnswers: true },
  { label: 'Word 文档（含答案和解析）', name: '题目（含答案）', format: 'docx', withAnswers: true },
  { label: 'Word 文档（只有题目）', name: '题目', format: 'docx', withAnswers: false },
] as const;

type ExportMenuProps = Partial<Pick<QuestionExport, 'filter' | 'ids'>> & { children: string };

export function ExportMenu({ filter = {}, ids, children }: ExportMenuProps): ReactElement {
  const run = useApiMutation('POST /api/admin/questions/export');
  const items = EXPORTS.map(({ label, name, format, withAnswers }) => ({
    key: label,
    label,
    onClick: () =>
      run.mutate(
        { body: { format, withAnswers, filter, ids } },
        {
          onSuccess: (file: unknown) => saveFile(file, `${name}.${format}`),
        },
      ),
  }));
  return (
    <Dropdown trigger={['click']} menu={{ items }} disabled={run.isPending}>
      <Button loading={run.isPending}>
        {children}
        <DownOutlined aria-hidden />
      </Button>
    </Dropdown>
  );
}
