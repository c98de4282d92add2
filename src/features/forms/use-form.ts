import { useState } from 'react';
import { ApiError, errorMessage } from '@app/lib/api-error';
import { useDraft } from '@app/lib/draft';
import { toast } from '@app/platform/feedback';

export interface Binding<Value> {
  value: Value;
  error?: string;
  onChange: (value: Value) => void;
}

export interface Form<Values> {
  values: Values;
  isBusy: boolean;
  /** What was typed on an earlier visit has been brought back. */
  isRestored: boolean;
  bind<Key extends keyof Values & string>(key: Key): Binding<Values[Key]>;
  /** Shows messages beneath their fields. Says whether there were none. */
  check(problems: Record<string, string | false>): boolean;
  /** Drops the draft once `save` has succeeded. A refusal lands on its fields. */
  submit(save: (values: Values) => Promise<unknown>, afterwards: () => unknown): void;
  discard(): void;
}

/** `a.b.0` lands on the field `b`, since forms are flat. */
function problemsIn(error: unknown): Record<string, string> {
  const fields = (error instanceof ApiError && error.details?.fields) || {};
  const problems: Record<string, string> = {};
  for (const [path, message] of Object.entries(fields)) {
    for (const part of path.split('.')) problems[part] = message;
  }
  return problems;
}

/** Only what has been changed is kept on the device, over whatever `saved` is by then. */
export function useForm<Values extends object>(name: string, saved: Values): Form<Values> {
  const [changes, keep] = useDraft<Partial<Values>>(name);
  const [wasRestored] = useState(changes !== null);
  const [problems, setProblems] = useState<Record<string, string | false>>({});
  const [isBusy, setBusy] = useState(false);
  const values = { ...saved, ...changes };

  async function submit(
    save: (values: Values) => Promise<unknown>,
    afterwards: () => unknown,
  ): Promise<void> {
    setBusy(true);
    try {
      await save(values);
      keep(null);
      await afterwards();
    } catch (error) {
      const found = problemsIn(error);
      setProblems(found);
      toast(
        Object.keys(found).some((key) => key in values) ? '请修改标红的内容' : errorMessage(error),
      );
    }
    setBusy(false);
  }

  return {
    values,
    isBusy,
    isRestored: wasRestored && changes !== null,
    bind: (key) => ({
      value: values[key],
      error: problems[key] || undefined,
      onChange(value) {
        keep((latest) => ({ ...latest, [key]: value }) as Partial<Values>);
        setProblems((earlier) => ({ ...earlier, [key]: false }));
      },
    }),
    check(found) {
      setProblems(found);
      return !Object.values(found).some(Boolean);
    },
    submit: (save, afterwards) => void submit(save, afterwards),
    discard: () => keep(null),
  };
}

/** For a mutation that a form submits, since the form shows its failure. */
export const IN_FORM = { toastError: false };
