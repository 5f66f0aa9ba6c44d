import { ENQUIRY_PATH, type ResultOf } from '@shared/platform';
import type { enquiryForm } from '@shared/family';
import { callsBehind } from '@phone';

export type Offer = ResultOf<typeof enquiryForm.form>;
export type Lesson = Offer['lessons'][number];

export const { useRead, useSend } = callsBehind<typeof enquiryForm>({ path: ENQUIRY_PATH });
