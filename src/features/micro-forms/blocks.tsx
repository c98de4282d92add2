import type { ReactElement } from 'react';
import { ChipsField, DayField, EssayField, FieldFrame } from '@app/features/forms/fields';
import type { Binding } from '@app/features/forms/use-form';
import { openJump, openLink } from '@app/lib/links';
import { navigate } from '@app/lib/navigation';
import { imageUrl } from '@app/lib/urls';
import { Image, Pressable, View } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { Field } from '@app/ui/field';
import { ManyChips } from '@app/ui/many-chips';
import { Paragraph } from '@app/ui/words';
import type { ClickEvent, ShownBlock } from '@contract/micro-forms';
import styles from './blocks.module.scss';

export type Answer = string | string[] | undefined;

export async function followClick({ clickEventType, eventValue }: ClickEvent): Promise<void> {
  const { jumpEventType, productValue, linkValue } = eventValue;
  if (clickEventType === 2) return linkValue ? openLink(linkValue) : undefined;
  if (!productValue) return undefined;
  const { id, sourceType } = productValue;
  return jumpEventType === 0
    ? openJump({ objectType: sourceType, objectId: id })
    : navigate('selfBuilt', { id });
}

export const isQuestion = ({ kind }: ShownBlock): boolean =>
  !['words', 'image', 'button'].includes(kind);

export function problemWith({ isRequired, rule }: ShownBlock, answer: Answer): string | false {
  const typed = String(answer ?? '').trim();
  if (!typed) return isRequired && '这一项必须填写';
  return rule !== null && !new RegExp(rule.pattern).test(typed) && rule.message;
}

export function Content({
  block: { kind, label, imageId, click },
}: {
  block: ShownBlock;
}): ReactElement {
  const onPress = click ? (): void => void followClick(click) : undefined;
  const picture = kind === 'image' && imageId && (
    <Image src={imageUrl(imageId, 750)} alt={label} fit="width" className={styles.picture} />
  );
  return (
    <View className={styles.content}>
      {kind === 'words' && <Paragraph>{label}</Paragraph>}
      {kind === 'button' && (
        <Button block variant="secondary" onPress={onPress}>
          {label}
        </Button>
      )}
      {picture && onPress ? (
        <Pressable block role="link" label={label} onPress={onPress}>
          {picture}
        </Pressable>
      ) : (
        picture
      )}
    </View>
  );
}

export function Question({
  block,
  value,
  error,
  onChange,
}: { block: ShownBlock } & Binding<Answer>): ReactElement {
  const { kind, options, rule, isRequired } = block;
  const label = isRequired ? block.label : `${block.label}（选填）`;
  const field = { label, error, onChange, value: typeof value === 'string' ? value : '' };
  const chosen = Array.isArray(value) ? value : [];
  switch (kind) {
    case 'choice':
      return (
        <ChipsField {...field} options={options.map((name) => ({ value: name, label: name }))} />
      );
    case 'choices':
      return (
        <FieldFrame label={label} error={error}>
          <ManyChips
            label={label}
            names={options}
            chosen={chosen}
            onFlip={(name) =>
              onChange(options.filter((option) => chosen.includes(option) !== (option === name)))
            }
          />
        </FieldFrame>
      );
    case 'day':
      return <DayField {...field} earliest="1930-01-01" latest="2099-12-31" />;
    case 'essay':
      return <EssayField {...field} placeholder="请填写" maxLength={rule?.maxLength ?? 0} />;
    default:
      return (
        <Field
          {...field}
          kind={kind === 'phone' ? 'phone' : undefined}
          placeholder="请填写"
          maxLength={rule?.maxLength}
        />
      );
  }
}
