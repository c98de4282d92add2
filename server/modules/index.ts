import type { Module } from '@server/runtime/module';
import { accountsModule } from './accounts/module';
import { activitiesModule } from './activities/module';
import { addressesModule } from './addresses/module';
import { advertsModule } from './adverts/module';
import { afterSalesModule } from './after-sales/module';
import { agreementsModule } from './agreements/module';
import { alipayModule } from './alipay/module';
import { announcementsModule } from './announcements/module';
import { answeringDemoModule } from './answering-demo/module';
import { appVersionsModule } from './app-versions/module';
import { appleModule } from './apple/module';
import { applicationsModule } from './applications/module';
import { articlesModule } from './articles/module';
import { assistsModule } from './assists/module';
import { attemptsModule } from './attempts/module';
import { attributionModule } from './attribution/module';
import { auditModule } from './audit/module';
import { bundlesModule } from './bundles/module';
import { businessCardsModule } from './business-cards/module';
import { campsModule } from './camps/module';
import { campusesModule } from './campuses/module';
import { candidateServicesModule } from './candidate-services/module';
import { cartModule } from './cart/module';
import { cashierModule } from './cashier/module';
import { certificatesModule } from './certificates/module';
import { chatModule } from './chat/module';
import { checkoutModule } from './checkout/module';
import { circlesModule } from './circles/module';
import { coinPacksModule } from './coin-packs/module';
import { companiesModule } from './companies/module';
import { competitionsModule } from './competitions/module';
import { correctionsModule } from './corrections/module';
import { couponsModule } from './coupons/module';
import { courseImportModule } from './course-import/module';
import { courseNotesModule } from './course-notes/module';
import { courseQuestionsModule } from './course-questions/module';
import { coursesModule } from './courses/module';
import { coversModule } from './covers/module';
import { dailyCheckInsModule } from './daily-check-ins/module';
import { dailyPracticeModule } from './daily-practice/module';
import { dashboardModule } from './dashboard/module';
import { decorationModule } from './decoration/module';
import { demoModuleFor } from './demo/module';
import { depositsModule } from './deposits/module';
import { devicesModule } from './devices/module';
import { dictionariesModule } from './dictionaries/module';
import { douyinPayModule } from './douyin-pay/module';
import { entitlementsModule } from './entitlements/module';
import { examSitesModule } from './exam-sites/module';
import { examinationsModule } from './examinations/module';
import { failedJobsModule } from './failed-jobs/module';
import { favouritesModule } from './favourites/module';
import { filesModule } from './files/module';
import { financeModule } from './finance/module';
import { firstRunModule } from './first-run/module';
import { flashSalesModule } from './flash-sales/module';
import { formulasModule } from './formulas/module';
import { giftPacksModule } from './gift-packs/module';
import { goodsModule } from './goods/module';
import { groupBuysModule } from './group-buys/module';
import { groupCodesModule } from './group-codes/module';
import { identitiesModule } from './identities/module';
import { invigilationModule } from './invigilation/module';
import { invitationsModule } from './invitations/module';
import { invoicesModule } from './invoices/module';
import { itemAnalysisModule } from './item-analysis/module';
import { jobFairsModule } from './job-fairs/module';
import { knowledgePointsModule } from './knowledge-points/module';
import { leadsModule } from './leads/module';
import { learnersModule } from './learners/module';
import { ledgerModule } from './ledger/module';
import { liveRoomsModule } from './live-rooms/module';
import { livesModule } from './lives/module';
import { lotteriesModule } from './lotteries/module';
import { marketingLivesModule } from './marketing-lives/module';
import { markingModule } from './marking/module';
import { materialsModule } from './materials/module';
import { membershipsModule } from './memberships/module';
import { microFormsModule } from './micro-forms/module';
import { miniProgramsModule } from './mini-programs/module';
import { mistakesModule } from './mistakes/module';
import { moderationModule } from './moderation/module';
import { myOrdersModule } from './my-orders/module';
import { noticesModule } from './notices/module';
import { occupationsModule } from './occupations/module';
import { offeringsModule } from './offerings/module';
import { orderDeskModule } from './order-desk/module';
import { ordersModule } from './orders/module';
import { papersModule } from './papers/module';
import { parcelsModule } from './parcels/module';
import { paymentsModule } from './payments/module';
import { personalDataModuleFor } from './personal-data/module';
import { placesModule } from './places/module';
import { platformsModule } from './platforms/module';
import { playerModule } from './player/module';
import { posterTemplatesModule } from './poster-templates/module';
import { postersModule } from './posters/module';
import { postsModule } from './posts/module';
import { practiceModule } from './practice/module';
import { predictionModule } from './prediction/module';
import { prizesModule } from './prizes/module';
import { productsModule } from './products/module';
import { profileModule } from './profile/module';
import { promotersModule } from './promoters/module';
import { promotionEventsModule } from './promotion-events/module';
import { providerSettingsModule } from './provider-settings/module';
import { questionActionsModule } from './question-actions/module';
import { questionHelpModule } from './question-help/module';
import { questionImportModule } from './question-import/module';
import { questionNotesModule } from './question-notes/module';
import { questionViewModule } from './question-view/module';
import { questionsModule } from './questions/module';
import { redemptionModule } from './redemption/module';
import { referralPlansModule } from './referral-plans/module';
import { regradingModule } from './regrading/module';
import { relationsModule } from './relations/module';
import { remarksModule } from './remarks/module';
import { reportsModule } from './reports/module';
import { resultsModule } from './results/module';
import { resumesModule } from './resumes/module';
import { reviewsModule } from './reviews/module';
import { revisionModule } from './revision/module';
import { rollCallsModule } from './roll-calls/module';
import { rostersModule } from './rosters/module';
import { sandboxModule } from './sandbox/module';
import { schoolsModule } from './schools/module';
import { searchModule } from './search/module';
import { servicesModule } from './services/module';
import { sharingModule } from './sharing/module';
import { shortsModule } from './shorts/module';
import { singleLessonsModule } from './single-lessons/module';
import { siteEventsModule } from './site-events/module';
import { staffModule } from './staff/module';
import { studyModule } from './study/module';
import { studyPlansModule } from './study-plans/module';
import { studyReportsModule } from './study-reports/module';
import { subjectsModule } from './subjects/module';
import { subscriptionsModule } from './subscriptions/module';
import { supportModule } from './support/module';
import { tailoringModule } from './tailoring/module';
import { teachersModule } from './teachers/module';
import { transfersModule } from './transfers/module';
import { uploadsModule } from './uploads/module';
import { vacanciesModule } from './vacancies/module';
import { verificationModule } from './verification/module';
import { visitsModule } from './visits/module';
import { walletModule } from './wallet/module';
import { wechatPayModule } from './wechat-pay/module';
import { wechatVirtualModule } from './wechat-virtual/module';
import { wecomModule } from './wecom/module';
import { withdrawalsModule } from './withdrawals/module';
import { workOrdersModule } from './work-orders/module';

/** A module comes after those it uses: new schools and the demo are filled in this order. */
const features: Module[] = [
  filesModule,
  formulasModule,
  schoolsModule,
  uploadsModule,
  providerSettingsModule,
  miniProgramsModule,
  platformsModule,
  placesModule,
  verificationModule,
  accountsModule,
  auditModule,
  failedJobsModule,
  staffModule,
  identitiesModule,
  sharingModule,
  wecomModule,
  devicesModule,
  agreementsModule,
  dictionariesModule,
  subjectsModule,
  productsModule,
  entitlementsModule,
  coversModule,
  ledgerModule,
  ordersModule,
  coursesModule,
  courseImportModule,
  questionsModule,
  questionImportModule,
  studyModule,
  learnersModule,
  subscriptionsModule,
  noticesModule,
  moderationModule,
  profileModule,
  attemptsModule,
  questionViewModule,
  materialsModule,
  papersModule,
  resultsModule,
  markingModule,
  invigilationModule,
  revisionModule,
  knowledgePointsModule,
  mistakesModule,
  questionActionsModule,
  questionNotesModule,
  questionHelpModule,
  correctionsModule,
  regradingModule,
  itemAnalysisModule,
  answeringDemoModule,
  practiceModule,
  dailyPracticeModule,
  tailoringModule,
  competitionsModule,
  predictionModule,
  paymentsModule,
  sandboxModule,
  transfersModule,
  cashierModule,
  addressesModule,
  couponsModule,
  parcelsModule,
  goodsModule,
  membershipsModule,
  walletModule,
  coinPacksModule,
  alipayModule,
  withdrawalsModule,
  appleModule,
  cartModule,
  checkoutModule,
  myOrdersModule,
  orderDeskModule,
  giftPacksModule,
  redemptionModule,
  activitiesModule,
  groupBuysModule,
  flashSalesModule,
  depositsModule,
  afterSalesModule,
  invoicesModule,
  wechatPayModule,
  wechatVirtualModule,
  douyinPayModule,
  financeModule,
  rostersModule,
  playerModule,
  postersModule,
  campusesModule,
  businessCardsModule,
  teachersModule,
  offeringsModule,
  bundlesModule,
  servicesModule,
  shortsModule,
  singleLessonsModule,
  campsModule,
  certificatesModule,
  liveRoomsModule,
  livesModule,
  courseNotesModule,
  courseQuestionsModule,
  reviewsModule,
  favouritesModule,
  studyPlansModule,
  studyReportsModule,
  dailyCheckInsModule,
  rollCallsModule,
  siteEventsModule,
  relationsModule,
  circlesModule,
  postsModule,
  chatModule,
  supportModule,
  reportsModule,
  workOrdersModule,
  occupationsModule,
  companiesModule,
  resumesModule,
  vacanciesModule,
  jobFairsModule,
  applicationsModule,
  announcementsModule,
  appVersionsModule,
  searchModule,
  decorationModule,
  attributionModule,
  leadsModule,
  referralPlansModule,
  posterTemplatesModule,
  groupCodesModule,
  prizesModule,
  lotteriesModule,
  marketingLivesModule,
  promotersModule,
  invitationsModule,
  microFormsModule,
  promotionEventsModule,
  advertsModule,
  articlesModule,
  examinationsModule,
  examSitesModule,
  candidateServicesModule,
  assistsModule,
  remarksModule,
  visitsModule,
  firstRunModule,
  dashboardModule,
];

export const modules: readonly Module[] = [
  ...features,
  personalDataModuleFor(features),
  demoModuleFor(features),
];
