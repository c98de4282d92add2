export { demoQrCode } from './demo';
export { drawQrCode } from './draw-qr-code';
export { linkTo } from './links';
export { makeShareQrCode, type QrCode, type QrCodeRequest } from './qr-codes';
export { drawOwnCode } from './own-codes';
