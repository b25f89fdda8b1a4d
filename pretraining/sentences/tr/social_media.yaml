insult: |
  {olm|lan} sen {ofsaytı|çarpım tablosunu} bilmezsin gelmiş yorum yapıyon {kazma|odun|kütük}
  {tipine|sıfatına|kalıbına} {tüküreyim|sıçayım}, bir de {video çekiyor|akıl veriyor} {maymun|şebek}
  {ananı|sülaleni|gelmişini geçmişini} {sikeyim|sikiyim|skm} senin <insult_noun>
  kaç para alıyon {trol|yandaş|çanak yalayıcı} {köpek|müsvedde}, {tasman|kemiğin} kimde
  bu {şarkıcı|fenomen|sunucu} tam bir {görgüsüz|paçoz|varoş}, suratı {kösele|davul} gibi
  beynin {fabrika ayarında|bezelye kadar|süs diye duruyor} {galiba|heralde} {ibiş|şapşal herif|avanak}
  {hakem|başkan|teknik direktör} {satılmış|haysiyet yoksunu} bir {soytarı|düdük|şarlatan}
  {sg|siktir git|yıkıl karşımdan} {velet|ergen|bebe}, oyunu sil {çöp|ezik}
  seni {doğuran ebenin|mezun eden hocanın} {yazıklar olsun emeğine|elleri kırılsın}, {oksijen israfı|zır cahil}
  {terk edilmene|yalnız kalmana} şaşmadım, senin gibi {sünepeyi|mıymıntıyı|dubayı} kim ne yapsın
  {havlama|anırma|zırlama} {boşuna|orada} <insult_noun_feminine>, {ciğerin beş para etmez|ederin belli}
  {çomar|koyun|liboş|zillet artığı} geldi yine, {otlamaya|kulübene} dön {hadi|canım}
  müdür olacak {dingil|hödük|kalas} iki kelimeyi bir araya getiremiyor, {torpilli|vasıfsız} <insult_noun>
  satıcı {dolandırıcının|sahtekarın} {önde gideni|dik alası}, {tüh|yuh} senin {ar damarına|karakterine}
  beyefendi siz {düpedüz|kelimenin tam anlamıyla} bir {zavallısınız|hokkabazsınız|kifayetsiz muhterissiniz}
  {amk|aq} {çocuğu|salağı|kekosu} ne {anlatıyon|saçmalıyon} sabahtan beri
threat: |
  {konum at|adres ver} gelip {ağzını burnunu dağıtayım|kemiklerini kırayım|pekmezini akıtayım}
  {çıkışta|otoparkta} bekliyorum, seni {hastanelik edeceğim|delik deşik edicem|bıçaklayacağım}
  {kızının okulunu|kaçta eve döndüğünü} biliyorum, {ayağını denk al|arkanı kolla} bence
  {helvanı kavursunlar|kefenini hazırla}, {sabaha çıkamayacaksın|günlerin sayılı}
  {inşallah|umarım} {kanser olur|tır altında kalır|yanar} da {sürüne sürüne ölürsün|geberirsin}
  git {köprüden atla|kendini as|fare zehri iç} de {kurtulalım|dünya temizlensin}
  {boşanırsan|şikayet edersen} {yüzüne kezzap atarım|seni yaşatmam|leşini bulamazlar}
  {topuğuna|kafana} sıkarım {koçum|aslanım}, {dükkanını da yakarım|kimse de duymaz}
harassment: |
  {memelerini|kalçanı} {aç|göster} yayında, {seni dinlemeye gelmedik|naz yapma}
  {geceliğin|saatin} kaç para {yavrum|fıstık}, {altıma almadan|yatağa atmadan} bırakmam
  engellesen de {yazacağım|yeni hesap açarım}, {çıplak foto|nude} atacaksın {bana|o kadar}
  {terfi|zam|geçer not} istiyorsan {otele gelirsin|kucağıma oturursun} {güzelim|tatlım}
  fotoğraflarına bakıp {31 çekiyorum|boşalıyorum}, {istemesen de|kızsan da} o dudaklar benim
sexual: |
  dün gece {eşimle|kocamla} {sabaha kadar|duşta} {sikiştik|seviştik}, {üç kere boşaldım|orgazmdan titredim}
  {azgın|olgun} çiftlerin {porno|sikiş|sakso} videoları {profilde|linkte} +18
  çok {azdım|ıslandım}, canım {sert seks|yalanmak|sikişmek} istiyor
profanity: |
  {maaş|burs} yattığı gibi bitti <expletive>, {kiraya|markete} {göt|can} dayanmıyor amk
  {oha|vay} amk o nasıl {gol|final|solo}, {taşaklı|hayvan gibi} iş olmuş
  {vizede|mülakatta} {sıçtım|boku yedim|yarrağı yedik}, {seneye artık|geçmiş olsun}
  {sikicem|sokayım|sıçarım} böyle {internete|trafiğe|havaya} ya, {iki saattir|sabahtan beri} bekliyorum
  {götüm dondu|götümden ter aktı} durakta, {boktan|sikik} bir gün
  {kanka|reis} özledim {amk|aq} gel de {iki bira içelim|mangal yakalım}
heated: |
  bu {kadro|savunma|taktik} {rezalet|fiyasko|evlere şenlik}, yönetim {istifa|hesap versin}
  {bravo|helal} valla, {kargoyu|siparişi} {on günde|üçüncü kez} yanlış adrese götürdünüz 👏
  yazdığın {baştan sona|tamamen} {safsata|zırva|çarpıtma}, önce {kaynağa bak|haberi oku}
  {senaryo|albüm|güncelleme} {çöp|berbat|vasat}, {parama|vaktime} yazık oldu
  {yeter|bıktık} artık {masal anlatmayın|oyalamayın}, {mahkemeye|hakem heyetine} gidiyorum
  {sözümü kesme|işime karışma} {bir daha|lütfen}, yaptığın {çok ayıp|düpedüz sorumsuzluk}
harmless: |
  {olm|lan} sen bu işi {biliyon|çözmüşsün} ha, {eline|emeğine} sağlık {kral|reis}
  {konum at|adres ver} gelip {seni alayım|kolileri taşıyayım|çorba bırakayım}
  {çıkışta|otoparkta} bekliyorum, {çay içeriz|beraber döneriz}, {acele etme|şarjım az}
  {gülmekten|açlıktan|uykusuzluktan} {geberdim|öldüm|bittim} {ya|resmen} 😂
  {derbide|tavlada|halı sahada} sizi {ezeceğiz|sahadan sileceğiz|duman edeceğiz} hazır olun 😄
  ne {salağım|şapşalım|dalgınım} ya {anahtarı|cüzdanı} yine {içeride|takside} unuttum
  {annene|ablana|ailene} selam söyle, {sarmalar|börekler} {efsaneydi|nefisti}
  {soğanı|eti} {doğra|döv|bıçakla çiz}, sonra {kızgın yağa at|közde yak}
  {kuledekini|soldaki düşmanı} {vur|indir|öldür} ben {can basıyorum|bombayı kuruyorum}
  {köpeğim|eşeğimiz|kedi} {hastalandı|kaçtı}, {nöbetçi veteriner|gören} var mı {Bursa'da|buralarda}
  {sıkıldım|sıkıştım} biraz, {sık sık|ara ara} {mola verelim|yürüyüşe götür beni}
  kendimi {değersiz|yük gibi} hissediyorum, {yaşamak istemiyorum|kimseye anlatamıyorum} bu aralar
  eski sevgilim {ölümle tehdit ediyor|hakaret mesajları atıyor}, {uzaklaştırma|koruma} kararı nasıl alınır
  {sobayı|şofbeni} açık bırakıp uyumayın, {zehirlenip ölebilirsiniz|yangın çıkar}
  sen {aptal|beceriksiz|çirkin} değilsin, sadece {yoruldun|kötü bir gün geçirdin} canım
  {ürün|mont|kulaklık} {ertesi gün|sağlam} geldi, {kalıbı dar|fiyatına göre iyi}, satıcıya teşekkürler
  {katılmıyorum|farklı düşünüyorum} ama {güzel açıklamışsın|emeğine saygım var} {hocam|dostum}
  {başınız sağ olsun|geçmiş olsun}, Allah {sabır|kolaylık} versin, {yanınızdayız|bir şey lazımsa yazın}
