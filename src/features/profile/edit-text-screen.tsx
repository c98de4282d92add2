import { type ReactElement, useState } from 'react';
import { goBack } from '@app/lib/navigation';
import { Field } from '@app/ui/field';
import { QueryView } from '@app/ui/query-view';
import type { MAX_NAME_LENGTH, MAX_SIGNATURE_LENGTH, MyProfile } from '@contract/profile';
import { AccountForm } from './account-form';
import { useMyProfile, useProfileUpdate } from './profile-queries';
import { SharedDemoNotice } from './shared-demo-notice';

const TEXTS = {
  name: { label: '昵称', maxLength: 20 satisfies typeof MAX_NAME_LENGTH },
  signature: { label: '个性签名', maxLength: 60 satisfies typeof MAX_SIGNATURE_LENGTH },
};

/** Any `type` but `signature` edits the name. */
export function EditTextScreen({ type }: { type: string | undefined }): ReactElement {
  const part = type === 'signature' ? 'signature' : 'name';
  return (
    <QueryView query={useMyProfile()}>
      {(profile) =>
        part === 'name' && profile.isSharedDemo ? (
          <SharedDemoNotice subject="昵称" />
        ) : (
          <TextForm part={part} profile={profile} />
        )
      }
    </QueryView>
  );
}

function TextForm({
  part,
  profile,
}: {
  part: keyof typeof TEXTS;
  profile: MyProfile;
}): ReactElement {
  const { label, maxLength } = TEXTS[part];
  const waiting = profile.awaitingReview[part];
  const [text, setText] = useState(waiting ?? profile[part]);
  const [error, setError] = useState<string>();
  const update = useProfileUpdate({ onSaved: goBack, onError: ({ message }) => setError(message) });

  function submit(): void {
    if (part === 'name' && !text.trim()) setError('请输入昵称');
    else update.mutate({ body: { [part]: text } });
  }

  return (
    <AccountForm
      heading={`修改${label}`}
      explanation={
        waiting === null
          ? `最多 ${maxLength} 个字，请勿填写联系方式或广告`
          : '审核中，通过后生效。再次保存会替换它'
      }
      action="保存"
      isSubmitting={update.isPending}
      onSubmit={submit}
    >
      <Field
        label={label}
        placeholder={`请输入${label}`}
        autoFocus
        maxLength={maxLength}
        value={text}
        error={error}
        trailing={`${text.length}/${maxLength}`}
        onChange={(typed) => {
          setText(typed);
          setError(undefined);
        }}
      />
    </AccountForm>
  );
}
