const { PICTURE } = require('../../sample-files');

const APP = { client_id: 'wxw', client_secret: 'public', grant_type: 'client_credentials' };

async function editProfile({ act, asGuest, number, phone }, { agreement }) {
  const { guestId } = await asGuest('GetToken', APP);
  await act('AdoptGuest', { guestId });
  await act('GetOrCreateStudent');
  await act('GetByPhone', { phone });
  await act('RelationAgreementOnUserInfo', { agreementIds: [agreement.id] });
  await act('Res/GetConfig');
  const avatar = await act('CreateInsideAsync', {}, PICTURE);
  await act('User/Update', { name: `同学${number}`, avatarId: avatar.id });
  await act('SetPrivacySettings', { isPersonalised: false });
  await act('ExportMyData');
}

async function changePhone({ act, phone, number, smsCode }) {
  await act('ProveOldPhone', { code: await smsCode(phone, 'old-phone') });
  const newPhone = String(16_700_000_000 + number);
  const code = await smsCode(newPhone, 'new-phone');
  await act('IsCodeRight', { phone: newPhone, purpose: 'new-phone', code });
  await act('ChangePhoneOrPassword', { change: 'phone', phone: newPhone, code });
  await act('User/Logout');
}

/** By another generated learner, since this one has orders that are still open. */
async function closeAccount({ phone, asGuest, as, smsCode }) {
  const other = String(Number(phone) + 5000);
  const body = { phone: other, code: await smsCode(other, 'login') };
  const act = as(await asGuest('RegisterAndLoginByPhone', body));
  await act('OnlineSchoolUserLogout', { code: await smsCode(other, 'closing') });
}

module.exports = [editProfile, changePhone, closeAccount];
