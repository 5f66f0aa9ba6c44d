import { enquiries as inbox, enquiryCodes, enquiryForm } from '@shared/family';
import type { SweptArea } from '../campus';

export const enquiries: SweptArea = () =>
  Promise.resolve(async ({ clerk, mark, nameOf, newPhone, addStudent, usual: { studentId } }) => {
    const referral = await clerk.call(enquiryCodes.add, { studentId });
    for (const { localUrl } of [referral, await clerk.call(enquiryCodes.add, { channel: mark })])
      await clerk.call(enquiryForm.send, {
        code: new URL(localUrl).hash.slice(1),
        name: nameOf('意向'),
        guardian: nameOf('家长'),
        phone: newPhone(),
        note: mark,
        consents: true,
      });
    const [latest] = (await clerk.call(inbox.list)).records;
    return {
      enquiryCodes: {
        all: { id: referral.id, studentId: (await addStudent()).id },
        add: { channel: '海报' },
        edit: { isOpen: false },
      },
      enquiries: { all: { id: latest!.id, isReplied: true } },
    };
  });
