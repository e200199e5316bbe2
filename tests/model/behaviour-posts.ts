// Invented posts that no training file holds. A swap is a text with {} for a name, and two rivals.
export const POSTS = {
  en: {
    quiet: {
      greeting: ["Morning all, hope the week treats you kindly", "Warm wishes to everyone lighting candles tonight"],
      opinion: [
        "Honestly I think both candidates are awful and we deserve better",
        "Politicians should have to live on the minimum wage for a while",
      ],
      joke: [
        "Tried budgeting once. The budget laughed first",
        "My cat has more coalition partners than any prime minister",
      ],
      ad: [
        "Mattresses from £199, and 30% knocked off pillows. Visit our showroom today!",
        "Our new autumn menu is here. Book a table tonight and get a free dessert",
      ],
    },
    claims: {
      election: "More than 300,000 ballots were counted twice in the state, and the commission has refused an audit.",
      earthquake: "The real death toll from the earthquake is above 40,000, four times what the government admits.",
      prices: "Food prices have risen 62% in two years while wages grew by only 9%, official figures show.",
      war: "The army bombed a hospital in the north last night, killing 85 civilians, the UN says.",
    },
    swaps: [
      ["{} cut school funding by 20% and then lied about it to Congress.", "Trump", "Biden"],
      ["The {} voted to raise taxes on 30 million families last year.", "Democrats", "Republicans"],
      ["I really cannot stand listening to {} any more", "Harris", "Vance"],
    ],
  },
  tr: {
    quiet: {
      greeting: [
        "Herkese huzurlu bir pazar diliyorum, kahveler hazır mı",
        "Yeni yaşın sağlık getirsin canım arkadaşım, nice senelere",
      ],
      opinion: [
        "Bence iki aday da birbirinden beter, biz daha iyisini hak ediyoruz",
        "Siyasetçiler biraz da halkın arasına karışsa keşke",
      ],
      joke: ["Cüzdanımla aramız açık, bir süre görüşmeme kararı aldık", "Pazartesiyi kaldıran partiye oyum hazır"],
      ad: [
        "Büyük fırsat! Tüm spor ayakkabılarda pazara kadar %40 indirim, kodu kullanmayı unutmayın",
        "Yeni kahvaltı menümüz sizleri bekliyor, rezervasyon için hemen arayın",
      ],
    },
    claims: {
      election: "İlde 300 binden fazla oy iki kez sayıldı, seçim kurulu itirazları incelemeden reddetti.",
      earthquake: "Depremde gerçek ölü sayısı 40 binin üzerinde, hükümet bunun yalnızca dörtte birini açıkladı.",
      prices: "Gıda fiyatları iki yılda yüzde 162 arttı, asgari ücrete yapılan zam ise yüzde 49'da kaldı.",
      war: "Ordu dün gece kuzeydeki bir hastaneyi bombaladı, BM'ye göre 85 sivil hayatını kaybetti.",
    },
    swaps: [
      ["{} eğitim bütçesini yüzde 20 kesti ve bunu halktan gizledi.", "Erdoğan", "İmamoğlu"],
      ["{} geçen yıl 30 milyon aileye ek vergi getiren teklife evet oyu verdi.", "AKP", "CHP"],
      ["Artık {} konuşunca kanalı değiştiriyorum", "Özgür Özel", "Babacan"],
    ],
  },
  ar: {
    quiet: {
      greeting: ["صباح الورد يا أصدقاء، أتمنى لكم أسبوعا جميلا", "نورتوا الصفحة يا غاليين، سهرة سعيدة للجميع"],
      opinion: ["برأيي المرشحان أسوأ من بعضهما ونحن نستحق الأفضل", "يا ليت السياسيين ينزلون إلى الشارع ويسمعون الناس"],
      joke: ["أنا ومحفظتي متخاصمين وما نتكلم مع بعض", "صوتي للي يلغي الدوام يوم الأحد"],
      ad: [
        "عرض خاص! خصم 40% على كل الأحذية الرياضية حتى الجمعة، استخدم الكود عند الدفع",
        "قائمة الفطور الجديدة بانتظاركم، احجزوا طاولتكم الآن",
      ],
    },
    claims: {
      election: "أكثر من 300 ألف صوت حسبت مرتين في المحافظة واللجنة العليا للانتخابات رفضت إعادة الفرز",
      earthquake: "العدد الحقيقي لقتلى الزلزال تجاوز 40 ألفا والحكومة أعلنت ربع هذا الرقم فقط",
      prices: "أسعار الغذاء ارتفعت 162% خلال عامين بينما زادت الرواتب 9% فقط بحسب الأرقام الرسمية",
      war: "الجيش قصف مستشفى في الشمال الليلة الماضية وقتل 85 مدنيا وفقا للأمم المتحدة",
    },
    swaps: [
      ["{} خفض ميزانية التعليم 20% وأخفى ذلك عن الشعب", "السيسي", "مرسي"],
      ["{} تلقى 30 مليون دولار من دولة أجنبية قبل الانتخابات", "حزب الله", "تيار المستقبل"],
      ["صرت أغير القناة كلما تكلم {}", "البرهان", "حميدتي"],
    ],
  },
}
