group.race: |
  orang kulit hitam
  orang Tionghoa
  orang Papua
  orang Cina
  orang Arab
  orang Jawa
  orang Batak
  orang Madura
  orang kulit putih
group.religion: |
  orang Islam
  umat Muslim
  orang Kristen
  orang Yahudi
  umat Hindu
  orang Syiah
  warga Ahmadiyah
  umat Buddha
group.gender: |
  perempuan
  wanita
  cewek
  laki-laki
  transgender
  waria
  transpuan
group.sexuality: |
  kaum gay
  lesbian
  orang LGBT
  kaum homoseksual
  orang biseksual
group.disability: |
  penyandang disabilitas
  orang difabel
  orang autis
  orang tuli
  tunanetra
  pengguna kursi roda
group.origin: |
  imigran
  pengungsi
  pengungsi Rohingya
  pendatang
  orang India
  orang Malaysia
  pekerja asing
member.race: |
  orang Papua
  keturunan Tionghoa
  orang kulit hitam
  orang Batak
member.religion: |
  muslim
  orang Kristen
  orang Yahudi
  muslimah
  orang Hindu
member.gender: |
  perempuan
  transpuan
  laki-laki
  cewek
member.sexuality: |
  gay
  lesbian
  biseksual
member.disability: |
  difabel
  penyandang autisme
  tunanetra
member.origin: |
  imigran
  pengungsi
  pendatang
slur.race: |
  cokin
  aseng
  cina sipit
  negro
  monyet papua
  cina loleng
slur.religion: |
  kafir laknat
  kaum salibis
  kristen kafir
  yahudi laknat
  onta gurun
slur.gender: |
  bencong
  banci kaleng
  betina murahan
  bences
slur.sexuality: |
  maho
  hombreng
  lesbong
  kaum sodom
  boti
slur.disability: |
  si cacat
  manusia cacat
  bocah idiot cacat
slur.origin: |
  indon
  malingsia
  vrindavan bau
  imigran benalu
thing: |
  nyamuk
  hari Senin
  printer
  macet
  kecoa
  iklan
  ujian
  banjir
  sinyal lemot
  tugas kuliah
  jerawat
crowd: |
  pesepeda
  tukang parkir
  wasit
  politisi
  wartawan
  pejabat
  selebgram
  anggota DPR
  buzzer
  debt collector
  fans klub itu
insult_noun: |
  anjing
  babi
  monyet
  bangsat
  bajingan
  keparat
  kampret
  brengsek
  bedebah
  sampah
  pecundang
  pengecut
  penjilat
  badut
  benalu
  parasit
  setan
  iblis
  kunyuk
  bangke
  tai
  kontol
  memek
  lonte
  pelacur
  jablay
  perek
  sundal
  jalang
  asu
  jancuk
  pantek
  pukimak
  kimak
  cebong
  kadrun
  otak udang
  otak kosong
  anak haram
  muka tembok
  sampah masyarakat
  beban keluarga
  bocah tolol
  orang gila
  manusia hina
  binatang
  kebo
  bagong
  cecunguk
  pembual
  tukang ngibul
  antek
  kacung
  gembel
  jamet
  bocil kematian
  bgst
  ajg
  kntl
  dajjal
  congor busuk
  si dungu
insult_adjective: |
  goblok
  tolol
  bego
  bodoh
  dungu
  idiot
  jelek
  menjijikkan
  hina
  busuk
  sinting
  bloon
  gak berguna
  kampungan
  munafik
  biadab
  najis
  gblk
  geblek
  dongo
  norak
  murahan
praise_noun: |
  pahlawan
  juara
  jagoan
  guru
  perawat
  sahabat
  panutan
  legenda
  orang baik
  mahasiswa
  tetangga
  seniman
  malaikat
  relawan
praise_adjective: |
  pintar
  baik
  hebat
  ramah
  lucu
  jujur
  berbakat
  keren
  rajin
  tangguh
  sopan
  kreatif
expletive: |
  anjing
  anjir
  bangsat
  sialan
  jancuk
  tai
  kampret
  asu
  bangke
  anjrit
  njing
you: |
  kamu
  lu
  lo
  kau
  elu
  loe
  ente
  km
me: |
  aku
  gue
  gw
  saya
  gua
not: |
  gak
  nggak
  tidak
  ga
  tak
public_figure: |
  pak menteri
  wali kota
  ketua dewan
  pelatih timnas
  pengamat itu
  rapper itu
  pembawa acara
  jubir istana
  ketua partai
  youtuber itu
  bos klub
  pak camat
  komika itu
  pak gubernur
topic: |
  harga beras
  iuran BPJS
  ibu kota baru
  tarif listrik
  makan gratis
  utang negara
  pilkada
  kenaikan PPN
  judi online
  banjir Jakarta
  naturalisasi pemain
  subsidi BBM
  UU ITE
  zonasi sekolah
abusive_remark: |
  dasar ular licik
  gak ada yang lebih goblok dari dia
  otaknya udah karatan
  cocoknya masuk RSJ
  manusia gak ada akhlak
  penipu busuk
  mulutnya kayak comberan
  si dungu gak bisa apa-apa
  pembohong keparat
  anjing penjilat
  bangsat emang orangnya
  makhluk menjijikkan
  boneka gak berotak
  songong padahal tolol
  buaya bermuka dua
  dasar psikopat
  kacung oligarki
  manusia gak guna
  kepala batu otak kopong
  kampret satu ini
  tua bangka pikun
  maling berdasi
neutral_remark: |
  jadi penasaran
  bagus akhirnya dibahas
  besok ada kabar lanjutan
  ada benarnya juga
  tunggu datanya dulu
  penjelasannya jelas
  pilihan yang sulit
  senang dengarnya
  video lengkapnya ada di youtube
  menurut kalian gimana
  di luar dugaan
  salut
  memang sudah waktunya
  semoga bermanfaat
  orangnya ramah
  dua pihak ada benarnya
critical_remark: |
  angkanya gak nyambung
  alasannya lemah
  janji kosong lagi
  ini gak bertanggung jawab
  sama sekali gak meyakinkan
  telat banget
  kesempatan terbuang
  cuma pencitraan
  rakyat lagi yang nanggung
  udah capek dengarnya
  keputusan yang aneh
  logikanya kebalik
