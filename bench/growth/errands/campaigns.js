const { randomUUID } = require('node:crypto');

const PAGE = '/pages/index/index';

async function share({ act, userId, friend, asGuest }, { advert, plan }) {
  await asGuest('BatchInsertBrowseRecord', { ids: [advert.id] });
  await asGuest('CreateBrowseRecord', { id: advert.id });
  await act('share_record', { page: PAGE });
  await asGuest('share_reach_record', { sharerId: userId, page: PAGE });
  await friend.act('OnlineInsertCustomerTrends', { sharerId: userId, page: PAGE });
  await act('JoinRecommendPlan', { recommendPlanId: plan.id, recommendedIdentification: 0 });
}

async function winPrizes({ act, userId, friend, firstRow }, { lottery, invitation }) {
  const task = { id: lottery.id, kind: 'check-in' };
  await friend.act('RecieveTask', task);
  await friend.act('RecommendPlan/SignIn');
  await friend.act('GrantLuckDrawUserTimesBySucceed', task);
  await act('GetLuckDrawResult', { id: lottery.id, requestKey: randomUUID() });

  await firstRow(
    `insert into invitees (school_id, id, created_at, invitation_id, inviter_id, user_id)
     values ($1, gen_random_uuid(), now(), $2, $3, $4) on conflict do nothing`,
    [invitation.school_id, invitation.id, userId, friend.userId],
  );
  const { prizeId } = await act('ReceiveReward', { id: invitation.id, count: 1 });
  await act('ClaimPrize', { id: prizeId });
}

async function watchShow({ friend: { act } }, { show }) {
  const { id } = show;
  await act('JoinMarketingLiveBrowsingRecord', { id });
  await act('MarketingLiveSubscribeRemind', { id, isReserved: false });
  await act('JoinMarketingLiveParticipationRecord', { id });
  await act('AfterAdmissionSendMsg', { roomId: id });
  await act('SendLiveInteractComment', { roomId: id, text: '老师好', requestKey: randomUUID() });
  await act('MarketingLiveSpotFabulous', { id, count: 3 });
  await act('MarketingLiveReceiveCoupon', { id, couponId: show.coupon_ids[0] });
  await act('UserPurchaseTips', { id });
}

async function signUp({ act, friend, phone }, { form, event, siteEvent }) {
  const answers = { 'demo-name': '测试学员', 'demo-phone': phone };
  await act('SubmitForm', { id: form.id, answers });
  await friend.act('InsertPromotionCustomerAsync', { id: event.id, answers });
  await act('InsertPromotionOrderCustomerAsync', { id: event.id });
  await act('sign_in', { id: siteEvent.id });
}

async function prepareForExam({ act, friend }, { service, site, exam, article }) {
  await act('AddServiceNumberOfViews', { id: service.id });
  await act('ParticipateIn', { id: service.id });
  await act('AddToolColumnBrowse', { id: service.id, label: '查考点' });
  await act('collect_site', { id: site.id });
  await act('cancle_collect_site', { id: site.id });
  await act('Examination/Subscribe', { id: exam.id, isSubscribed: true });
  await act('UpdateNumberOfViews', { id: article.id });
  const remark = { objectId: article.id, text: '很有用', requestKey: randomUUID() };
  const { id } = await act('ExamineeComment/Create', remark);
  await friend.act('ExamineeComment/Praise', { id, isPraised: true });
  await act('ExamineeComment/Delete', { id });
}

async function becomePromoter({ act, friend, firstRow }) {
  const setReview = (isNeeded) =>
    firstRow(`update promoter_programmes set condition = 'none', needs_review = $1`, [isNeeded]);
  await setReview(true);
  await friend.act('SubmitApplicationInformation', { realName: '测试学员', intro: '班级群群主' });
  await setReview(false);
  await act('DirectBecomePromoters');
  await act('ChangeWhetherShowSucPageInfo');
  await act('GetMyPromotersProduct');
}

async function makeCodes({ act, origin }, { course, template, service }) {
  const poster = { type: 'product', id: course.id, templateId: template.id, text: '一起学' };
  await act('GetPoster', { ...poster, origin });
  await act('UserQrCodes', { origin });
  await act('GetAppletsQrCode', { id: service.id, origin });
}

module.exports = [share, winPrizes, watchShow, signUp, prepareForExam, becomePromoter, makeCodes];
