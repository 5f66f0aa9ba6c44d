import { lookupCodes } from '@shared/platform';
import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';
import { NO_CAMPUS, SHARED } from '../cases';

export const platform: SweptArea = async () => async (campus) => {
  const { clerk, mark, teacher, usual } = campus;
  const upload = (file: File) => clerk.call(contract.files.upload, { file });
  const pdf = new File([`%PDF-1.4 ${mark}`], '合同.pdf');
  const attached = await upload(pdf);
  await clerk.call(contract.attachments.attach, { studentId: usual.studentId, paths: attached });
  const paths = [{ path: attached }, { path: await upload(pdf) }];
  const codes = [{ code: lookupCodes.staff }, { code: lookupCodes.campuses }];
  // Login names are unique across the chain, and `dataId` only leaves one record out.
  const taken = {
    fieldName: 'username',
    fieldVal: 'admin',
    tableName: 'sys_user',
    dataId: NO_CAMPUS,
  };

  return {
    organisation: { all: { duty: 'teacher' } },
    dictionaries: {
      all: SHARED,
      items: codes,
      searchItems: codes,
      itemTexts: [
        { code: lookupCodes.staff, key: teacher.id },
        { code: lookupCodes.campuses, key: usual.schoolId },
      ],
    },
    dictionaryItems: { all: { ...SHARED, dictId: NO_CAMPUS } },
    uniqueness: { all: taken },
    files: { view: paths, download: paths, previewPdf: paths },
    imports: { all: { jobId: 'mine' } },
  };
};
