import { z } from '@shared/platform';

interface PaperSize {
  label: string;
  widthMm: number;
  /** A roll is as long as what is printed on it. */
  heightMm: number | null;
  marginMm: number;
}

export const Paper = z.enum(['A4', 'A5', 'roll80', 'roll58']);
export type Paper = z.infer<typeof Paper>;

export const papers: Record<Paper, PaperSize> = {
  A4: { label: 'A4', widthMm: 210, heightMm: 297, marginMm: 16 },
  A5: { label: 'A5', widthMm: 148, heightMm: 210, marginMm: 10 },
  roll80: { label: '80 毫米小票', widthMm: 80, heightMm: null, marginMm: 4 },
  // Such printers reach only the middle 48 mm.
  roll58: { label: '58 毫米小票', widthMm: 58, heightMm: null, marginMm: 5 },
};

export const DocumentKind = z.enum([
  'receipt',
  'refundSlip',
  'statement',
  'moveIn',
  'dayClose',
  'testPage',
  'recoveryCode',
  'courseTable',
  'week',
  'register',
  'card',
  'seatChart',
  'deliveryNote',
  'examMaterials',
  'mailingSheet',
  'candidateList',
  'admissionTicket',
  'certificate',
]);
export type DocumentKind = z.infer<typeof DocumentKind>;

export const PrintPreference = z.object({
  paper: Paper,
  /** The system's name for the printer; null leaves the choice to its dialog. */
  printer: z.string().nullable(),
  skipDialog: z.boolean(),
});
export type PrintPreference = z.infer<typeof PrintPreference>;

/** A finished page: static HTML whose `@page` rule states the same size. */
export const PrintJob = z.object({
  title: z.string().min(1).max(100),
  html: z.string(),
  widthMm: z.number().positive(),
  heightMm: z.number().positive(),
});
export type PrintJob = z.infer<typeof PrintJob>;
