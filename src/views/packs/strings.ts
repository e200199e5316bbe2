const en = {
  title: "Models",
  lead: "Kalbur scores each language with its built-in model, or with a pack that you made with kalbur train.",
  shipped: "Built-in model",
  choose: "Choose a pack’s folder…",
  restore: "Use the built-in model",
  checking: "Checking the pack…",
  refused: "The pack was refused, and the earlier model stays.",
}

const tr: typeof en = {
  title: "Modeller",
  lead: "Kalbur her dili yerleşik modeliyle ya da kalbur train ile hazırladığınız bir paketle puanlar.",
  shipped: "Yerleşik model",
  choose: "Paket klasörünü seç…",
  restore: "Yerleşik modeli kullan",
  checking: "Paket denetleniyor…",
  refused: "Paket reddedildi, önceki model kullanılmaya devam ediyor.",
}

const ar: typeof en = {
  title: "النماذج",
  lead: "يقيّم Kalbur كل لغة بنموذجه المدمج، أو بحزمة أنشأتها بالأمر kalbur train.",
  shipped: "النموذج المدمج",
  choose: "اختر مجلد الحزمة…",
  restore: "استخدم النموذج المدمج",
  checking: "جارٍ فحص الحزمة…",
  refused: "رُفضت الحزمة، ويبقى النموذج السابق.",
}

export const STRINGS = { en, tr, ar }
