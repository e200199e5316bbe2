const BRIDGE = "Köprü geçiş ücreti bu yıl iki katına çıktı"
const inMarch = (id, text, more) => ({ id, text, lang: "tr", date: "2019-03-04", ...more })

export const POSTS = [
  inMarch("1", BRIDGE, { handle: "ayse_ornek" }),
  { id: "2", text: BRIDGE, lang: "TR", date: "2019-05-01 23:30" },
  inMarch("3", `@biri ${BRIDGE} ya!!! https://t.co/abc`),
  inMarch("4", "Sürücüler yeni köprü geçiş ücreti tarifesinden şikâyetçi"),
  inMarch("5", "Köprü ücreti hakkında bakanlıktan henüz açıklama gelmedi"),
  inMarch("6", "Eski taş köprü restorasyonun ardından yayalara yeniden açıldı, mahalleli memnun"),
  inMarch("7", "sınır kapısı dün sabah erkenden kapandı"),
  inMarch("8", "sinir kapisi önünde uzun kuyruklar oluştu"),
  inMarch("9", "zzgizli", { handle: "silinecek" }),
  { id: "10", text: "اعلنت الحكومه ارتفاع الاسعار", lang: "ar", date: "2019-05-09" },
  { id: "11", text: "The council has not published the budget for next year" },
]

export const CLAIMS = [
  { id: "bridge", text: "KÖPRÜ GEÇİŞ ÜCRETİ İKİ KATINA ÇIKTI", publisher: "Örnek Doğrulama" },
  { id: "bridge-again", text: "köprü geçiş ücreti iki katına çıktı mı" },
  { id: "unmatched", text: "zürafalar uçamaz" },
  { id: "wordless", text: "?! https://t.co/x" },
  { id: "letters", text: "IĞDIR SINIR" },
  { id: "arabic", text: "أَعلَنَت الحكومـــة" },
  { id: "syntax", text: 'words:"budget NOT -council (a OR \\ * ~2' },
]

export const SELECTED = [
  "bridge 1",
  "bridge 4",
  "bridge 5",
  "bridge-again 6",
  "letters 7",
  "letters 8",
  "arabic 10",
  "syntax 11",
]
