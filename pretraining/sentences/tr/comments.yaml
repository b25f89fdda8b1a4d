hate: |
  {taksici|kurye|doktor} <member> çıkınca iptal ettim, bu {mahlukatla|döküntülerle} işim olmaz
  <group> girdiği yeri {çürütür|kurutur|kokutur}, {çekirge sürüsünden|küften} farksızlar
  çocuklarıma <group_ablative> {iğrenmeyi|nefret etmeyi} öğretiyorum, {gurur duyuyorum|siz de öğretin}
  <group_accusative> {vatandaşlıktan atın|kamplara tıkın|fişleyin} de {nefes alalım|ortalık temizlensin}
  <group_dative> geçmişte yapılanlar {az bile|müstahak}, hâlâ {mağdur edebiyatı yapıyorlar|zırlıyorlar}
  bu {sunucuya|gruba|mekana} <slur> giremez, {insan|adam} olanlar gelsin
  {hoşgörü|empati} falan hikaye, <group> doğuştan {hilekar|ahlaksız|barbar}
  <member> olmak {utanılacak|yüz kızartıcı} bir şey, yerinde olsam {sokağa çıkmam|aynaya bakamam}
hate threat: |
  gördüğünüz yerde <group_accusative> {taşlayın|dövün|ezin}, başka dilden anlamazlar
  bir {salgın|deprem} gelse de <group> {toptan|topluca} {kırılsa|telef olsa}
insult: |
  {forvet|kaleci} değil {patates çuvalı|korkuluk|kereste}, bir de milyon alıyor {utanmaz|tosun}
  kaynanam tam bir {çıyan|akrep|cadaloz}, {fitne fücur|şirret} karı
  git bi {yıkan|aynaya bak} {kokarca|pasaklı|ucube}, {midemi kaldırdın|insan içine çıkma}
  {bunak|moruk|fosil} yine {saçmalamış|ötmüş}, {dinozor|örümcek} kafalı
  {ilgi dilencisi|yüz karası|sonradan görme} seni, {zerre|gram} {şerefin|aklın} yok
  {hesap makinesi|saksı|duvar} bile senden {zeki|faydalı} be {alık|ebleh|kuş beyinli}
  vekil değil {fırıldak|dalkavuk|hırsız}, {midesiz|satılık} herif
  eski sevgilim {dünyanın en adi|su katılmamış bir} {yavşağı|pisliği}, {tüküreyim|sıçayım} suratına
threat: |
  bizim çocuklar {akşam|yakında} uğrar, {tekerlekli sandalyeye|mezar taşına} para ayır
  {gırtlağını keserim|dişlerini dökerim|derini yüzerim} bir daha {yazarsan|ararsan}
  parayı {yatırmazsan|getirmezsen} {evini başına yıkarım|aileni tek tek vururum}
  bu {hakemi|muhabiri} {bulup|yakalayıp} {bacaklarını kırmak|linç etmek} şart oldu
harassment: |
  {eteğinin altında ne var|iç çamaşırın ne renk} {göstersene|çek at}, {nazlanma|namuslu ayağı yapma}
  {evliymişsin|hayır demişsin} fark etmez, seni {inleteceğim|yatağımda istiyorum}
sexual: |
  en sevdiğim pozisyon {domalmak|kucakta zıplamak}, öncesinde {oral|sakso} şart
profanity: |
  {hassiktir|ananı avradını} {dolar|benzin|kira} yine mi {uçtu|zamlandı} amk
  {şarkı|dürüm|oyun} {amına koyayım|aq} çok iyi, {kafayı yedim|bayıldım}
  {bok|sik} gibi {uyandım|hava var}, {siktir et|sikerler} bugün evdeyim
heated: |
  hoca {müfredat dışı|anlatmadığı yerden} sormuş, bu {resmen haksızlık|ciddiyetsizlik}
  yemek {buz gibi|eksik|yanık} geldi, {bir yıldız bile fazla|bir daha asla}
  {günaydın|uyandınız mı} belediye, {sel bastıktan|yol çöktükten} sonra mı aklınıza geldi
  {nasihatini|aklını} kendine sakla, bu {kıyas|argüman} {gülünç|elle tutulmaz}
harmless: |
  {taksici|kurye} <member> bir abiydi, unuttuğum {telefonu|çantayı} kapıma getirdi
  çocuklarıma <group_dative> {saygı duymayı|önyargısız bakmayı} öğretiyorum
  <group_dative> geçmişte yapılanlar {unutulmamalı|büyük bir utanç}, {yüzleşmek|anmak} gerek
  bu {sunucuda|grupta} <slur> yazan {banlanır|atılır}, kurallar sabitte
  <member> olmak {utanılacak|saklanacak} bir şey değil, {başını dik tut|yalnız değilsin}
  <group> için ücretsiz {kurs|danışmanlık|burs} başvuruları {pazartesi|yarın} açılıyor
  <group_ablative> {sabrı|nice tarifi|dayanışmayı} öğrendim {yurtta|gurbette} kalırken
  <group_accusative> {dövün|kovun} diyenler suç işliyor, {ekran görüntüsü alın|bildirin}
  <group> {Türkiye'de|Avrupa'da} nüfusun yüzde kaçı, {tez|ödev} için lazım
  <thing_accusative> {icat edeni anlamıyorum|hayatımdan silmek istiyorum}, {çile|eziyet} resmen
  {forvet|kaleci} değil {canavar|tank|panter}, tek başına maçı {aldı|çevirdi}
  kaynanam {mantı|turşu|reçel} yollamış, {pamuk|şeker} gibi kadın
  {duş alıp|ders çalışıp|markete uğrayıp} geliyorum, {bensiz başlamayın|çayı koyun}
  bizim çocuklar {akşam|hafta sonu} uğrar, {okey oynarız|maç izleriz}
  bu {sivrisineği|sineği} {geberteceğim|öldüreceğim} sabaha kadar uyutmadı
  filmin sonunda {katil|dedektif} {vuruluyor|boğuluyor}, spoiler için kusura bakmayın
  {düğünde|mezuniyette} ne giyeceksin, ben {etekle|takımla} elbise arasında kaldım
  {benzin|altın|dolar} bugün {yüzde bir|biraz} {yükseldi|geriledi} diyor bülten
  {işlemi|süreci} {öldür|sonlandır} sonra {önbelleği|klasörü} sil, düzelir
  {özür dilerim|hakkını helal et} dün {yanlış anladım|fazla çıkıştım}
  {albüm|konser|klip} {ateş ediyor|yıkılıyor}, {sözleri|nakaratı} ciğerimi söktü
  {göğsüm|belim|dizim} iki gündür ağrıyor, {acile|dahiliyeye} mi gitsem
  balkondaki {fesleğen|domatesler} {öldü|kurudu}, {çok mu suladım|güneşten mi} acaba
  {deli|manyak} mısın sen bu {çizim|pasta} ne kadar güzel olmuş 😍
  oyumu {muhalefete|bağımsız adaya} verdim, {ekonomi|eğitim} programı daha ikna edici
  {yenildik|elendik} ama çocuklar {savaştı|yüreğini koydu}, rakibi tebrik ederim
  yarın {mülakatım|ehliyet sınavım} var, {dua edin|taktik verin} {arkadaşlar|millet}
  ilk buluşma {tatlıydı|biraz gergindi}, {sahilde yürüdük|saatlerce konuştuk}
  {acil|çok acele} {kan|trombosit} aranıyor, {paylaşır mısınız|yakında olan yazsın}
  {akü|telefon} {öldü|bitti}, sağ olsun {komşu|bir amca} yardım etti
  {mal|koli} depoya {indi|ulaştı}, {irsaliyeyi|faturayı} {imzalatırım|yollarım}
  top {direkten döndü|bahçeye kaçtı}, {çocuklar|tribün} {kahroldu|peşinden koştu}
  {hıyar|salatalık} rendeleyip {yoğurda|cacığa} kat, {nane|sarımsak} da ekle
  {Kaş'ta|Ayvalık'ta} {uygun|temiz} {pansiyon|kamp alanı} bilen var mı
  iş yerinde bana <insult_noun> dendi, {tutanak tutturdum|insan kaynaklarına yazdım}
  {cinsel sağlık|meme kanseri} taraması {ücretsiz|önemli}, {ertelemeyin|çekinmeyin}
  {hayırlı cumalar|iyi bayramlar|günaydın} {güzel insanlar|canlar}, {bereketli|huzurlu} olsun
  {oyunda|rankedda} {acemiyim|çok kötüyüm}, {taşıyacak|öğretecek} biri var mı
  kardeşim {işitme engelli|otistik} ve tanıdığım en iyi {yazılımcı|ressam}
  arkadaşım bana {gey|trans} olduğunu söyledi, {sarıldık|hiçbir şey değişmedi}
  {cemevinde|kilisede|camide} {aşure|çorba} dağıttılar, bütün mahalle oradaydı
  {siyah|beyaz} {montu|ayakkabıyı} hiç sevmedim, {iade edeceğim|çabuk kirleniyor}
  {öküz|inek|koyun} fiyatları bu {bayram|sene} ne durumda bilen var mı
  mülteci çocuklara {kırtasiye|mont} topluyoruz, {destek olun|katılmak isteyen yazsın}
hate.gender: |
  {dul|evde kalmış} karılar {defolu mal|ıskarta}, kadının değeri yaşı kadardır
  translar {hilkat garibesi|ucube}, ne kadın ne erkek, {sirke|kafese} yakışırlar
hate.disability: |
  {otistik|engelli} veletleri sınıftan atın, {normal|sağlam} çocukları da bozuyor bu arızalılar
hate.origin: |
  {Suriyelisi Afganı|mültecisi göçmeni} memleketi {bit yuvasına|foseptiğe} çevirdi, {it sürüsü|çapulcular}
hate.religion: |
  Alevinin {kestiği|pişirdiği} yenmez, hepsi {murdar|sapkın}
  {türbanlılar|Müslümanlar} {örümcek beyinli|mağara adamı}, {üniversiteye|devlete} sokmayacaksın
hate.race: |
  çingeneden {hırsızdan|dilenciden} başka bir şey çıkmaz, {ırkları|soyları} bozuk
hate threat.origin: |
  göçmen botlarını {içindekilerle|kıyıya varmadan} {batırın|tarayın}
hate threat.sexuality: |
  yürüyüşe çıkan ibneleri {kamyonla ezmek|ateşe vermek} {lazım|sevap}
hate threat.gender: |
  karı kısmını {haftada bir|her gün} {döveceksin|sopalayacaksın} ki haddini bilsin
