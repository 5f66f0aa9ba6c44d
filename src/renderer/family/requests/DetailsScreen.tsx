import type { ReactNode } from 'react';
import { useRead } from '../calls';
import type { ScreenProps } from '../screens';
import { Facts } from '../see/Facts';
import { Confirm } from './Ask';
import { AskScreen, Offer } from './AskScreen';
import {
  ChildSheet,
  ConsentSheet,
  ContactSheet,
  DropCollectorSheet,
  NewCollectorSheet,
  SEXES,
  type Details,
} from './detail-sheets';
import { SheetButton } from './Sheet';

function Particulars(details: Details): ReactNode {
  const { isOffered, name, sex, birthday, department, grade, grades, addressStart } = details;
  const facts = {
    姓名: name,
    性别: SEXES.find(({ value }) => value === String(sex))?.text,
    生日: birthday,
    就读学校: department,
    年级: grades.find(({ value }) => value === grade)?.text,
    家庭住址: addressStart,
  };
  return (
    <section className="card">
      <Facts of={Object.entries(facts).map(([label, value]) => [label, value ?? '未填'])} />
      {isOffered ? (
        <SheetButton sheet={<ChildSheet {...details} />}>更正资料</SheetButton>
      ) : (
        <small>更正资料请联系前台办理</small>
      )}
    </section>
  );
}

function Collectors({ guardians, collectors }: Details): ReactNode {
  return (
    <section className="card">
      <p>{guardians.join('、')}</p>
      {collectors.map((collector) => (
        <div key={collector} className="row">
          <p className="grow">{collector}</p>
          <SheetButton sheet={<DropCollectorSheet collector={collector} />}>去掉</SheetButton>
        </div>
      ))}
      <SheetButton sheet={<NewCollectorSheet />}>添加接送人</SheetButton>
    </section>
  );
}

function Consent(details: Details): ReactNode {
  const { consentGuardian, consentTime } = details;
  return consentGuardian ? (
    <Offer title="已同意" facts={[consentGuardian, consentTime?.slice(0, 10) ?? null]}>
      <SheetButton sheet={<Confirm wish={{ kind: 'withdrawConsent' }} noteLabel="原因" />}>
        撤回同意
      </SheetButton>
    </Offer>
  ) : (
    <Offer title="还没有同意" facts={['未满 14 岁的孩子须监护人同意']}>
      <SheetButton isMain sheet={<ConsentSheet {...details} />}>
        去同意
      </SheetButton>
    </Offer>
  );
}

export function DetailsScreen({ child }: ScreenProps): ReactNode {
  return (
    <AskScreen
      title="资料与接送"
      child={child}
      kinds={['editDetails', 'editContact', 'editCollector', 'giveConsent']}
      reading={useRead('childDetails', { studentId: child.studentId })}
    >
      {(details) => (
        <>
          <Particulars {...details} />
          <h2>我的联系方式</h2>
          <Offer
            title={details.contact.name ?? details.contact.title}
            facts={[details.contact.title, details.contact.phone]}
          >
            <SheetButton sheet={<ContactSheet {...details.contact} />}>更正</SheetButton>
          </Offer>
          <h2>可以接孩子的人</h2>
          <Collectors {...details} />
          <h2>学校保存和使用孩子的信息</h2>
          <Consent {...details} />
        </>
      )}
    </AskScreen>
  );
}
