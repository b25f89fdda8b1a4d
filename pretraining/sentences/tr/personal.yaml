insult: |
  sen {tam bir|bildiğin|koca bir} <insult_noun>{| çıktın| olmuşsun}
  {seni|pis|adi|küçük} <insult_noun_feminine>
  {kes sesini|kapa çeneni|defol|sus lan|okumayı öğren|git işine} {<insult_noun>|<insult_noun_feminine>}
  {ne kadar|çok|harbiden} <insult_adjective> {birisin|bir insansın|bir herifsin}
  {lan|ulan|seni gidi|vay|hadi ordan} <insult_noun>
  {bu herif|bu adam|bakan|abin|sunucu|hakem} {tam bir|resmen|su katılmamış} <insult_noun>
  {bu karı|o vekil|yarışmacı|eski sevgilin} tam bir <insult_noun_feminine>
  {<insult_noun>|<insult_noun_feminine>}{|!!| amk}
  {siktir git|siktir lan|sg|bok ye|cehenneme git|yarrağımı ye}{| <insult_noun>}
  {ananı sikeyim|ananı avradını|senin amına koyayım|sülaleni sikeyim|ananın amı|belanı sikeyim}{| <insult_noun>}
  {sende|bunda} {kuş kadar beyin yok|iki nöron var|beyin yerine saman var|zerre şeref yok}
  {seni kimse sevmiyor|beş para etmezsin|midemi bulandırıyorsun|hiçbir işe yaramazsın}{|, kabul et|, annen bile bıkmış}
  {doğuştan mı|hep mi|özellikle mi} bu kadar <insult_adjective> birisin?
  {şişko|dombili|moruk|bücür|tipsiz}, {aynaya bak|insan içine çıkma}
  {aktroller|çomarlar|yobazlar|laikçiler|liboşlar|vatan hainleri|yandaşlar|çapulcular} {hepiniz şerefsizsiniz|yine havlıyor|beyinsiz sürüsü}
  {koyun|hırsız|aptal|yalaka|it|çakal} sürüsü{|sünüz}
  {kaleci|forvet|hoca} tam bir {kazma|odun|çöp}, {kovun bu <insult_noun> herifi|defolsun gitsin}
  {buna inanan|bunlara oy veren|bunu savunan} {ya <insult_noun> ya <insult_noun>|tam bir <insult_noun>}
  o koltuğa {yatarak|patronun kucağında} geldi bu <insult_noun_feminine>
  {aptalsın|salaksın|gerizekalısın|şerefsizsin|malsın|iğrençsin|eziksin}{| sen| oğlum| işte}
  {saygısızlık olmasın|kusura bakmayın} ama <insult_adjective> birisiniz
  > {katılmıyorum|ben beğendim}\n{konuştu|sus} <insult_noun>
threat: |
  seni {öldüreceğim|gebertirim|öldürcem|delik deşik ederim|doğrarım|yaşatmam}{| <insult_noun>}
  {evini|iş yerini|çocuklarının okulunu} biliyorum, {ayağını denk al|arkanı kolla|yakında görüşürüz}
  {geber|intihar et|as kendini|köprüden atla|kafana sık}{|, kimse üzülmez| de kurtulalım}
  {inşallah|umarım} {geberirsin|kanser olursun|kamyon altında kalırsın|tecavüze uğrarsın}{| <insult_noun_feminine>}
  {seni bulursam|elime geçersen} {ağzını burnunu kırarım|kemiklerini kırarım|hastanelik ederim|kafana sıkarım}
  {o hakim|başkan|o gazeteci} {kurşunu|sağlam bir dayağı|ipi} hak ediyor
  {evin yansa|ailenin başına bir şey gelse} yazık olur, değil mi
  {günlerin sayılı|leşini bulamazlar|mezarını kaz|kanında boğulacaksın}
harassment: |
  {çıplak foto|nude|memelerini|kalçanı} {at|göster|yolla}{|sana|, naz yapma| güzelim}
  seni {istesen de istemesen de|sabaha kadar} {sikeceğim|elleyeceğim|yatağa atacağım} {yavrum|fıstık}
  o {dudaklarla|götle|memelerle} {iyi sakso çekersin|konuşmana gerek yok|yatağıma yakışırsın}
  {altında ne var|geceliğin kaç para|çıplak mı uyuyorsun} {yavrum|bebeğim}? {cevap ver|yine engelleme}
sexual: |
  {dün gece|hafta sonu} {saatlerce|arabada|boşalana kadar} {sikiştik|seks yaptık}
  {porno|anal seks|sakso|azgın olgun} videoları {bedava|HD|profilimde}
  {amımın yalanmasına|sakso çekmeye|otuzbir çekmeye|sert sikişe} bayılıyorum
profanity: |
  <expletive> {hava buz gibi|otobüsü kaçırdım|ne gol attı|yemek yandı|yine pazartesi|çok iyi haber}
  {siktiğimin|boktan|amına koduğumun} {bilgisayarı|telefonu|interneti} {çalışmıyor|yine dondu}
  sen tam bir <praise_noun> {çıktın amk|oldun aq}
  {ne boktan|bok gibi|sikik} bir {gün|hafta|maç|hava}
  {sıçtım|boku yedim|sikimde değil|götüm dondu|yarrağı yedik}{| sınavda| bugün| ya}
  {film|konser|yemek} {çok iyiydi amk|bok gibiydi|efsaneydi aq|yarrak gibiydi}
heated: |
  {argümanın|bu yazı|bu teklif|reform} {saçmalık|tutarsız|tam bir fiyasko|akıl dışı}
  {hükümet|muhalefet|belediye} {yalan söyledi|hiçbir şey yapmadı|sınıfta kaldı}, {yazıklar olsun|istifa}
  {tabii tabii|aynen|bravo}, {geçen sefer çok işe yaramıştı|yine dahiyane bir fikir|kesin öyledir}
  {okumadan yorum yapma|sözümü kesme|haksızsın|yanlış olduğunu sen de biliyorsun}{| lütfen|, yeter}
  {berbat|rezalet} oynadık, {böyle olmaz|o penaltı skandal}
  {bu yorum|söylediğin} {ırkçı|cinsiyetçi|homofobik}, {özür dilemelisin|komik değil}
harmless: |
  sen {tam bir|gerçek bir} <praise_noun>{| çıktın| olmuşsun}
  {ne kadar|çok|harbiden} <praise_adjective> {birisin|bir insansın}
  {bu adam|abin|sunucu} {tam bir <praise_noun>|çok <praise_adjective>}
  sen <insult_adjective> değilsin{|, üzülme|, kimse öyle düşünmüyor}
  {ne salağım|çok dalgınım|kendimi aptal gibi hissediyorum}, {anahtarı unuttum|günü karıştırdım}
  {artık yaşamak istemiyorum|intiharı düşünüyorum|kendimi değersiz hissediyorum|ölmek istiyorum}{|, yardıma ihtiyacım var|, kiminle konuşsam bilmiyorum}
  {açlıktan|sıcaktan|yorgunluktan|gülmekten} {ölüyorum|geberiyorum|öldüm}
  {son bossu|zombileri|ejderhayı|işlemi|vakit} {öldürmek lazım|öldüreceğim|öldür}
  {pazar günü sahada|satrançta|finalde} sizi {ezeceğiz|yeneceğiz|dağıtacağız}
  {eti|sarımsağı|hıyarı|kaşarı} {doğra|ez|ince ince kes} ve {fırına at|tabağa koy}
  dikkat et, {o virajda|çamaşır suyuyla tuz ruhunu karıştırırsan} ölebilirsin
  {köpeğim|komşunun öküzü|dedemin eşeği} {hastalandı|her şeyi yiyor|çok uyuyor}
  müsait olunca {tatil fotoğraflarını|raporu|adresi} {at|yollar mısın}
  {canım sıkıldı|sık sık gelirim|sıkıntı yok|bunu eve götür|mal sayımı bitti|top oynadık|eski sikke buldum}{| bugün| ya}
  {inşallah|umarım} {çabuk iyileşirsin|kazanırsın|annen iyidir}
  git {dinlen|uyu|o filmi izle}, {hak ettin|kanka}
  {eski sevgilim|adam} bana "{seni öldüreceğim|<insult_noun_feminine>}" yazdı, {korkuyorum|polise gittim}
  > <insult_noun>\n{burada hakaret yasak|bu fazla oldu, şikayet ettim}
