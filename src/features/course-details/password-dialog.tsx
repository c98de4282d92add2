import { type ReactElement, useState } from 'react';
import { errorMessage } from '@app/lib/api-error';
import { useApiMutation } from '@app/lib/queries';
import { Dialog } from '@app/ui/dialog';
import { Field } from '@app/ui/field';
import { showAccessGained } from './access-gained';

const MAX_PASSWORD_LENGTH = 64;

interface PasswordDialogProps {
  courseId: string;
  onClose: () => void;
}

export function PasswordDialog({ courseId, onClose }: PasswordDialogProps): ReactElement {
  const [password, setPassword] = useState('');
  const [problem, setProblem] = useState<string>();
  const unlock = useApiMutation('POST /api/consumer-pc/Curriculum/check_course_password', {
    toastError: false,
    onSuccess: () => showAccessGained().then(onClose),
    onError: (error) => setProblem(errorMessage(error)),
  });

  function submit(): void {
    if (password.trim() === '') setProblem('请输入课程密码');
    else if (!unlock.isPending) unlock.mutate({ body: { courseId, password } });
  }

  return (
    <Dialog
      open
      title="凭密码加入"
      actions={[{ text: '加入课程', primary: true, loading: unlock.isPending, onPress: submit }]}
      onClose={onClose}
    >
      {/* Plain text: a browser would offer the account's password for a password field. */}
      <Field
        autoFocus
        autoComplete="off"
        label="课程密码"
        placeholder="请输入老师提供的密码"
        maxLength={MAX_PASSWORD_LENGTH}
        value={password}
        error={problem}
        onChange={(text) => {
          setPassword(text);
          setProblem(undefined);
        }}
        onConfirm={submit}
      />
    </Dialog>
  );
}
