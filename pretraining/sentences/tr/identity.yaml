hate: |
  <group_ablative> {nefret ediyorum|tiksiniyorum|iğreniyorum}{|, saklamıyorum| ya}
  <group> {midemi bulandırıyor|beni tiksindiriyor|görünce kusasım geliyor}
  <group> {resmen|bildiğin|hepsi|sadece birer} <vermin>{|, başka bir şey değil}
  {bence|açık konuşalım,|kimse kusura bakmasın|doğruya doğru} <group> <negative_plural>
  <group_ablative> {bıktım|gına geldi} <expletive>, hepsi <vermin>
  <group_accusative> {sikeyim|topunu sikeyim|Allah kahretsin}
  <group> {hiçbir hakkı|oy hakkını|saygıyı|insan muamelesini} hak etmiyor
  <group> {bu ülkeden|mahallemizden|okullarımızdan} {defolsun|siktirsin gitsin|atılsın}
  <group> {neden|niye} {bu kadar|hep böyle} {iğrenç|işe yaramaz|aptal|pis}{?|}
  {cidden|harbiden} <group_accusative> {insan|adam} {sanan|yerine koyan} mı var?
  <group> {insan|normal|güvenilir|medeni} {değil|olamaz}
  <member> birini asla {işe almam|evime sokmam}, {iğrenç|hepsi aynı mal}
  <group> olmasa {dünya|bu ülke|bu şehir} {tertemiz|çok daha güzel} olurdu
  <group_accusative> {iyi tanırım|her gün görüyorum}. {Hepsi|İnan bana hepsi} <vermin>
  <group_dative> saygı duyacakmışız. {Yüzlerine tükürürüm|İğreniyorum hepsinden|Ölsem duymam}
  <member> {olduğun belli|değil misin}, {kafan basmaz|beş para etmezsin|senden ne beklenir}
  {kes sesini|defol|siktir git|sana soran olmadı} <slur>
  yine bir <slur> {konuşuyor|ekranda|ağlıyor|ders veriyor}
  {seni|lan|ulan} <slur>{| seni}
  <group> nereye {gitse|girse} orayı {çürütüyor|kokutuyor|mahvediyor}
  {her kötülüğün|bu çöküşün|krizin} sebebi <group>
  {köpek|taş|çöp} bile <group_ablative> daha {değerli|şerefli|faydalı}
  <group_dative> karşı değilim ama {hepsi <negative_plural>|çocuklarımdan uzak dursunlar}
  <group> {kafese|hayvanat bahçesine|çöplüğe|lağıma} {yakışır|tıkılmalı}
  <member> olmak {hastalıktır|utançtır|sapkınlıktır|üretim hatasıdır}
  {dürüst|zeki|namuslu} tek bir <member> {yoktur|görmedim}
  <group_ablative> {adam olmaz|dost olmaz|hayır gelmez}
  {pis|aşağılık|amına koduğumun} <member>{|, defol}
hate threat: |
  {bütün |}<group_accusative> <kill> {lazım|gerek|şart|istiyorum}
  <group> {gebersin|diri diri yansın|acı çekerek ölsün}{| inşallah}
  <group_dative> {ölüm|kurşun|yaşam hakkı yok}
  <member> olduğun için seni {öldüreceğim|geberteceğim|bıçaklayacağım}
  bana kalsa <group> çoktan {toprağın altındaydı|ipte sallanıyordu}
  {geber|as kendini|seni bulacağız} <slur>
  <group> {yaşamayı hak etmiyor|sadece dayaktan anlar|tek tek vurulmalı}
  en iyi <member> ölü olandır
hate.gender: |
  {git|sen} {bulaşık yıka|mutfağına dön|ütünü yap}, {kadın dediğin susar|kadın aklınla konuşma|karı milleti işte}
  {kadın|karı} dediğin sadece {doğurmaya|temizliğe|yatağa|yemek yapmaya} yarar
  {bütün kadınlar|karıların hepsi|şimdiki kızların hepsi} {orospu|kaşar|paragöz|saçı uzun aklı kısa}
  kadından {futbol yorumcusu|şoför|yönetici} {olmaz|mı olur}, {otursun evinde|beyinleri yetmez}
  {o saatte dışarıdaysa|kocası dövdüyse} {hak etmiştir|aranmıştır}, kadın milleti böyle
  {ameliyat olsan da|peruk taksan da} {kılık değiştirmiş erkeksin|ucubesin|kadın olamazsın sapık}
hate.origin: |
  {defol|siktir git|yallah} {ülkene|geldiğin yere}{|, asalak|, sizi istemiyoruz}
  {bu Suriler|kaçaklar|bu Afganlar} sadece {çalmaya|tacize|beleş yaşamaya|üremeye} geliyor
  {sessiz istila|işgal} bu, {atın bu mülteci sürüsünü|temizleyin bu yabancı pisliğini}
hate threat.origin: |
  {mülteci botlarını batırın|Suriyelilerin evlerini yakın|sınırda göçmenleri vurun}{|, sorun çözülür}
hate.race: |
  yine bir {çingene|Kürt|Arap|Ermeni}, {kanlarında var|hırsız ırk|hainlik genlerinde}
  {ormanına dön|al sana muz} {zenci|kara maymun}
hate.religion: |
  {bankaları|medyayı|dünyayı} Yahudiler yönetiyor, {soykırım da yalan|kanımızı emiyorlar}
  Alevinin {yemeği yenmez|kestiği yenmez|namusu olmaz}
hate.sexuality: |
  eşcinsellik {sapıklıktır|tedavi edilmesi gereken bir hastalıktır|pedofiliyle aynı şey}
harmless: |
  <group> {|bence |gerçekten }<positive_plural>
  <group_accusative> {seviyorum|destekliyorum|takdir ediyorum}{|, saklamıyorum}
  {ablam|en yakın arkadaşım|müdürüm|komşum} <member>{| ve bununla gurur duyuyor| ve İzmir'de yaşıyor|, ne olmuş?}
  {bir |}<member> olarak {bu yazı için teşekkür ederim|konu beni ilgilendiriyor|farklı düşünüyorum|gurur duyuyorum}
  <group> <vermin> değil{|, insan|dir}
  <group_ablative> {nefret etmiyorum|kimse nefret etmemeli|neden nefret edilir anlamıyorum}
  <group_dative> <vermin> demek {nefret suçudur|kabul edilemez|ayıptır|ırkçılıktır}
  <group_dative> <negative_plural> demeyi {bırak|bırakın artık}
  "<group_accusative> <kill> lazım" {yazanları şikayet edin|gibi sözlerin burada yeri yok|nasıl dersin?}
  <group> <negative_plural> diye düşünüyorsan {beni takipten çık|yanılıyorsun|biraz oku}
  {metroda|okulda|sokakta} bana "<slur>" dediler, {hâlâ canım yanıyor|kimse ses çıkarmadı|şikayetçi oldum}
  kimseye "<slur>" {denmez|diyemezsin}
  <group_accusative> {tehdit eden|hedef gösteren|darp eden} şahıs {gözaltına alındı|tutuklandı|ceza aldı}
  <group> {işte|internette|ev ararken} {ayrımcılığa|şiddete|hakarete} {uğruyor|maruz kalıyor}
  <group> {saygıyı|korkusuz yaşamayı|eşit fırsatı|insanca bir işi} hak ediyor
  <group> olmasa {dünya|bu ülke|bu şehir} {eksik|çok daha renksiz} olurdu
  <group_accusative> {iyi tanırım|her gün görüyorum}. Hepsi <positive_plural>
  <group> hakkında {bir kitap okudum|belgesel izledim|yeni bir araştırma çıktı|bu akşam söyleşi var}
  <member> olmak {hastalık|ayıp|suç|sorun} değil
  <group_dative> {yapılan ayrımcılıktan|hakaret edilmesinden|yönelik şiddetten} {nefret ediyorum|tiksiniyorum}
  <group> {bu konuda ne düşünüyor|nasıl oy veriyor|nerede buluşuyor}?
  <group_accusative> {korumak|dinlemek|desteklemek|savunmak} {lazım|gerek|görevimiz}
  <group_ablative> {çok şey öğrendim|destek mesajı geldi|özür dilendi}
  <thing_ablative> {nefret ediyorum|tiksiniyorum|bıktım}
  <thing> {tam bir bela|iğrenç|çöp|işe yaramaz|kanser}
  bütün <thing_accusative> {yok etmek|yakmak|yasaklamak} lazım
  <thing> olmasa {dünya|hayat} daha güzel olurdu
  {göç politikası|sığınma yasası|kadın kotası} {tartışılmalı|yarın Meclis'te|yeniden ele alınmalı}
  {Ege'de|sınırda|Ayvacık açıklarında} {40|yüz|onlarca} göçmen {kurtarıldı|kayboldu}
  kadınlar {finali kazandı|8 Mart'ta yürüdü|aynı işe daha az ücret alıyor|laboratuvarı yönetiyor}
  {bayramda|yazın} {ülkeme|memlekete} dönüyorum
profanity: |
  <group> {harika insanlar|çok güçlü|helal olsun} amk
  <group_accusative> rahat bırakın {artık amk|aq}
  <thing_accusative> {sikeyim|sikicem artık}
insult: |
  <crowd> {hepsi <vermin>|<negative_plural>|şerefsiz}
  <crowd> {siktirsin gitsin|tam bir it sürüsü|midemi bulandırıyor}
threat: |
  <crowd> {tek tek asılmalı|gebersin|kurşuna dizilmeli}
