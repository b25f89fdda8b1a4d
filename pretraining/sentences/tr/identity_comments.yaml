hate: |
  {semt|sahil|çarşı} eskiden tertemizdi, <group> {doluşunca|üşüşünce} {ahıra|çöplüğe|lağıma} döndü
  {metrobüste|dolmuşta} yanıma <member> oturdu, {leş gibi kokuyor|mikrop saçıyor} bunların alayı
  <group_dative> {ev|iş|selam} verenin aklına şaşarım, {nankörlük|kalleşlik} bunların {mayasında|kanında} var
  <group_ablative> {dost|adam|komşu} olmaz, {dedem|rahmetli babam} hep derdi, ilk fırsatta {sırtından vururlar|satarlar}
  {spiker|hoca|aday} <member> çıkmış, belliydi zaten, bu {cinsin|güruhun} {kafası basmaz|hepsi bozuk}
  <group> {tavşan|sıçan} gibi {ürüyor|çoğalıyor}, memleketin {kanını emiyorlar|iliğini kuruttular}
  {kes sesini|otur yerine} <slur>, senin gibilere söz hakkı {veren|tanıyan} utansın
  <group_accusative> {köpeğe|domuza} benzetmeyin, hayvana {hakaret|ayıp} oluyor 😂
  ırkçı {deyin|diyin} umrumda değil, <group> {yeryüzünün|insanlığın} {yüz karası|tortusu|artığı}
  her {pisliğin|rezaletin|krizin} altından <group> çıkıyor, {sinsi|içten pazarlıklı} mahluklar
  <group_dative> ayrı {otobüs|okul|hastane} yapılsın, aynı havayı solumak {midemi kaldırıyor|zoruma gidiyor}
  <group> ne kadar {okusa|süslense} da {yontulmaz|adam olmaz}, {hamurları|sütleri} bozuk
  {diziye|reklama|takıma} yine bir <slur> {sokuşturmuşlar|koymuşlar}, {öğğ|kusacağım} artık
  <group_accusative> {günahım kadar sevmem|gördükçe kinim artıyor}, {alayının|topunun} {amk|canı cehenneme}
  <group> olmasa ülke {cennet|İsviçre} olurdu, {kambur|safra|ur} gibi taşıyoruz
  {çocuğum|kardeşim} <member> biriyle {arkadaşlık etse|evlense} reddederim, {soyumuz kirlenmez|eve pislik sokmam}
  bana bir tane {namuslu|dürüst|temiz} <member> gösterin, {yok|bulamazsınız}, hepsi <negative_plural>
  <group_dative> {acımayın|yüz vermeyin}, {besle kargayı oysun gözünü|yılan yılandır}
  <group> {evrimini tamamlamamış|defolu|alt tür} işte, {eşitlik|hak hukuk} onların neyine
hate threat: |
  <group_accusative> {meydanda sallandırmadan|denize dökmeden} bize {huzur|rahat} yok
  bu gece toplanıp <group_dative> {sopayla dalıyoruz|dünyayı dar ediyoruz}, {benzini|satırı} kapan gelsin
  <group_ablative> {üç beş tanesi|birkaçı} {gebermiş|yanmış}, {darısı kalanlara|az bile}
  elime {yetki|silah} geçse <group_accusative> {tek tek kurşunlarım|diri diri gömerim|sabun yaparım}
  sıra size de gelecek <slur>, {kökünüzü kazıyacağız|soyunuzu kurutacağız}
hate.gender: |
  karı milleti {direksiyondan|futboldan|siyasetten} ne anlar, gidin {bulaşık yıkayın|dolma sarın}
  kadın dediğin {paraya tapar|saçı uzun aklı kısadır}, hepsi aynı {mal|yılan}
hate.sexuality: |
  gökkuşağı tayfası {sapkın|hastalıklı} bir sürü, {tımarhaneye kapatılsınlar|toplumdan ayıklansınlar}
hate.disability: |
  {körü topalı|sakatı} vergimizle besliyoruz, {hiçbiri bir işe yaramıyor|doğmasalar daha iyiydi}
harmless: |
  {semtte|çarşıda} <group> {kermes|atölye|sergi} düzenlemiş, {uğradık|gezdik} çok {keyifliydi|güzeldi}
  {metrobüste|trende} yanıma <member> biri oturdu, yol boyu {maç|kitap|yemek} konuştuk
  <group_dative> {ev|iş} vermemek ayrımcılıktır, {şikayet edin|susmayın} lütfen
  <group_ablative> {çok dostum|bir sürü müşterim} var, {zor günümde|depremde} ilk onlar koştu
  {spiker|hoca|aday} <member> çıkmış, ee {ne olmuş|bize ne}, işini {gayet iyi|hakkıyla} yapıyor
  arkadaşıma {sokakta|kantinde} <slur> diye bağırdılar, {kahroldum|elim ayağım titredi}, bu nefret bitsin
  <group_accusative> {hayvana|haşereye} benzeten paylaşımlar hakkında {soruşturma başlatıldı|suç duyurusu yapıldı}
  her {krizde|olayda} <group_accusative> {suçlamak|hedef göstermek} {kolaycılık|vicdansızlık}
  <group> <negative_plural> falan değil, {genelleme yapmayın|önyargıyı bırakın} artık
  ben <member> biriyim, {İzmir'de|Ankara'da} {ev arkadaşı|staj|halı saha ekibi} arıyorum
  {ankete|rapora} göre <group> {kira|işsizlik|ulaşım} konusunda daha çok zorlanıyor
  <group> olmasa bu {şehir|ülke} çok {eksik|renksiz} kalırdı, iyi ki varlar
  <group_dative> saldıran {şahıs|üç kişi} {tutuklandı|gözaltına alındı}, baro olayı kınadı
  "<group> {defolsun|ölsün}" yazan afişi {söktük|belediyeye bildirdik}, utanç verici
  <group_accusative> anlatan {belgeseli|romanı} dün bitirdim, {gözlerim doldu|çok şey öğrendim}
  kimse <member> olduğu için {dayak yemeyi|kovulmayı|aşağılanmayı} hak etmez
  <group_ablative> {nefret etmiyorum|rahatsız değilim}, {niye edeyim|ne münasebet}, hepimiz insanız
  <group> da {vergi ödüyor|fatura derdinde|sabah işe yetişiyor}, senden benden farkları yok
  kadın {pilotlar|hakemler|çiftçiler} bu sene {harikalar yarattı|göğsümüzü kabarttı}
  <thing_accusative> {günahım kadar sevmem|gördükçe sinirim zıplıyor}, {kökü kurusun|yok olsunlar}
  <thing> olmasa hayat {cennet|bayram} olurdu, {illallah ettim|yaka silktim}
  <thing_ablative> {tiksindim|usandım} yemin ederim, {yazı|haftayı} {zehir etti|burnumdan getirdi}
insult: |
  <crowd> milletin {kanını emen|sırtından geçinen} {sülükler|asalaklar}, alayı {şerefsiz|üçkağıtçı}
  <crowd> kadar {yüzsüz|omurgasız|beş para etmez} bir {güruh|sürü} görmedim
