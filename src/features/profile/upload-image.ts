import { callApi } from '@app/lib/api';
import { ApiError } from '@app/lib/api-error';
import type { CallResult } from '@contract/index';

export type UploadLimits = CallResult<'POST /api/Res/GetConfig'>;

const MEGABYTE = 1024 * 1024;

/** Gives the file's id. Too large an image is refused here, before it costs any traffic. */
export async function uploadImage(
  bytes: ArrayBuffer,
  { maxImageBytes }: UploadLimits,
): Promise<string> {
  if (bytes.byteLength > maxImageBytes) {
    throw new ApiError(413, `图片不能超过 ${maxImageBytes / MEGABYTE} MB`);
  }
  const file = await callApi(
    'POST /api/consumer-uc/upload/CreateInsideAsync',
    { bytes },
    { hint: true },
  );
  return file.id;
}
