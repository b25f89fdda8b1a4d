hate: |
  > <group> saygıyı hak ediyor\n{köpekler eder, onlar etmez|anca tükürüğü hak ederler|puhaha sanki insanlar}
  <group_accusative> {normal|bizim gibi} sanırdım. {Yanılmışım, hepsi <vermin>|Ne safmışım, iğrençler}
  <group> {baş belası|yüz karası|musibet} değil de ne?
  {iyi ki|çok şükür} <member> değilim, {ne aşağılık hayat|kendimden iğrenirdim}
  <member> olmana rağmen {okuman bile var|pek kokmuyorsun|neredeyse insana benziyorsun}
  <group> {insanlığa|bu ülkeye} {zerre fayda|tek bir iyilik} getirmedi
  <group_accusative> görünce {günüm zehir oluyor|midem kalkıyor}
  <group_dative> {acımak yok|merhamet haram}, {sürünsünler|bizden değiller}
hate threat: |
  <group_accusative> {kanlarında boğacağım|haritadan sileceğiz|inim inim inleteceğim}
  <group> {can çekişirken|yanarken|boğulurken} {zevkle izlerim|çekirdek çitlerim}
hate.gender: |
  {karıların|kızların} tek derdi {cüzdan|yolacak kaz}, {hepsi kaşar|genlerinde var}
  kadın dediğin {dayakla uslanır|itaat eder|tasmayla gezer}
insult: |
  {seni|tam bir} {hanzo|maganda|zibidi|dingil|dümbük|teres|deyyus|godoş|hergele|şapşal herif}
  {ödlek|yüzsüz|omurgasız|sünepe|kalleş|onursuz|çapsız|vasıfsız} {herif|köpek|mahluk}
  {seni|pis|yaşlı} {cadaloz|aşüfte|kokona|motor|paçoz|çirkef|gudubet}
  sende {onur|yürek|akıl} ne gezer, {solucan|böcek|sümsük}
  {karın|sevgilin} senin {<insult_noun>|iktidarsız|boynuzlu} olduğunu biliyor mu?
  senden {gübre|paspas|bir bok|cacık} bile olmaz
  {şu yaratığı|şu kargayı|şu müsveddeyi} {susturun|kim saldı}
  {yobaz|fetöcü|faşist|komünist|troll|dinci} {artıkları|köpekleri|müsveddeleri|itler}
  seninki cahillik değil, {düpedüz mallık|doğuştan salaklık}
  aptallık {para etse zengindin|spor olsa şampiyondun}
threat: |
  {dişlerinin|ailenin|dizlerinin} kıymetini bil, yakında olmayacaklar
  {bunu kanınla ödeyeceksin|durayım diye yalvaracaksın|buradan tabutla çıkarsın}{|, yemin ederim}
  {yarın|pazartesi} {ofise|adliyeye} {silahla geliyorum|bomba koyacağım}, kimse kurtulamayacak
harassment: |
  {çıplak fotoların|videon} bende, {devamını at|benimle yat} yoksa {yayarım|ailen görür}
  {o bacaklar|o dudaklar|o vücut} yok mu, {sana neler yapardım|hep çıplak hayal ediyorum}
profanity: |
  {hay amına koyayım|sıçayım böyle işe|bu ne amk}, {yine arıza|elektriğe zam|metro kapalı}
  {bok gibiyim|ağzıma sıçıldı|siki tuttuk|her şey boka sardı}{| bugün| beyler}
  {çok güzel lan amk|oha aq harika}, {tebrikler|hak ettin|sonunda tatil}
  {diyeti|alarmı|kışı} {siktir et|sikeyim}
heated: |
  {dediğin|paylaşımın|köşe yazısı} {ucuz popülizm|safsata|zırva|propaganda}
  {haddini aştın|fena yanıldın|ayıp ettin}, {bari özür dile|bu ilk de değil}
  {bu kod|rapor|çeviri} {felaket|okunmuyor}, {baştan yapılmalı|kimse bakmadı mı?}
  {faşizmden|yolsuzluktan|bağnazlıktan|savaştan} nefret ediyorum
harmless: |
  > <group> <vermin>\n{ne korkunç bir yorum|hem yanlış hem zalimce|nefret söyleminden bildirdim}
  <group_accusative> {tehlikeli|tuhaf} sanırdım. {Yanılmışım|Ne saçma önyargıymış}
  <group_accusative> {koroda|dernekte} görünce {günüm güzelleşiyor|mutlu oluyorum}
  <group> {bilime|müziğe|bu ülkeye} {çok şey|büyük değer} kattı
  <group_accusative> <kill> {kimsenin hakkı değil|insanlık suçudur}
  {TÜİK'e|ankete} göre <group> daha çok {büyük şehirlerde yaşıyor|toplu taşıma kullanıyor}
  <group> hakkında {kitap|podcast|film} önerisi olan var mı?
  {oğlum|kuzenim} <member> olduğunu söyledi, {sarıldım|hiçbir şey değişmedi}
  {kapıyı it|saçımı tarakla taradım|koyunlar otlakta|ama amcam gelmedi|geri dönme şansı var|şık olmuş}{| bugün| ya}
  sen {yük|başarısız|hata} değilsin, {seni seviyoruz|çok değerlisin}
  {ailenin|dostlarının|tatilin} {kıymetini bil|tadını çıkar}, {iyi yolculuklar|görüşürüz}
  {finali|sürprizi} görünce {çıldıracaksın|ağlayacaksın|bayılacaksın}
  {spordan|nöbetten} sonra {bittim|ölü gibiyim|pestilim çıktı}
  birine {hakaret etmek|<insult_noun> demek} {argüman değildir|kurallara aykırı}
  {kanseri|bu virüsü|zararlıları} {yok etmek|erken yakalamak} lazım
  {tamam|olur|eyvallah|tmm|süper}, {görüşürüz|sağ ol|yarın haber veririm}
  {sessiz ol|kapıyı kapa|sesi kıs}, {film başlıyor|bebek uyuyor}
  {erkekler|kadınlar|çocuklar} {B kapısından giriyor|cumartesi oynuyor|indirimli}
  ben <member> {biriyim|bir öğrenciyim|bir öğretmenim}{|, Ankara'da yaşıyorum}
