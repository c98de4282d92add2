import { activityPages } from './activities/pages';
import { afterSalePages } from './after-sales/pages';
import { agreementPages } from './agreements/pages';
import { announcementPages } from './announcements/pages';
import { appVersionPages } from './app-versions/pages';
import { auditPages } from './audit/pages';
import { bankPages } from './banks/pages';
import { campPages } from './camps/pages';
import { candidatePages } from './candidates/pages';
import { careerPages } from './careers/pages';
import { cashierPages } from './cashier/pages';
import { certificatePages } from './certificates/pages';
import { checkInPages } from './check-ins/pages';
import { circlePages } from './circles/pages';
import { coinPackPages } from './coin-packs/pages';
import { competitionPages } from './competitions/pages';
import { correctionPages } from './corrections/pages';
import { couponPages } from './coupons/pages';
import { courseTalkPages } from './course-talk/pages';
import { coursePages } from './courses/pages';
import { dailyPracticePages } from './daily-practice/pages';
import { dashboardPages } from './dashboard/pages';
import { decorationPages } from './decoration/pages';
import { demoPages } from './demo/pages';
import { devicePages } from './devices/pages';
import { dictionaryPages } from './dictionaries/pages';
import { entitlementPages } from './entitlements/pages';
import { failedJobPages } from './failed-jobs/pages';
import { financePages } from './finance/pages';
import { giftPackPages } from './gift-packs/pages';
import { goodsPages } from './goods/pages';
import { growthPages } from './growth/pages';
import { invigilationPages } from './invigilation/pages';
import { invoicePages } from './invoices/pages';
import { itemAnalysisPages } from './item-analysis/pages';
import { learnerPages } from './learners/pages';
import { livePages } from './lives/pages';
import { markingPages } from './marking/pages';
import { materialPages } from './materials/pages';
import { membershipPages } from './memberships/pages';
import { miniProgramPages } from './mini-programs/pages';
import { moderationPages } from './moderation/pages';
import { noticePages } from './notices/pages';
import { offeringPages } from './offerings/pages';
import { orderPages } from './order-desk/pages';
import { paperPages } from './papers/pages';
import { parcelPages } from './parcels/pages';
import { peoplePages } from './people/pages';
import { postPages } from './posts/pages';
import { providerPages } from './provider-settings/pages';
import { questionHelpPages } from './question-help/pages';
import { questionImportPages } from './question-import/pages';
import { questionNotePages } from './question-notes/pages';
import { questionPages } from './questions/pages';
import { redemptionPages } from './redemption/pages';
import { resultPages } from './results/pages';
import { rollCallPages } from './roll-calls/pages';
import { rosterPages } from './rosters/pages';
import { schoolPages } from './schools/pages';
import { searchPages } from './search/pages';
import { staffPages } from './staff/pages';
import { subjectPages } from './subjects/pages';
import { subscriptionPages } from './subscriptions/pages';
import { supportPages } from './support/pages';
import { transferPages } from './transfers/pages';
import { walletPages } from './wallet/pages';
import { virtualItemPages } from './wechat-virtual/pages';
import { withdrawalPages } from './withdrawals/pages';
import { learnerSections } from './learner-sections';
import type { ConsolePage } from './lib/page';

/** Every page of the console. Within a group, the menu keeps this order. */
export const pages: readonly ConsolePage[] = [
  ...dashboardPages,
  ...demoPages,
  ...coursePages,
  ...livePages,
  ...campPages,
  ...offeringPages,
  ...courseTalkPages,
  ...rollCallPages,
  ...bankPages,
  ...questionPages,
  ...questionImportPages,
  ...paperPages,
  ...resultPages,
  ...invigilationPages,
  ...markingPages,
  ...questionHelpPages,
  ...correctionPages,
  ...questionNotePages,
  ...itemAnalysisPages,
  ...competitionPages,
  ...dailyPracticePages,
  ...materialPages,
  ...subjectPages,
  ...orderPages,
  ...afterSalePages,
  ...parcelPages,
  ...goodsPages,
  ...membershipPages,
  ...couponPages,
  ...activityPages,
  ...giftPackPages,
  ...redemptionPages,
  ...checkInPages,
  ...financePages,
  ...transferPages,
  ...cashierPages,
  ...coinPackPages,
  ...walletPages,
  ...withdrawalPages,
  ...invoicePages,
  ...virtualItemPages,
  ...decorationPages,
  ...announcementPages,
  ...peoplePages,
  ...searchPages,
  ...appVersionPages,
  ...schoolPages,
  ...miniProgramPages,
  ...dictionaryPages,
  ...devicePages,
  ...agreementPages,
  ...providerPages,
  ...subscriptionPages,
  ...learnerPages(learnerSections),
  ...rosterPages,
  ...entitlementPages,
  ...certificatePages,
  ...noticePages,
  ...supportPages,
  ...circlePages,
  ...postPages,
  ...careerPages,
  ...candidatePages,
  ...growthPages,
  ...moderationPages,
  ...staffPages,
  ...auditPages,
  ...failedJobPages,
];
