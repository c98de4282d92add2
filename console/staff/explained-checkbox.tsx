import { Checkbox, Typography, type CheckboxProps } from 'antd';
import { useId, type ReactElement } from 'react';

/** The box and the gap after it, so that the explanation lines up with the label. */
const LABEL_INDENT = 24;

export function ExplainedCheckbox({
  explanation,
  ...checkbox
}: CheckboxProps & { explanation: string }): ReactElement {
  const explanationId = useId();
  return (
    <div>
      <Checkbox {...checkbox} aria-describedby={explanationId} />
      <Typography.Paragraph
        id={explanationId}
        type="secondary"
        style={{ margin: 0, paddingInlineStart: LABEL_INDENT, fontSize: 12 }}
      >
        {explanation}
      </Typography.Paragraph>
    </div>
  );
}
