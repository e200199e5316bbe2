const en = {
  welcomeTitle: "See which posts are worth checking",
  welcomeLead:
    "Kalbur reads Turkish, Arabic and English posts as you scroll X, and marks those that deserve a fact-checker’s time.",
  privateTitle: "Your reading stays on your device",
  privateText:
    "The model runs inside your browser. Kalbur needs no account and never reads your messages. Flagged posts stay on this device for seven days, and nothing is sent unless you join a labelling team.",
  verdictTitle: "A suggestion, never a verdict",
  verdictText: "A badge does not mean “false”. It depends on the words alone, not on who wrote them.",
  deskTitle: "One desk for all your tabs",
  deskText:
    "The side panel ranks what was flagged, groups copies, and shows what was already fact-checked. Open it from Kalbur’s toolbar button, or with Alt+Shift+K.",
  pinTitle: "Keep it at hand",
  pinText: "Pin Kalbur to the toolbar to switch it off or change its sensitivity.",
  demoTitle: "Demo timeline",
  demoNote: "Invented posts, scored just now by the real model.",
  tryLabel: "Try your own text",
  tryPlaceholder: "Write or paste a post in Turkish, Arabic or English",
  "no-words": "No score: there are no words.",
  "too-short": "No score: one word is too little.",
  "too-long": "No score: the text is too long.",
  "model-fault": "No score: the model failed on this text.",
  "unsupported-language": "No score: this does not look like Turkish, Arabic or English.",
}

const tr: typeof en = {
  welcomeTitle: "Hangi gönderiler teyit etmeye değer, görün",
  welcomeLead:
    "Kalbur, siz X’te gezinirken Türkçe, Arapça ve İngilizce gönderileri okur ve bir teyitçinin zaman ayırmasına değenleri işaretler.",
  privateTitle: "Okuduklarınız cihazınızda kalır",
  privateText:
    "Model tarayıcınızda çalışır. Kalbur hesap istemez, mesajlarınızı asla okumaz. İşaretlenen gönderiler bu cihazda yedi gün kalır; bir etiketleme ekibine katılmadıkça hiçbir şey gönderilmez.",
  verdictTitle: "Hüküm değil, öneri",
  verdictText: "Rozet “yanlış” demek değildir. Kimin yazdığına değil, yalnızca sözlere bakar.",
  deskTitle: "Tüm sekmeleriniz için tek masa",
  deskText:
    "Yan panel işaretlenenleri sıralar, kopyaları gruplar ve daha önce incelenenleri gösterir. Kalbur’un araç çubuğu düğmesinden ya da Alt+Shift+K ile açın.",
  pinTitle: "Elinizin altında olsun",
  pinText: "Kapatmak ya da duyarlılığını değiştirmek için Kalbur’u araç çubuğuna sabitleyin.",
  demoTitle: "Örnek akış",
  demoNote: "Kurgu gönderiler; gerçek model az önce puanladı.",
  tryLabel: "Kendi metninizi deneyin",
  tryPlaceholder: "Türkçe, Arapça ya da İngilizce bir gönderi yazın veya yapıştırın",
  "no-words": "Puan yok: metinde sözcük yok.",
  "too-short": "Puan yok: tek sözcük yeterli değil.",
  "too-long": "Puan yok: metin çok uzun.",
  "model-fault": "Puan yok: model bu metinde hata verdi.",
  "unsupported-language": "Puan yok: metin Türkçe, Arapça ya da İngilizceye benzemiyor.",
}

const ar: typeof en = {
  welcomeTitle: "اعرف أي المنشورات يستحق التحقق",
  welcomeLead:
    "يقرأ Kalbur المنشورات التركية والعربية والإنجليزية أثناء تصفحك X، ويميّز ما يستحق منها وقت مدقق المعلومات.",
  privateTitle: "ما تقرؤه يبقى على جهازك",
  privateText:
    "يعمل النموذج داخل متصفحك. لا يحتاج Kalbur إلى حساب ولا يقرأ رسائلك أبدًا. تبقى المنشورات المرصودة على هذا الجهاز سبعة أيام، ولا يُرسل شيء ما لم تنضم إلى فريق تصنيف.",
  verdictTitle: "اقتراح لا حُكم",
  verdictText: "الشارة لا تعني «خاطئ». وهي تعتمد على الكلمات وحدها، لا على من كتبها.",
  deskTitle: "مكتب واحد لكل علامات التبويب",
  deskText:
    "ترتّب اللوحة الجانبية ما رُصد، وتجمع النسخ، وتُظهر ما سبق تدقيقه. افتحها من زر Kalbur في شريط الأدوات أو بالمفاتيح Alt+Shift+K.",
  pinTitle: "أبقِه في متناول يدك",
  pinText: "ثبّت Kalbur في شريط الأدوات لإيقافه أو تغيير حساسيته.",
  demoTitle: "خط زمني تجريبي",
  demoNote: "منشورات متخيَّلة قيّمها النموذج الحقيقي للتو.",
  tryLabel: "جرّب نصًا من عندك",
  tryPlaceholder: "اكتب أو الصق منشورًا بالتركية أو العربية أو الإنجليزية",
  "no-words": "لا تقييم: لا توجد كلمات.",
  "too-short": "لا تقييم: كلمة واحدة لا تكفي.",
  "too-long": "لا تقييم: النص طويل جدًا.",
  "model-fault": "لا تقييم: تعطّل النموذج عند هذا النص.",
  "unsupported-language": "لا تقييم: لا يبدو النص تركيًا أو عربيًا أو إنجليزيًا.",
}

export const WELCOME_STRINGS = { en, tr, ar }
