export type PostalAddress = Record<'province' | 'city' | 'district' | 'street', string>;

const MUNICIPALITY = /^(?:北京|天津|上海|重庆)市/;
// 校区, 小区 and the like end in 区 without being districts.
const PARTS =
  /^(.{2,7}?(?:省|自治区))?\s*(.{2,9}?(?:市|自治州|地区|盟))?\s*(.{1,7}?(?:(?<![校小社园])区|县|市|旗))?\s*(.*)$/su;

/** A first guess at the parts of an address written on one line, for a form to start from. */
export function splitAddress(line: string): PostalAddress {
  const [, province = '', city = '', district = '', street = ''] = PARTS.exec(line.trim()) ?? [];
  return { province: province || (MUNICIPALITY.exec(city)?.[0] ?? ''), city, district, street };
}
