import type { ReactElement, ReactNode } from 'react';
import { Form, Text, View } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import styles from './account-form.module.scss';

interface AccountFormProps {
  heading: string;
  explanation: string;
  action: string;
  hint?: string;
  isSubmitting: boolean;
  onSubmit: () => unknown;
  children: ReactNode;
}

/** A page that is one short form. */
export function AccountForm(props: AccountFormProps): ReactElement {
  const { heading, explanation, action, hint, isSubmitting, onSubmit, children } = props;
  return (
    <View className={styles.page}>
      <Text heading={2} className={styles.heading}>
        {heading}
      </Text>
      <View className={styles.explanation}>{explanation}</View>
      <Form label={heading} onSubmit={() => void (isSubmitting || onSubmit())}>
        {children}
        <Button submit block size="large" loading={isSubmitting}>
          {action}
        </Button>
      </Form>
      {hint && <View className={styles.hint}>{hint}</View>}
    </View>
  );
}
