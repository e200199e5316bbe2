// Invented posts, none of them about a real event.
export const CLAIMS = {
  tr: "Bakanlık verilerine göre işsiz sayısı bir yılda 2 milyon arttı, 40 bin fabrika kapandı ve enflasyon yüzde 120’yi geçti.",
  ar: "وزارة الداخلية تعلن مقتل 45 شخصا واعتقال 900 متظاهر خلال الاحتجاجات في العاصمة أمس",
  en: "The government has cut the health budget by 40% since 2019, and 12,000 people died waiting for treatment last year.",
}

export const CHATTER = {
  tr: "Günaydın herkese, bugün hava çok güzel, biraz yürüyüşe çıkacağım",
  ar: "مساء الخير يا جماعة، اشتقت لكم كثيرا",
  en: "Happy birthday to my lovely sister, have a wonderful day!",
}

export const GERMAN_CLAIM =
  "Die Regierung hat den Gesundheitsetat seit 2019 um 40 Prozent gekürzt, und tausende Menschen warten."
