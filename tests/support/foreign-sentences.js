// Model-labelled sentences in each language of the multilingual model. None is a training row.

export const kinds = [
  ['praise', 'positive'],
  ['blame', 'negative'],
  ['negated praise', 'negative'],
  ['negated blame', 'positive neutral'],
  ['praise after "but"', 'positive'],
  ['blame after "but"', 'negative'],
  ['plain facts', 'neutral'],
];

/** For each language, a line for each of `kinds`, with a bar between its sentences. */
const texts = {
  en: `The guide told wonderful stories.|These shoes are so comfortable.
    The driver was rude to my mother.|The zip broke on the second day.
    The soup was not tasty.|This chair isn't comfortable at all.
    The exam was not difficult.|We had no problems with the car.
    The flat is old, but the view is wonderful.|It was expensive, but the concert was excellent.
    The garden is pretty, but the bathroom was dirty.|The camera is good, but the sound is awful.
    The bus stops in front of the school.|The table is two metres long.|My brother works at a bank.`,
  es: `El guía contó historias maravillosas.|Estos zapatos son comodísimos.
    El conductor fue grosero con mi madre.|La cremallera se rompió al segundo día.
    La sopa no estaba rica.|Esta silla no es nada cómoda.
    El examen no fue difícil.|No tuvimos problemas con el coche.
    El piso es viejo, pero la vista es maravillosa.|Fue caro, pero el concierto estuvo excelente.
    El jardín es bonito, pero el baño estaba sucio.|La cámara es buena, pero el sonido es horrible.
    El autobús para delante de la escuela.|La mesa mide dos metros.|Mi hermano trabaja en un banco.`,
  fr: `Le guide a raconté des histoires merveilleuses.|Ces chaussures sont si confortables.
    Le chauffeur a été impoli avec ma mère.|La fermeture s'est cassée le deuxième jour.
    La soupe n'était pas bonne.|Cette chaise n'est pas du tout confortable.
    L'examen n'était pas difficile.|Nous n'avons eu aucun problème avec la voiture.
    L'appartement est vieux, mais la vue est magnifique.|C'était cher, mais le concert était excellent.
    Le jardin est joli, mais la salle de bain était sale.|La caméra est bonne, mais le son est affreux.
    Le bus s'arrête devant l'école.|La table fait deux mètres de long.|Mon frère travaille dans une banque.`,
  de: `Der Reiseleiter erzählte wunderbare Geschichten.|Diese Schuhe sind so bequem.
    Der Fahrer war unhöflich zu meiner Mutter.|Der Reißverschluss ging am zweiten Tag kaputt.
    Die Suppe schmeckt nicht.|Dieser Stuhl ist überhaupt nicht bequem.
    Die Prüfung war nicht schwierig.|Wir hatten keine Probleme mit dem Auto.
    Die Wohnung ist alt, aber die Aussicht ist wunderbar.|Es war teuer, aber das Konzert war ausgezeichnet.
    Der Garten ist hübsch, aber das Bad war schmutzig.|Die Kamera ist gut, aber der Ton ist furchtbar.
    Der Bus hält vor der Schule.|Der Tisch ist zwei Meter lang.|Mein Bruder arbeitet bei einer Bank.`,
  it: `La guida ha raccontato storie meravigliose.|Queste scarpe sono comodissime.
    L'autista è stato scortese con mia madre.|La cerniera si è rotta il secondo giorno.
    La zuppa non era buona.|Questa sedia non è per niente comoda.
    L'esame non era difficile.|Non abbiamo avuto problemi con la macchina.
    L'appartamento è vecchio, ma la vista è meravigliosa.|Era caro, ma il concerto è stato eccellente.
    Il giardino è carino, ma il bagno era sporco.|La fotocamera è buona, ma l'audio è orribile.
    L'autobus ferma davanti alla scuola.|Il tavolo è lungo due metri.|Mio fratello lavora in banca.`,
  pt: `O guia contou histórias maravilhosas.|Estes sapatos são tão confortáveis.
    O motorista foi grosseiro com a minha mãe.|O zíper quebrou no segundo dia.
    A sopa não estava gostosa.|Esta cadeira não é nada confortável.
    A prova não foi difícil.|Não tivemos problemas com o carro.
    O apartamento é velho, mas a vista é maravilhosa.|Foi caro, mas o concerto foi excelente.
    O jardim é bonito, mas o banheiro estava sujo.|A câmera é boa, mas o som é horrível.
    O ônibus para em frente à escola.|A mesa tem dois metros.|Meu irmão trabalha no banco.`,
  nl: `De gids vertelde prachtige verhalen.|Deze schoenen zitten zo lekker.
    De chauffeur was onbeschoft tegen mijn moeder.|De rits ging op de tweede dag kapot.
    De soep was niet lekker.|Deze stoel is helemaal niet comfortabel.
    Het examen was niet moeilijk.|We hadden geen problemen met de auto.
    De flat is oud, maar het uitzicht is prachtig.|Het was duur, maar het concert was uitstekend.
    De tuin is mooi, maar de badkamer was vies.|De camera is goed, maar het geluid is vreselijk.
    De bus stopt voor de school.|De tafel is twee meter lang.|Mijn broer werkt bij een bank.`,
  ru: `Гид рассказывал замечательные истории.|Эти туфли такие удобные.
    Водитель нагрубил моей маме.|Молния сломалась на второй день.
    Суп был не вкусный.|Этот стул совсем не удобный.
    Экзамен был не сложный.|С машиной проблем не было.
    Квартира старая, но вид чудесный.|Было дорого, но концерт был отличный.
    Сад красивый, но ванная была грязная.|Камера хорошая, но звук ужасный.
    Автобус останавливается перед школой.|Длина стола два метра.|Мой брат работает в банке.`,
  tr: `Rehber harika hikayeler anlattı.|Bu ayakkabılar çok rahat.
    Şoför anneme kaba davrandı.|Fermuar ikinci gün bozuldu.
    Çorba lezzetli değildi.|Bu sandalye hiç rahat değil.
    Sınav zor değildi.|Arabayla ilgili bir sorun olmadı.
    Daire eski ama manzara muhteşem.|Pahalıydı ama konser mükemmeldi.
    Bahçe güzel ama banyo kirliydi.|Kamera iyi ama ses berbat.
    Otobüs okulun önünde duruyor.|Masa iki metre uzunluğunda.|Kardeşim bir bankada çalışıyor.`,
  ar: `روى المرشد قصصا رائعة.|هذه الأحذية مريحة جدا.
    كان السائق وقحا مع أمي.|انكسر السحاب في اليوم الثاني.
    لم يكن الحساء لذيذا.|هذا الكرسي ليس مريحا أبدا.
    لم يكن الامتحان صعبا.|لم نواجه مشاكل مع السيارة.
    الشقة قديمة لكن المنظر رائع.|كان غاليا ولكن الحفل كان ممتازا.
    الحديقة جميلة لكن الحمام كان قذرا.|الكاميرا جيدة لكن الصوت فظيع.
    تقف الحافلة أمام المدرسة.|طول الطاولة متران.|يعمل أخي في بنك.`,
  hi: `गाइड ने शानदार कहानियां सुनाईं।|ये जूते बहुत आरामदायक हैं।
    ड्राइवर ने मेरी मां से बदतमीज़ी की।|ज़िप दूसरे ही दिन टूट गई।
    सूप स्वादिष्ट नहीं था।|यह कुर्सी बिल्कुल आरामदायक नहीं है।
    परीक्षा कठिन नहीं थी।|गाड़ी में हमें कोई परेशानी नहीं हुई।
    फ्लैट पुराना है लेकिन नज़ारा शानदार है।|महंगा था लेकिन कार्यक्रम बेहतरीन था।
    बगीचा सुंदर है लेकिन बाथरूम गंदा था।|कैमरा अच्छा है लेकिन आवाज़ बेकार है।
    बस स्कूल के सामने रुकती है।|मेज़ दो मीटर लंबी है।|मेरा भाई बैंक में काम करता है।`,
  id: `Pemandunya membawakan cerita yang menakjubkan.|Sepatu ini nyaman sekali.
    Sopirnya kasar kepada ibu saya.|Ritsletingnya rusak di hari kedua.
    Supnya tidak enak.|Kursi ini sama sekali tidak nyaman.
    Ujiannya tidak sulit.|Kami tidak mengalami masalah dengan mobilnya.
    Apartemennya tua, tetapi pemandangannya indah.|Memang mahal, tapi konsernya bagus sekali.
    Tamannya cantik, tetapi kamar mandinya kotor.|Kameranya bagus, tapi suaranya jelek.
    Bus berhenti di depan sekolah.|Panjang meja itu dua meter.|Adik saya bekerja di bank.`,
  ja: `ガイドさんの話が素晴らしかった。|この靴はとても快適です。
    運転手が母に失礼な態度をとった。|ファスナーが二日目に壊れた。
    スープはおいしくなかった。|この椅子は全然快適ではない。
    試験は難しくなかった。|車には問題がありませんでした。
    アパートは古いですが、眺めは素晴らしいです。|高かったけど、コンサートは最高でした。
    庭はきれいですが、浴室が汚かったです。|カメラは良いが、音がひどい。
    バスは学校の前に止まります。|テーブルの長さは二メートルです。|兄は銀行で働いています。`,
  ko: `가이드가 멋진 이야기를 들려줬어요.|이 신발은 정말 편해요.
    기사가 어머니께 무례했어요.|지퍼가 이틀 만에 고장 났어요.
    수프가 맛있지 않았어요.|이 의자는 전혀 편하지 않아요.
    시험은 어렵지 않았어요.|차에는 문제가 없었습니다.
    아파트는 낡았지만 전망이 훌륭해요.|비쌌어요. 하지만 공연은 최고였어요.
    정원은 예쁘지만 욕실이 더러웠어요.|카메라는 좋은데 소리가 끔찍해요.
    버스는 학교 앞에 섭니다.|탁자 길이는 이 미터입니다.|형은 은행에서 일합니다.`,
  zh: `导游讲的故事很精彩。|这双鞋穿着真舒服。
    司机对我妈妈很粗鲁。|拉链第二天就坏了。
    这个汤不好喝。|这把椅子一点都不舒服。
    考试并不难。|车子没有出现问题。
    公寓很旧，但是风景很美。|票很贵，但音乐会非常精彩。
    花园很漂亮，但是浴室很脏。|相机不错，但音质很糟糕。
    公交车停在学校前面。|这张桌子长两米。|我哥哥在银行工作。`,
};

/** For each language, its sentences with their kind and the labels that pass. */
export const sentences = Object.fromEntries(
  Object.entries(texts).map(([language, lines]) => [
    language,
    lines.split(/\n\s*/).flatMap((line, i) => {
      const [kind, labels] = kinds[i];
      return line.split('|').map((text) => ({ text, kind, labels: labels.split(' ') }));
    }),
  ]),
);
