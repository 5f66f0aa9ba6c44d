import { feedbackLimits } from '@shared/family';

const QUALITY = 0.8;

/**
 * Draws the photo again, upright and smaller, so that only its pixels leave the phone and not where
 * it was taken. Undefined for what this browser cannot read as a picture.
 */
export async function shrink(photo: File): Promise<File | undefined> {
  const bitmap = await createImageBitmap(photo).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.min(1, feedbackLimits.pictureSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const pen = canvas.getContext('2d');
  if (!pen) return undefined;
  // JPEG would turn what is transparent black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', QUALITY));
  return jpeg ? new File([jpeg], 'photo.jpg', { type: jpeg.type }) : undefined;
}
