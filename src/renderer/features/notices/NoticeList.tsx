export default function NoticeList(): null {
  return null;
}
