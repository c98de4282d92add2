import * as validate from '@app/lib/validate';

test.each([
  ['isMobile', ['13800000001', '12000000000'], ['11800000001', '1380000000', '138000000011']],
  ['isLandline', ['010-12345678', '0571-1234567-88'], ['01012345678', '01-1234567']],
  ['isIdCard', ['11010519491231002X'], ['11010519491331002X', '11010519491231002']],
  ['isLicencePlate', ['京A12345', '沪AD12345'], ['京A1234', 'AA12345']],
  ['isAmount', ['0', '0.5', '199.99'], ['1.999', '01', '-1', '1.']],
  ['isVerificationCode', ['012345'], ['12345', '12345a']],
  ['isEmail', ['a.b+c@example.com'], ['a@b', 'a b@example.com']],
  [
    'isUrl',
    ['https://example.com', 'http://例子.中国/a?b#c'],
    ['example.com', 'ftp://example.com'],
  ],
  ['isIsoDate', ['2028-02-29', '2027/5/9'], ['2027-02-29', '2027-13-01', '20270509']],
  ['isDate', ['2027-05-09 23:59', '2027-05-09T01:00:00.000Z'], ['2027-05-09 24:00', '明天']],
  ['isNumber', ['-1.5', '1,234'], ['', '1,23', '1e3']],
  ['isDigits', ['007'], ['', '1.0']],
  ['isChinese', ['会计'], ['会计1', '']],
  ['isLetters', ['aB'], ['a1']],
  ['isLettersOrDigits', ['a1'], ['a_1']],
  ['isJsonString', ['{"a":1}', '[]'], ['null', '1', '{']],
  ['isHexColor', ['#fff', '#2380FF'], ['fff', '#ffff']],
  ['isExternal', ['https://example.com', 'mailto:a@example.com', 'tel:110'], ['/pages/my/index']],
])('%s tells good input from bad', (name, good, bad) => {
  expect([...good, ...bad].filter((text) => validate[name](text))).toEqual(good);
});

test('a length counts an emoji once and includes both ends', () => {
  expect(validate.hasLengthInRange('😀😀', 2, 2)).toBe(true);
  expect(validate.hasLengthInRange('😀😀😀', 1, 2)).toBe(false);
});

test('an address that only looks like a trusted host has no host', () => {
  expect(validate.hostOf('HTTPS://Example.com:8443/a')).toBe('example.com');
  for (const url of [
    'https://example.com@other.test',
    'https://other.test\\.example.com',
    'javascript:1',
  ]) {
    expect(validate.hostOf(url)).toBeUndefined();
  }
});

test('a share needs the text and the image that its type shows', () => {
  expect(validate.shareProblem({ shareType: 1 })).toBe('分享内容不能为空');
  expect(validate.shareProblem({ shareType: 0, shareText: '课' })).toBe('分享图片不能为空');
  expect(validate.shareProblem({ shareType: 2, image: 'a.png' })).toBeUndefined();
});
