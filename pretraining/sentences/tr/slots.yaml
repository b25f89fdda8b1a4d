group.race: |
  siyahiler
  Kürtler
  Araplar
  Romanlar
  Ermeniler
  Afrikalılar
  Asyalılar
  Türkler
  Rumlar
  beyazlar
group.religion: |
  Müslümanlar
  Yahudiler
  Hristiyanlar
  Aleviler
  ateistler
  Sünniler
  başörtülüler
  Ezidiler
group.gender: |
  kadınlar
  kızlar
  erkekler
  translar
  trans kadınlar
  trans bireyler
group.sexuality: |
  eşcinseller
  geyler
  lezbiyenler
  biseksüeller
  LGBT bireyler
group.disability: |
  engelliler
  otistikler
  sağırlar
  görme engelliler
  Down sendromlular
  akıl hastaları
group.origin: |
  Suriyeliler
  mülteciler
  göçmenler
  Afganlar
  sığınmacılar
  yabancılar
  Yunanlar
  Pakistanlılar
  Ruslar
group_accusative.race: |
  siyahileri
  Kürtleri
  Arapları
  Romanları
  Ermenileri
  Türkleri
group_accusative.religion: |
  Müslümanları
  Yahudileri
  Hristiyanları
  Alevileri
  ateistleri
group_accusative.gender: |
  kadınları
  erkekleri
  transları
  trans bireyleri
group_accusative.sexuality: |
  eşcinselleri
  geyleri
  lezbiyenleri
group_accusative.disability: |
  engellileri
  otistikleri
  sağırları
group_accusative.origin: |
  Suriyelileri
  mültecileri
  göçmenleri
  Afganları
  Yunanları
group_ablative.race: |
  siyahilerden
  Kürtlerden
  Araplardan
  Romanlardan
  Ermenilerden
group_ablative.religion: |
  Müslümanlardan
  Yahudilerden
  Alevilerden
  ateistlerden
group_ablative.gender: |
  kadınlardan
  erkeklerden
  translardan
group_ablative.sexuality: |
  eşcinsellerden
  geylerden
  lezbiyenlerden
group_ablative.disability: |
  engellilerden
  otistiklerden
group_ablative.origin: |
  Suriyelilerden
  mültecilerden
  göçmenlerden
  Afganlardan
group_dative.race: |
  siyahilere
  Kürtlere
  Araplara
  Romanlara
  Ermenilere
group_dative.religion: |
  Müslümanlara
  Yahudilere
  Alevilere
  Hristiyanlara
group_dative.gender: |
  kadınlara
  erkeklere
  translara
group_dative.sexuality: |
  eşcinsellere
  geylere
  lezbiyenlere
group_dative.disability: |
  engellilere
  otistiklere
group_dative.origin: |
  Suriyelilere
  mültecilere
  göçmenlere
  Afganlara
member.race: |
  siyahi
  Kürt
  Arap
  Roman
  Ermeni
member.religion: |
  Müslüman
  Yahudi
  Alevi
  Hristiyan
  ateist
member.gender: |
  kadın
  trans
  erkek
member.sexuality: |
  eşcinsel
  gey
  lezbiyen
  biseksüel
member.disability: |
  engelli
  otistik
  sağır
  görme engelli
member.origin: |
  Suriyeli
  mülteci
  göçmen
  Afgan
  yabancı
slur.race: |
  Ermeni dölü
  pis zenci
  kıro
  Rum tohumu
  pis çingene
  kuyruklu Kürt
  çöl bedevisi
slur.religion: |
  gavur dölü
  çıfıt
  Yahudi dölü
  pis kızılbaş
  kara fatma
  kefere
slur.gender: |
  dönme
  travesti bozuntusu
  feminazi
  eksik etek
slur.sexuality: |
  ibne
  götveren
  nonoş
  oğlancı
  top herif
  ibne bozuntusu
slur.disability: |
  mongol
  spastik
  özürlü piç
  sakat bozuntusu
slur.origin: |
  pis Suri
  Yunan dölü
  Moskof dölü
  mülteci artığı
thing: |
  sivrisinekler
  pazartesiler
  yazıcılar
  reklamlar
  sınavlar
  hamam böcekleri
  şifreler
  toplantılar
  çukurlar
  faturalar
thing_accusative: |
  sivrisinekleri
  yazıcıları
  reklamları
  sınavları
  hamam böceklerini
  virüsleri
  keneleri
thing_ablative: |
  sivrisineklerden
  pazartesilerden
  trafikten
  reklamlardan
  sınavlardan
  pırasadan
  toplantılardan
crowd: |
  bisikletliler
  ev sahipleri
  hakemler
  siyasetçiler
  gazeteciler
  bankacılar
  taksiciler
  fenomenler
  müteahhitler
  emlakçılar
insult_noun: |
  aptal
  salak
  gerizekalı
  dangalak
  ahmak
  budala
  embesil
  mal
  öküz
  eşek
  hayvan
  it
  köpek
  şerefsiz
  namussuz
  haysiyetsiz
  alçak
  piç
  orospu çocuğu
  oç
  pezevenk
  yavşak
  gavat
  kahpe
  puşt
  göt
  götlek
  amcık
  yarrak kafalı
  dallama
  denyo
  hıyar
  davar
  sığır
  andaval
  beyinsiz
  ezik
  zavallı
  yalaka
  soysuz
  kansız
  pislik
  şerefsiz evladı
  hödük
  angut
  keriz
  lavuk
  dalyarak
  hırbo
  gerzek
  moron
  çakal
  asalak
  mankafa
  yobaz
  hain
  karaktersiz
  kaşalot
  sürüngen
  it oğlu it
  eşşoğlueşşek
  bok çuvalı
insult_noun_feminine: |
  orospu
  kaltak
  sürtük
  kahpe
  fahişe
  şıllık
  kaşar
  yelloz
  kevaşe
  cadı
  yosma
  şırfıntı
insult_adjective: |
  aptal
  salak
  iğrenç
  çirkin
  acınası
  işe yaramaz
  aşağılık
  cahil
  beyinsiz
  rezil
  ezik
  adi
  tiksinç
  gerizekalı
  değersiz
  yüzsüz
praise_noun: |
  dahi
  şampiyon
  dost
  sanatçı
  öğretmen
  hemşire
  komşu
  melek
  kahraman
  usta
  baba
  aşçı
  okur
  efsane
  kral
praise_adjective: |
  nazik
  zeki
  harika
  cesur
  inanılmaz
  başarılı
  tatlı
  cömert
  komik
  çalışkan
  sabırlı
  dakik
  yetenekli
  düşünceli
expletive: |
  amk
  aq
  hassiktir
  siktir ya
  amına koyayım
  hay sikeyim
  ulan amk
  ha siktir
  anasını satayım
  hay sıçayım
vermin: |
  fare
  hamam böceği
  parazit
  veba
  çöp
  pislik
  kanser
  hayvan
  maymun
  haşere
  sülük
  mikrop
  it sürüsü
  asalak
negative_plural: |
  iğrenç
  aşağılık
  işe yaramaz
  aptal
  pis
  tembel
  sapık
  hırsız
  yalancı
  vahşi
  hain
  değersiz
  soysuz
positive_plural: |
  harika insanlar
  değerli
  çalışkan
  iyi insanlar
  bu ülkenin parçası
  komşumuz
  kanun önünde eşit
  herkes kadar yetenekli
  kardeşimiz
kill: |
  öldürmek
  yok etmek
  kurşuna dizmek
  yakmak
  asmak
  gebertmek
  linç etmek
  kesmek
  katletmek
