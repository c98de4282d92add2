import type { z } from 'zod';
import { accountsCalls } from './accounts';
import { activitiesCalls } from './activities';
import { activitiesStaffCalls } from './activities-staff';
import { addressesCalls } from './addresses';
import { advertsCalls } from './adverts';
import { afterSalesCalls } from './after-sales';
import { afterSalesStaffCalls } from './after-sales-staff';
import { agreementsCalls } from './agreements';
import { agreementsStaffCalls } from './agreements-staff';
import { alipayCalls } from './alipay';
import { announcementsCalls } from './announcements';
import { announcementsStaffCalls } from './announcements-staff';
import { appVersionsCalls } from './app-versions';
import { appVersionsStaffCalls } from './app-versions-staff';
import { appleCalls } from './apple';
import { applicationsCalls } from './applications';
import { articlesCalls } from './articles';
import { assistsCalls } from './assists';
import { attemptsCalls } from './attempts';
import { attributionCalls } from './attribution';
import { auditCalls } from './audit';
import { banksStaffCalls } from './banks-staff';
import { bundlesCalls } from './bundles';
import { businessCardsCalls } from './business-cards';
import { campsCalls } from './camps';
import { campsStaffCalls } from './camps-staff';
import { campusesCalls } from './campuses';
import { candidateServicesCalls } from './candidate-services';
import { cartCalls } from './cart';
import { cashierCalls } from './cashier';
import { certificatesCalls } from './certificates';
import { chatCalls } from './chat';
import { checkoutCalls } from './checkout';
import { circlesCalls } from './circles';
import { coinPacksCalls } from './coin-packs';
import { companiesCalls } from './companies';
import { competitionsCalls } from './competitions';
import { competitionsStaffCalls } from './competitions-staff';
import { correctionsCalls } from './corrections';
import { couponsCalls } from './coupons';
import { couponsStaffCalls } from './coupons-staff';
import { courseImportCalls } from './course-import';
import { courseNotesCalls } from './course-notes';
import { courseQuestionsCalls } from './course-questions';
import { coursesCalls } from './courses';
import { coursesOutlineCalls } from './courses-outline';
import { coursesStaffCalls } from './courses-staff';
import { dailyCheckInsCalls } from './daily-check-ins';
import { dailyPracticeCalls } from './daily-practice';
import { dashboardCalls } from './dashboard';
import { decorationCalls } from './decoration';
import { decorationStaffCalls } from './decoration-staff';
import { demoCalls } from './demo';
import { depositsCalls } from './deposits';
import { devicesCalls } from './devices';
import { dictionariesCalls } from './dictionaries';
import { douyinPayCalls } from './douyin-pay';
import { entitlementsCalls } from './entitlements';
import { examSitesCalls } from './exam-sites';
import { examinationsCalls } from './examinations';
import { failedJobsCalls } from './failed-jobs';
import { favouritesCalls } from './favourites';
import { filesCalls } from './files';
import { financeCalls } from './finance';
import { firstRunCalls } from './first-run';
import { flashSalesCalls } from './flash-sales';
import { formulasCalls } from './formulas';
import { giftPacksCalls } from './gift-packs';
import { giftPacksStaffCalls } from './gift-packs-staff';
import { goodsCalls } from './goods';
import { groupBuysCalls } from './group-buys';
import { groupCodesCalls } from './group-codes';
import { identitiesCalls } from './identities';
import { invigilationCalls } from './invigilation';
import { invitationsCalls } from './invitations';
import { invoicesCalls } from './invoices';
import { itemAnalysisCalls } from './item-analysis';
import { jobFairsCalls } from './job-fairs';
import { knowledgePointsCalls } from './knowledge-points';
import { leadsCalls } from './leads';
import { learnersCalls } from './learners';
import { learnersMergeCalls } from './learners-merge';
import { liveRoomsCalls } from './live-rooms';
import { livesCalls } from './lives';
import { livesStaffCalls } from './lives-staff';
import { lotteriesCalls } from './lotteries';
import { marketingLivesCalls } from './marketing-lives';
import { markingCalls } from './marking';
import { materialsCalls } from './materials';
import { membershipsCalls } from './memberships';
import { microFormsCalls } from './micro-forms';
import { miniProgramsCalls } from './mini-programs';
import { mistakesCalls } from './mistakes';
import { moderationCalls } from './moderation';
import { myOrdersCalls } from './my-orders';
import { noticesCalls } from './notices';
import { occupationsCalls } from './occupations';
import { offeringsCalls } from './offerings';
import { orderDeskCalls } from './order-desk';
import { papersCalls } from './papers';
import { papersStaffCalls } from './papers-staff';
import { parcelsCalls } from './parcels';
import { personalDataCalls } from './personal-data';
import { placesCalls } from './places';
import { platformsCalls } from './platforms';
import { playerCalls } from './player';
import { postCommentsCalls } from './post-comments';
import { posterTemplatesCalls } from './poster-templates';
import { postersCalls } from './posters';
import { postsCalls } from './posts';
import { practiceCalls } from './practice';
import { predictionCalls } from './prediction';
import { prizesCalls } from './prizes';
import { productsCalls } from './products';
import { productsStaffCalls } from './products-staff';
import { profileCalls } from './profile';
import { promotersCalls } from './promoters';
import { promotionEventsCalls } from './promotion-events';
import { providerSettingsCalls } from './provider-settings';
import { questionActionsCalls } from './question-actions';
import { questionHelpCalls } from './question-help';
import { questionImportCalls } from './question-import';
import { questionNotesCalls } from './question-notes';
import { questionViewCalls } from './question-view';
import { questionsStaffCalls } from './questions-staff';
import { redemptionCalls } from './redemption';
import { redemptionStaffCalls } from './redemption-staff';
import { referralPlansCalls } from './referral-plans';
import { regradingCalls } from './regrading';
import { relationsCalls } from './relations';
import { remarksCalls } from './remarks';
import { reportsCalls } from './reports';
import { resultsCalls } from './results';
import { resultsStaffCalls } from './results-staff';
import { resumePartsCalls } from './resume-parts';
import { resumesCalls } from './resumes';
import { reviewsCalls } from './reviews';
import { revisionCalls } from './revision';
import { rollCallsCalls } from './roll-calls';
import { rostersCalls } from './rosters';
import { sandboxCalls } from './sandbox';
import { schoolsCalls } from './schools';
import { schoolsStaffCalls } from './schools-staff';
import { searchCalls } from './search';
import { servicesCalls } from './services';
import { sharingCalls } from './sharing';
import { shortsCalls } from './shorts';
import { singleLessonsCalls } from './single-lessons';
import { siteEventsCalls } from './site-events';
import { staffCalls } from './staff';
import { studyCalls } from './study';
import { studyPlansCalls } from './study-plans';
import { studyReportsCalls } from './study-reports';
import { studyStaffCalls } from './study-staff';
import { subjectsCalls } from './subjects';
import { subjectsStaffCalls } from './subjects-staff';
import { subscriptionsCalls } from './subscriptions';
import { supportCalls } from './support';
import { tailoringCalls } from './tailoring';
import { teachersCalls } from './teachers';
import { transfersCalls } from './transfers';
import { uploadsCalls } from './uploads';
import { vacanciesCalls } from './vacancies';
import { verificationCalls } from './verification';
import { visitsCalls } from './visits';
import { walletCalls } from './wallet';
import { waresCalls } from './wares';
import { wechatPayCalls } from './wechat-pay';
import { wechatVirtualCalls } from './wechat-virtual';
import { wecomCalls } from './wecom';
import { withdrawalsCalls } from './withdrawals';
import { workOrdersCalls } from './work-orders';

/** Every call that the server answers. */
export const calls = {
  ...accountsCalls,
  ...activitiesCalls,
  ...activitiesStaffCalls,
  ...addressesCalls,
  ...advertsCalls,
  ...afterSalesCalls,
  ...afterSalesStaffCalls,
  ...agreementsCalls,
  ...agreementsStaffCalls,
  ...alipayCalls,
  ...announcementsCalls,
  ...announcementsStaffCalls,
  ...appVersionsCalls,
  ...appVersionsStaffCalls,
  ...appleCalls,
  ...applicationsCalls,
  ...articlesCalls,
  ...assistsCalls,
  ...attemptsCalls,
  ...attributionCalls,
  ...auditCalls,
  ...banksStaffCalls,
  ...bundlesCalls,
  ...businessCardsCalls,
  ...campsCalls,
  ...campsStaffCalls,
  ...campusesCalls,
  ...candidateServicesCalls,
  ...cartCalls,
  ...cashierCalls,
  ...certificatesCalls,
  ...chatCalls,
  ...checkoutCalls,
  ...circlesCalls,
  ...coinPacksCalls,
  ...companiesCalls,
  ...competitionsCalls,
  ...competitionsStaffCalls,
  ...correctionsCalls,
  ...couponsCalls,
  ...couponsStaffCalls,
  ...courseImportCalls,
  ...courseNotesCalls,
  ...courseQuestionsCalls,
  ...coursesCalls,
  ...coursesOutlineCalls,
  ...coursesStaffCalls,
  ...dailyCheckInsCalls,
  ...dailyPracticeCalls,
  ...dashboardCalls,
  ...decorationCalls,
  ...decorationStaffCalls,
  ...demoCalls,
  ...depositsCalls,
  ...devicesCalls,
  ...dictionariesCalls,
  ...douyinPayCalls,
  ...entitlementsCalls,
  ...examSitesCalls,
  ...examinationsCalls,
  ...failedJobsCalls,
  ...favouritesCalls,
  ...filesCalls,
  ...financeCalls,
  ...firstRunCalls,
  ...flashSalesCalls,
  ...formulasCalls,
  ...giftPacksCalls,
  ...giftPacksStaffCalls,
  ...goodsCalls,
  ...groupBuysCalls,
  ...groupCodesCalls,
  ...identitiesCalls,
  ...invigilationCalls,
  ...invitationsCalls,
  ...invoicesCalls,
  ...itemAnalysisCalls,
  ...jobFairsCalls,
  ...knowledgePointsCalls,
  ...leadsCalls,
  ...learnersCalls,
  ...learnersMergeCalls,
  ...liveRoomsCalls,
  ...livesCalls,
  ...livesStaffCalls,
  ...lotteriesCalls,
  ...marketingLivesCalls,
  ...markingCalls,
  ...materialsCalls,
  ...membershipsCalls,
  ...microFormsCalls,
  ...miniProgramsCalls,
  ...mistakesCalls,
  ...moderationCalls,
  ...myOrdersCalls,
  ...noticesCalls,
  ...occupationsCalls,
  ...offeringsCalls,
  ...orderDeskCalls,
  ...papersCalls,
  ...papersStaffCalls,
  ...parcelsCalls,
  ...personalDataCalls,
  ...placesCalls,
  ...platformsCalls,
  ...playerCalls,
  ...postCommentsCalls,
  ...posterTemplatesCalls,
  ...postersCalls,
  ...postsCalls,
  ...practiceCalls,
  ...predictionCalls,
  ...prizesCalls,
  ...productsCalls,
  ...productsStaffCalls,
  ...profileCalls,
  ...promotersCalls,
  ...promotionEventsCalls,
  ...providerSettingsCalls,
  ...questionActionsCalls,
  ...questionHelpCalls,
  ...questionImportCalls,
  ...questionNotesCalls,
  ...questionViewCalls,
  ...questionsStaffCalls,
  ...redemptionCalls,
  ...redemptionStaffCalls,
  ...referralPlansCalls,
  ...regradingCalls,
  ...relationsCalls,
  ...remarksCalls,
  ...reportsCalls,
  ...resultsCalls,
  ...resultsStaffCalls,
  ...resumePartsCalls,
  ...resumesCalls,
  ...reviewsCalls,
  ...revisionCalls,
  ...rollCallsCalls,
  ...rostersCalls,
  ...sandboxCalls,
  ...schoolsCalls,
  ...schoolsStaffCalls,
  ...searchCalls,
  ...servicesCalls,
  ...sharingCalls,
  ...shortsCalls,
  ...singleLessonsCalls,
  ...siteEventsCalls,
  ...staffCalls,
  ...studyCalls,
  ...studyPlansCalls,
  ...studyReportsCalls,
  ...studyStaffCalls,
  ...subjectsCalls,
  ...subjectsStaffCalls,
  ...subscriptionsCalls,
  ...supportCalls,
  ...tailoringCalls,
  ...teachersCalls,
  ...transfersCalls,
  ...uploadsCalls,
  ...vacanciesCalls,
  ...verificationCalls,
  ...visitsCalls,
  ...walletCalls,
  ...waresCalls,
  ...wechatPayCalls,
  ...wechatVirtualCalls,
  ...wecomCalls,
  ...withdrawalsCalls,
  ...workOrdersCalls,
};

export type Calls = typeof calls;
export type Call = keyof Calls;

type Part = 'params' | 'query' | 'body';
type PartsOf<Name extends Call> = Part & keyof Calls[Name];

/** What a client sends: the `params`, `query` and `body` that the call declares. */
export type CallInput<Name extends Call> = { [P in PartsOf<Name>]: z.input<Calls[Name][P]> };

/** What a handler receives: the same parts, parsed and with their defaults. */
export type ParsedInput<Name extends Call> = { [P in PartsOf<Name>]: z.output<Calls[Name][P]> };

/** The `data` of a successful answer. */
export type CallResult<Name extends Call> = Calls[Name] extends { response: infer Schema }
  ? z.output<Schema>
  : null;

/** Makes optional each part that has no required field. */
type Relaxed<Parts> = {
  [P in keyof Parts as object extends Parts[P] ? never : P]: Parts[P];
} & { [P in keyof Parts as object extends Parts[P] ? P : never]?: Parts[P] };

/** A call's input as the app's and the console's `api` take it. */
export type ApiInput<Name extends Call> = Relaxed<CallInput<Name>>;

/** The input may be left out when nothing in it is required. */
export type InputAndOptions<Input, Options> = object extends Input
  ? [input?: Input, options?: Options]
  : [input: Input, options?: Options];
