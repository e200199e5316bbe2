import type { ColumnNames } from "../tables/columns"

const names = (list: string): string[] => list.split(", ")

export const CLAIM_COLUMNS = {
  text: names(
    "claim_text, claim_reviewed, text, claim, vclaim, verified_claim, statement, event, claims, " +
      "iddia, iddia_metni, metin, iddialar, الادعاء, ادعاء, نص_الادعاء, النص, نص, الادعاءات",
  ),
  id: names("id, claim_id, vclaim_id, event_id, event_no, claim_no, kimlik, iddia_no, المعرف, معرف"),
  title: names("title, headline, review_title, name, başlık, العنوان, عنوان"),
  lang: names("lang, language, language_code, dil, اللغة, لغة"),
  publisher: names(
    "publisher, publisher_name, fact_checker, organisation, organization, site, source, " +
      "yayıncı, yayımcı, kuruluş, kaynak, الناشر, ناشر, الجهة, المصدر",
  ),
  verdict: names(
    "verdict, textual_rating, rating, ruling, veracity, label, karar, sonuç, hüküm, değerlendirme, etiket, " +
      "الحكم, حكم, التصنيف, التقييم, النتيجة",
  ),
  date: names(
    "date, review_date, check_date, date_published, published, published_at, publication_date, claim_date, " +
      "tarih, yayın_tarihi, التاريخ, تاريخ, تاريخ_النشر",
  ),
  url: names("url, review_url, fact_check_url, link, bağlantı, adres, الرابط, رابط"),
  medium: ["medium"],
  /** Row numbers, which may start again further down. Pandas and R write theirs under no heading. */
  rowLabel: ["no", "sıra_no", "الرقم", "رقم", "unnamed_0", ""],
} satisfies ColumnNames
