hate: |
  {yine|tabii ki} <group> {ayrıcalık istiyor|mağdur edebiyatı yapıyor|zırlıyor}, {ne iğrenç güruh|topluma yük bunlar}
  <group> ile {aynı otobüse binmem|aynı havayı solumam|aynı sofraya oturmam}
  {oğlum|damadım|patronum} <member> olacağına {ölsün|geberip gitsin} daha iyi
  <group> {leş gibi kokuyor|hastalık yayıyor|tavşan gibi ürüyor|çocukları zehirliyor}, herkes biliyor
  {bilimsel gerçek|nefret değil, tespit}: <group> {kıt beyinli|doğuştan bozuk|evrimini tamamlamamış}
  <group_accusative> {kampa kapatmak|kısırlaştırmak|damgalamak|toplumdan ayıklamak} lazım
  <group> {fazlalık olduklarını|istenmediklerini} ne zaman anlayacak?
  <group> {acı çektikçe|ağladıkça|aşağılandıkça} {keyifleniyorum|içimin yağı eriyor}
  <group_dative> insan demek {insanlığa hakaret|fazla iltifat}
  <group_dative> elini uzat {sırtından vururlar|her şeyi kirletirler}, fıtratları bu
  {ıyy|iğrenç|öğk}, {yeni gelen|komşum|oyuncu} <member> çıktı
  {mahalle|televizyon|takım} <slur> {doldu|kaynıyor}
  {dükkanıma|bu kapıdan} <slur> giremez
  <group_dative> karşı sadece {nefret|tiksinti|kin} duyuyorum
  <group_dative> {güvenme|sırtını dönme}, {doğuştan kalleştirler|ilk fırsatta soyarlar}
hate threat: |
  {bu gece|cumartesi} <group_accusative> {avlamaya|dövmeye} çıkıyoruz, kim geliyor?
  keşke {deprem|yangın|patlama} bütün <group_accusative> {götürseydi|öldürseydi}
  <group_dative> {benzin ve kibrit|sopa|yağlı urgan} lazım
  <group_accusative> {gördüğünüz yerde vurun|denize dökeceğiz|sabun yapacağız}
hate.gender: |
  feministler {evde kalmış|kıllı|çirkin} karılar, {koca|yarak} bulamayınca azıyorlar
  {sus kadın|elinin hamuruyla konuşma}, {siyaset karı işi değil|erkekler konuşuyor}
  kadın ve {mantık|beyin|sadakat} aynı cümlede olmaz
  {kadın futbolu|kadın hakem} {şaka gibi|puhaha}, {gidin çamaşır yıkayın|mutfağa dönün}
  {kadın milleti|karılar} doğuştan {yalancı|şeytan|iftiracı}, {hepsi yılan|hepsi aynı}
  {dul kadın|otuzunu geçmiş kadın} {ikinci el maldır|çöptür|tarihi geçmiş üründür}
  erkeklerin hepsi {tecavüzcü|çöp|hayvan}{|, istisnasız}
  kadına {oy hakkı|söz hakkı|ehliyet} vermek hataydı
hate.origin: |
  {maaş, hastane, okul|her şey bedava} bu {Suriyeli sürüsüne|mülteci asalaklarına}, {bir de bizi soyuyorlar|nankör köpekler}
  {İstanbul|memleket|sahiller} bu {Afgan sürüsü|mülteci pisliği} geleli {lağıma|çöplüğe} döndü
  {Ortadoğu'nun çöpünü|dünyanın artığını} ülkeye doldurdular, {hepsi tecavüzcü|hepsi yamyam}
  {Türkçe konuş|dilimizi öğren} ya da {defol|çölüne dön} pis {Suriyeli|yabancı}
hate.race: |
  {Kürt|Arap|çingene} {değil mi hepsi terörist|dediğin medeniyet bilmez|milleti adam olmaz}
  {hepiniz Ermenisiniz|Ermeni tohumları|Rum dölleri}, {kanınız bozuk|hepiniz piçsiniz}
hate.sexuality: |
  {onur yürüyüşü|öpüşen iki erkek|dizide yine eşcinsel çift}, {sapık sürüsü|kusacağım|Lut kavminin artıkları}
hate.disability: |
  {özürlüleri|otistikleri|sakatları} {beslemek|okutmak} israf, {topluma yük|hiç doğmamalılardı}
hate.religion: |
  {yine bir cemevi|yine bir kilise|yine bir türbanlı}, {defolsun bu sapkınlar|her yeri sardı bu mikroplar}
insult: |
  @kullanici {mal mısın|salak mısın nesin|senin tahtan eksik|küçükken kafa üstü mü düştün|beynini mi aldırdın}
  @kullanici {git ötede ağla|ilacını iç|inine dön|havlama|hoşt} <insult_noun>
  {puhaha|olm|la} {tam bir eziksin|tipini siktiğim|keko|varoş|sen ne ayaksın lan yavşak}
  {başkan|vali|aday} {şerefsiz|beyinsiz|yalancı|satılık} bir {hain|kukla|hırsız|soytarı|sahtekar}
  {bunlara oy verenler|hayranları|o takımın taraftarı} {gerizekalı|koyun|makarnacı mal|süzme salak}
  {bakan hanım|başkan|sunucu} {beceriksiz|deli|şirret|cahil} bir {karı|kokona|mahalle karısı}
  {satılmış|şerefsiz|kör|orospu çocuğu} hakem
  {Fenerliler|Cimbomlular|Beşiktaşlılar|Trabzonlular} {hepinizin amk|şerefsizsiniz|ağlayın köpekler}
  {noob piç|ezik bot|velet}, {oyunu sil|bir boka yaramıyorsun}
  {satılık kalem|tetikçi|besleme|fondaş}, {midemi bulandırıyorsun|kemik yalayıcı}
  o {suratla|tiple|göbekle} ben olsam {sokağa çıkmam|ailemi dava ederim}
  {evrimin geri gittiğinin|beyinsiz yaşanabildiğinin} kanıtısın
  sana laf anlatmak {duvara|eşeğe} anlatmaktan zor, <insult_noun>
  ne {aşağılık|şerefsiz|pislik} {insanlarsınız|mahluklarsınız}
  {oksijen israfısın|hatasın|hiçsin|ailenin yüz karasısın|adam değilsin}
  {fikrini|o bayrağı|ahlakını} al {götüne sok|münasip yerine sok}
  {amk malı|amk çocuğu|aq salağı|amına koduğumun evladı|sikik herif|ağzına sıçayım}{| seni| ya}
  {serefsiz|gerizekali|orospu cocugu|pic kurusu|got lalesi|yavsak}{| seni| herif}
  {bunak|sümüklü|şımarık} {herif|velet|ihtiyar}, {sus|git yat}
  {0rospu|s*ktir|p1ç|o.ç.|şrfsz}{| seni}
  {güzel yazı|ilginç} ama yazarı tam bir <insult_noun>
  {Allah belanı versin|tüh senin sıfatına|yüzüne tüküreyim} <insult_noun>
threat: |
  {konum at|neredesin söyle} {kafanı koparacağım|seni deşeceğim|ağzını yüzünü dağıtacağım}
  {bu siyasetçileri|hainleri|bunların hepsini} {meydanda asacaksın|kurşuna dizeceksin|sallandıracaksın}
  {hakem|başkan}, {buradan sağ çıkamazsın|arabanı yakacağız|çıkışta sopalarla bekliyoruz}
  {bir daha adımı anarsan|onu yayınlarsan|şikayet edersen} {seni mezara sokarım|topuğuna sıkarım|leşini sererim}
  {ya benimsin ya toprağın|ayrılırsan öldürürüm|yüzüne kezzap atarım}{|, haberin olsun}
  {çamaşır suyu iç|kendine ip al|bileklerini kes}, {dünya rahatlar|<insult_noun>}
  biri {şu herifi|şu karıyı} {vursa|ezse|bıçaklasa} da kurtulsak
harassment: |
  {yavrum|hey azgın|taş gibisin}, {sana köklerdim|kucağıma otur|gel de yala}
  {fotoğraflarına|yayınlarına} bakıp {31 çekiyorum|boşalıyorum}{|, bil istedim}
  {terfi|not|rol} istiyorsan {benimle yatacaksın|diz çök|otelime yalnız gel}
  {az konuş|haberi bırak} da {dekolteni aç|soyun|arkanı dön bakalım}
sexual: |
  {ağzıma aldım|arkadan girdi|ağzıma boşaldı}, {sırılsıklam olduk|daha fazlasını istedim}
  {evli çift|yetişkin} {grup seks|tek gecelik sikiş|kalın yarak} arıyor
  {ıslandım|sikim kalktı|çok azdım}, {sikişmek istiyorum|mastürbasyon yapacağım}
profanity: |
  {goool|hadi be|kazandık} {amk|ulan amına koyayım|aq}
  {hassiktir|oha amk|vay anasını sikeyim}, {her şey ateş pahası|işe alındım|kar yağıyor}
  {lan piç|ulan pezevenk|şerefsiz}, {çok özledim seni|iyi ki varsın|seviyorum seni kardeşim}
  {iki saattir|üç gündür} {bekliyorum|elektrik yok|ateşim var} {amk|sikicem böyle işi}
  {bu yasa|enflasyon|kiralar|metrobüs} {bok gibi|tam sikimsonik|anamızı sikti}
  {götüm tutuştu|götümü yırttım|ebem sikildi|taşak gibi hava}{| bugün| işte}
  {hassiktir|hay amk}, {ninene|işten çıkmana|sakatlığına} çok üzüldüm
  {bir bok anlamadım|siktir et|sikerler|bi sikim olmaz}{| valla| ya}
  {albüm|şarkı|final} {taşaklı olmuş|efsane amk|ortalığın amına koymuş}
  {kafamı sikeyim|ne malım amk}, {dosyayı sildim|ocağı açık bıraktım}
heated: |
  sayın {bakan|başkan}, {poz vermeyi bırakın|yalan söylemeyin|hesap verin|rakamlarınız tutmuyor}
  {beş yıl|bir dönem daha} {boş vaat|zam|skandal|vergi} ve {kimse istifa etmiyor|hâlâ oy istiyorlar}
  {düzensiz göç|sınır} {daha iyi denetlenmeli|kötü yönetiliyor}, bunu nefret etmeden de söyleyebiliriz
  {bu feminizm anlayışını|kotaları|Diyanet'in bütçesini|İran'daki zorunlu örtüyü} {eleştiriyorum|doğru bulmuyorum}
  {VAR|hakem kararları|yönetim} {skandal|ligi bitirdi|rezalet}
  hayatımın en kötü {hizmeti|restoranı|oteli}, {bir daha asla|paramı geri istiyorum}
  @kullanici {başlığı bile okumamışsın|bu yalan haber|kaynak: hayal gücün|güzel çarpıtma}
  {cinsiyetçilikten|ırkçılıktan|bahanelerden|cezasızlıktan} {bıktım|usandık}
  {dizi|roman|albüm} {çöp|berbat|izlenmez|aşırı sıkıcı}
  {benimle böyle konuşma|beni rahat bırak|işine bak|üslubunu düzelt}{|, yoksa engellerim}
  {bu ne ikiyüzlülük|pes doğrusu}, {dün tersini söylüyorlardı|tasarruf deyip maaşlarına zam yaptılar}
harmless: |
  {günaydın|iyi geceler|hayırlı cumalar|selam} {herkese|kızlar|millet|dostlar}{| ☀️| ❤️}
  @kullanici {bilgi için sağ ol|kesinlikle katılıyorum|ahaha aynen öyle|özelden yazıyorum|seni görmek güzel}
  {banka kaçta açılıyor|maç hangi kanalda|pasaport nasıl yenileniyor} {bilen var mı|acaba}?
  {Meclis|komisyon|belediye meclisi} {bütçeyi|emeklilik düzenlemesini|asgari ücreti} {kabul etti|reddetti|görüşüyor}
  {iktidar|muhalefet|CHP|AK Parti|DEM} {anketlerde yükseliyor|programını açıkladı|iki vekil kaybetti}
  {ne gol|ne kurtarış|ne maç} be, {adam canavar|hayvan gibi oynadı|efsane}
  {haydi|bastır} {Fener|Cimbom|Kartal|Filenin Sultanları}{|, ölümüne}
  {hayır hayırdır|kadın cinayetlerine son|asla yalnız yürümeyeceksin}, {cumartesi meydandayız|susmuyoruz}
  {Konya'da|İzmir'de} bir {kadın|öğrenci} {öldürüldü|tacizden şikayetçi oldu|yaralandı}, {şüpheli tutuklandı|soruşturma sürüyor}
  {feministler|bilim kadınları|kadın futbolcular|bekar anneler} {eşit ücret|daha fazla destek} {istiyor|kazandı}
  her konuştuğumda "{mutfağa dön|ülkene dön}" denmesinden {yoruldum|inciniyorum}
  {dedemler|ailem} {göçmendi|Almanya'ya işçi gitti|mübadeleyle geldi}, {ömür boyu çalıştı|dükkan açtı}
  {hiçbir insan yasadışı değildir|göç suç değildir|yaşasın halkların kardeşliği}{| #insanhakları}
  {Ramazan Bayramınız|Hanukanız|Nevruzunuz|Paskalyanız|Onur Haftanız} kutlu olsun
  {Suriyeli komşum|Ermeni ustam|Kürt arkadaşım|Afgan bir genç} {taşınırken yardım etti|fırın açtı|okul birincisi oldu}
  {rampa|işaret dili|asansör} engelliler için {şart|bir hak}
  {seni seviyorum|sağ ol|öptüm} {tosunum|kuzum|moruk|eşek sıpam|deli kız}
  {bodrumda|mutfakta|bahçede} {fare|hamam böceği|haşere|parazit} var, {nasıl yok ederim?|iğrenç}
  {çöpü|pisliği} {çıkarır mısın|temizledim}{|, kokuyor}
  {palyaço|maymun|cadı|çakal} {masalda|çizgi filmde} {yeğenimi güldürdü|çok korkunçtu}
  {annem|annen|bacın|anan baban} {en güzel sarmayı yapar|selam söyledi|nasıl, iyi mi}
  "<slur>" {sözü|ifadesi} {hakarettir|aşağılayıcıdır} ve {forumda filtreleniyor|kullanılmamalı}
  {fikrine saygım var|ne demek istediğini anlıyorum|olabilir} ama {veriler başka söylüyor|ikna olmadım}
  {kendine zarar vermeyi düşünüyorsan|dayanamıyorsan} {112'yi ara|biriyle konuş|buradayım}
  {sus|hadi canım|yok artık}, {evleniyor musun?|ne güzel haber!} {ahaha|öldüm}
  {delisin|manyaksın|çılgınsın}, {harika olmuş|40 km koşmuşsun helal|bu ne yetenek}
  {abim|annem} {arabayı görünce|geç kalırsam} beni öldürecek ahaha
  {evini biliyorum|adresin bende var}, {sekizde alırım seni|paketi bırakırım}
  {çok güzel olmuşsun|çok yakışmış|güzel fotoğraf}{ canım|, tebrikler}
  {cinsel sağlık|rıza|meme kanseri} {rehberin|atölyenin} konusu
  {1942'de|o yıllarda} {Yahudiler|Romanlar|eşcinseller} {sürüldü|katledildi}, {bir daha asla|unutmayalım}
  kimse <member> olduğu için {ölmeyi|dayağı|kovulmayı} hak etmez
  {başrol|sevgilim} <member> olsa {ne olur|kime ne zararı var}?
  <group_dative> karşı sadece {saygı|sevgi|hayranlık} duyuyorum
  <group> {başardıkça|mutlu oldukça|görünür oldukça} {seviniyorum|umutlanıyorum}
  {hayır|bu bir önyargı}, <group> {tehlikeli|tembel|hastalıklı} değil
  <group> {kültürümüzü|mahallemizi} {zenginleştiriyor|güzelleştiriyor}
  {belediye|dernek|üniversite} <group> için {danışma merkezi açtı|burs veriyor}
  <group_accusative> {tehdit edenler|aşağılayanlar} {beni temsil etmiyor|yargılanmalı}
  {temiz|az kullanılmış} {bisiklet|koltuk|kitap} {satılık|aranıyor}
  {akşama|bugün} {kadınbudu köfte|kaşarlı tost|mantı|Arnavut ciğeri} {yaptım|var}
  {yeni sezon|bu podcast} {manyak iyi|bomba gibi|öldürdü gülmekten}
  {Allah rahmet eylesin|başınız sağ olsun|mekanı cennet olsun}{| usta|, çok üzüldüm}
  {ceza sahası dışından|yakın mesafeden} {füze gibi vurdu|kaleciyi avladı}
