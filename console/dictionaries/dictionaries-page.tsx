import { Card, Form, Typography } from 'antd';
import type { ReactElement } from 'react';
import {
  DICTIONARIES,
  dictionaryCodeSchema,
  dictionaryEditSchema,
  type DictionaryCode,
} from '@contract/dictionaries';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { SettingsFrame } from '../schools/settings-frame';
import { EditForm } from '../ui/edit-form';
import { QueryView } from '../ui/query-view';
import { OptionsInput } from './options-input';

function DictionaryForm({ code }: { code: DictionaryCode }): ReactElement {
  const { title, purpose } = DICTIONARIES[code];
  const params = { code };
  const dictionary = useApiQuery('GET /api/admin/dictionaries/{code}', { params });
  const save = useApiMutation('PUT /api/admin/dictionaries/{code}', {
    done: '已保存',
    quiet: true,
  });

  return (
    <QueryView query={dictionary}>
      {(values) => (
        <EditForm
          schema={dictionaryEditSchema}
          values={values}
          onSave={(body) => save.mutateAsync({ params, body })}
        >
          <Card title={title}>
            <Typography.Paragraph type="secondary">
              {purpose}改名后各处随之更新；停用后不再供选择，已经用到它的地方照常显示。
            </Typography.Paragraph>
            <Form.Item name="options" style={{ marginBottom: 0 }}>
              <OptionsInput saved={values.options} />
            </Form.Item>
          </Card>
        </EditForm>
      )}
    </QueryView>
  );
}

export function DictionariesPage(): ReactElement {
  return (
    <SettingsFrame>
      {dictionaryCodeSchema.options.map((code) => (
        <DictionaryForm key={code} code={code} />
      ))}
    </SettingsFrame>
  );
}
