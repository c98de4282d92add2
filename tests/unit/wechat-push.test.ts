import { decryptPush, pushSignature } from '@server/providers/wechat/push-crypto';
import { sealPush } from '@tests/support/stand-ins/wechat-push';

// The examples in WeChat's documentation of message push.
const APP = { pushKey: 'A'.repeat(43), appId: 'wxba5fad812f8e6fb9' };
const MESSAGE = '{"demo_resp":"good luck"}';
const SEALED =
  'ELGduP2YcVatjqIS+eZbp80MNLoAUWvzzyJxgGzxZO/5sAvd070Bs6qrLARC9nVHm48Y4hyRbtzve1L32tmxSQ==';

test('the signature matches WeChat’s example', () => {
  expect(pushSignature(['AAAAA', '1714036504', '1514711492'])).toBe(
    'f464b24fc39322e44b38aa78f5edd27bd1441696',
  );
});

test('WeChat’s example decrypts, and the stand-in seals it to the same bytes', () => {
  expect(decryptPush(SEALED, APP)).toBe(MESSAGE);
  expect(sealPush(MESSAGE, APP, Buffer.from('707722b803182950'))).toBe(SEALED);
});

test('a message survives every length of padding', () => {
  for (let length = 0; length < 32; length++) {
    const message = `课😀${'x'.repeat(length)}`;
    expect(decryptPush(sealPush(message, APP), APP)).toBe(message);
  }
});

test.each(['', '不是 base64', SEALED.slice(0, 40), SEALED.slice(0, 64)])(
  'the broken ciphertext %j gives nothing',
  (sealed) => {
    expect(decryptPush(sealed, APP)).toBeUndefined();
  },
);
