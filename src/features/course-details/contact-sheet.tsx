import Taro from '@tarojs/taro';
import type { ReactElement } from 'react';
import { Price } from '@app/features/products/price';
import { useSchoolConfig } from '@app/features/schools/school-queries';
import { useSession } from '@app/lib/auth';
import { View } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { Sheet } from '@app/ui/sheet';
import type { CourseInfo } from '@contract/courses';
import styles from './contact-sheet.module.scss';
import { describeValidity } from './describe-validity';

interface ContactSheetProps {
  course: CourseInfo;
  onUsePassword: () => void;
  onClose: () => void;
}

/** How to get a paid course, which the school opens for each learner. */
export function ContactSheet({ course, onUsePassword, onClose }: ContactSheetProps): ReactElement {
  const phoneNumber = useSchoolConfig().data?.servicePhone;
  const contact = `联系${phoneNumber ? '客服' : '学校老师'}报名`;
  const step = useSession().isLoggedIn ? `请${contact}` : `请先用手机号登录，再${contact}`;
  return (
    <Sheet open title="如何开通" onClose={onClose}>
      <View className={styles.offer}>
        <View className={styles.title}>{course.title}</View>
        <Price product={course} />
        <View className={styles.term}>{describeValidity(course)}</View>
      </View>
      <View
        className={styles.steps}
      >{`本课程暂不支持在线购买。${step}，开通后即可在“学习”页找到它。`}</View>
      {phoneNumber && (
        <Button
          block
          icon="phone"
          className={styles.way}
          // Declining the platform's own confirmation is reported as a failure.
          onPress={() => void Taro.makePhoneCall({ phoneNumber }).catch(() => undefined)}
        >
          拨打 {phoneNumber}
        </Button>
      )}
      {course.hasPassword && (
        <Button block variant="secondary" className={styles.way} onPress={onUsePassword}>
          我有课程密码
        </Button>
      )}
    </Sheet>
  );
}
