import type { ComponentType } from 'react';
import type { LearnerRecord } from '@contract/learners';
import type { Permission } from '@contract/permissions';

export interface LearnerSectionProps {
  learner: LearnerRecord;
}

/** A tab that a feature adds to each learner's page. */
export interface LearnerSection {
  /** Names the tab in the address. */
  key: string;
  title: string;
  /** Needed besides `learners.view`. */
  permission?: Permission;
  /** Made by `lazy`, so that it is fetched only when opened. */
  Content: ComponentType<LearnerSectionProps>;
}
