import { callApi } from '@app/lib/api';
import { ApiError } from '@app/lib/api-error';
import { imageUrl } from '@app/lib/urls';
import type { Photo } from '@app/ui/photo-tiles';
import type { CallResult } from '@contract/index';

export type UploadLimits = CallResult<'POST /api/Res/GetConfig'>;

const MEGABYTE = 1024 * 1024;

/** Too large an image is refused here, before it costs any traffic. */
function assertWithin({ maxImageBytes }: UploadLimits, bytes: ArrayBuffer): void {
  if (bytes.byteLength > maxImageBytes) {
    throw new ApiError(413, `图片不能超过 ${maxImageBytes / MEGABYTE} MB`);
  }
}

/** Gives the file's id. */
export async function uploadImage(bytes: ArrayBuffer, limits: UploadLimits): Promise<string> {
  assertWithin(limits, bytes);
  const file = await callApi(
    'POST /api/consumer-uc/upload/CreateInsideAsync',
    { bytes },
    { hint: true },
  );
  return file.id;
}

export async function uploadPrivateImage(bytes: ArrayBuffer, limits: UploadLimits): Promise<Photo> {
  assertWithin(limits, bytes);
  return callApi('POST /api/consumer-uc/upload/CreatePrivateAsync', { bytes }, { hint: true });
}

export async function uploadPublicPhoto(bytes: ArrayBuffer, limits: UploadLimits): Promise<Photo> {
  const id = await uploadImage(bytes, limits);
  return { id, url: imageUrl(id) };
}
