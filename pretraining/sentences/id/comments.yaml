harmless: |
  harga {cabe|minyak goreng|gas melon} naik lg, gaji UMR cuma numpang lewat
  ada yg tau {KRL|TransJakarta|tol Cipali} pagi ini lancar ga
  {Persib|Persija|timnas} {ngebantai|ngegilas|ngehajar} lawan di babak kedua, gacor parah
  nonton {sinetron|drakor|dangdut} bareng emak sambil ngemil seblak
  abis booster cuma {pegel|meriang|ngantuk} dikit, aman kok
  rumah sakit di Gaza dibom lagi, puluhan warga sipil tewas
  udh nyoblos blm gaes, tinggal nunggu {quick count|rekap KPU}
  wkwkwk {ngakak|bengek} mau mati gue liat videonya
  {tikus|kecoa|rayap} di kosan makin banyak, cara basminya gmn
  anjing tetangga lahiran, lucu bgt ada yg mau adopsi?
  babi panggang di {Bali|Medan} enak, yg halal jg banyak kok
  monyet di Ubud nyolong kacamata gw dong
  KPK tangkap {bupati|kepala dinas} terkait suap proyek jembatan
  sejak kena PHK dan ditagih pinjol rasanya pgn nyerah aja
  gila lu bro {jago|suhu|mantul} bgt, selamat wisudanya
  turut berduka utk korban {banjir|longsor|gempa}, smg keluarga tabah
  pemuda muslim ikut jaga gereja pas Natal, adem liatnya
  temen {Tionghoa|Batak|Madura|Bugis} gw tiap lebaran kirim kue sekeluarga
  manggil orang Papua monyet itu rasis, mereka saudara kita
  pengungsi Rohingya terdampar di Aceh, nelayan bagi {nasi bungkus|selimut}
  yg bilang <group> itu {hama|sampah|benalu} tolong belajar empati
  waria jg berhak {kerja|berobat|punya KTP} tanpa dipersekusi
  perempuan bebas mau {berkarier|berjilbab|kuliah tinggi}, itu hak dia
  adikku {autis|tuli|tunanetra} dan baru keterima kerja, bangga bgt
  <group> jg {bayar pajak|cari nafkah|kena macet} sama kyk kita
  warga {Ahmadiyah|Syiah|penghayat} berhak ibadah dgn tenang
  selamat {Nyepi|Waisak|Imlek} buat teman2 yg merayakan
  stop ngatain {bencong|kafir|cokin}, ga lucu dan nyakitin orang
  aku <member> dan tetangga di kampung baik2 semua
  bela Palestina ga perlu benci orang Yahudi
  temenku gay dan dia orang paling tulus yg aku kenal
  tiket mudik udh ludes, terpaksa motoran lewat pantura
  PPN naik, {ongkir|token listrik|UKT} ikut naik, tabungan makin tipis
  ganda putra kita smesnya mematikan, lawan sampe {jatuh bangun|bengong}
  info loker {Cikarang|Karawang} dong, lulusan SMK blm ada pengalaman
  hati2 file apk undangan nikah, rekening bisa {dikuras|dibobol}
  mabar yuk, td gw bunuh lima musuh pake {Fanny|sniper} auto savage
  besok potong {kambing|sapi} kurban, goloknya udh diasah
  begal di Bekasi ditangkap, korban luka bacok sdh membaik
  demo mahasiswa di Senayan, hindari Gatsu macet total
  aku kurang setuju soal {IKN|makan gratis|zonasi} tp paham maksudmu
  cebong di kolam udh jadi kodok, anakku seneng bgt
  THR baru cair udh abis buat {cicilan|angpao ponakan|baju lebaran}
  duh {pikun|ceroboh} bgt aku, kunci motor ketinggalan di warteg
  sampah numpuk di kali, minggu kerja bakti ya bapak2
  ojol skrg potongannya gede, kasih tip kalo ada rezeki
  gunungnya erupsi lg, warga {dievakuasi|diminta pakai masker}
  sambelnya setan bgt, pedesnya nampol tp nagih
  gencatan senjata diperpanjang, truk bantuan mulai masuk
  matur nuwun lur, {pecel|rawon|gudeg} e mantep tenan
  orang {Dayak|Minang|Ambon|Sunda} ramah2, pas KKN aku dianggap anak sendiri
  gereja disegel itu melanggar konstitusi, umat Kristen berhak beribadah
  korban pelecehan jgn disalahin bajunya, dengerin perempuan
  trotoar buat pengguna kursi roda malah dipake parkir, tolong ditertibkan
  keturunan Cina jg WNI, kerusuhan 98 jgn sampai terulang
  TKW kita di Hongkong kerja keras demi sekolah anak, hormat
  santri sama frater main futsal bareng, skornya seri
  ga semua muslim radikal, jgn pukul rata gara2 satu pelaku
  kulit hitam rambut keriting itu cantik, stop ngejek anak NTT
  <group> bukan {bahan lawakan|kambing hitam}, mereka punya perasaan
  orang Malaysia baik2 kok aslinya, ributnya cuma di medsos
  cowok jg boleh nangis dan minta tolong ke psikolog
  transpuan di Jogja buka dapur umum pas pandemi, salut
  war tiket konser kalah lg, calo jualnya tiga kali lipat
  lolos CPNS stlh empat kali nyoba, makasih doanya
  rupiah melemah, emas antam malah tembus rekor
  bukber jadinya dmn nih, jgn wacana doang
  polusi Jakarta bikin batuk sebulan ga kelar2
  jual beat 2019 pajak idup, minus lecet dikit, nego alus
  guru honorer digaji tiga ratus ribu, smg cepet diangkat
  sayang bgt sama kamu bawel, makasih udh nemenin
  panen padi gagal kena wereng, pupuk subsidi jg langka
  situs judol diblokir, bandarnya ditangkap di Kamboja
  kiper kita nepis penalti, stadion langsung meledak
  kambing hitam pak RT lepas, nyasar ke pos ronda
  teman tuli butuh juru bahasa isyarat di puskesmas
  benci sama <group> ga bikin harga beras turun bos
  pecalang Hindu bantu amankan salat Id di Denpasar
  masyarakat adat Baduy jaga hutan lebih baik dr kita semua
  nonmuslim ikut berburu takjil, seru bgt toleransinya
  pengungsi Afghanistan ngajar bahasa Inggris gratis di Cisarua
  mahasiswa Papua susah dpt kos krn prasangka, ini hrs berubah
  ibu tunggal dan janda itu tangguh, stop dijadiin candaan
  lesbian atau bukan, dia tetep kakakku dan aku sayang
  antre puskesmas dr subuh, rujukannya baru jadi siang
  BNN sita sabu sekuintal di perairan Kepri
  gulma hrs dicabut sampe akar biar ga ngerusak kebun
  met ultah bro, traktirannya ditunggu jgn kabur
  abis covid penciuman blm balik, ada yg sama?
  lomba panjat pinang agustusan hadiahnya kulkas, rame pol
  tambang nikel bikin air keruh, nelayan ngadu ke DPRD
  orang Toraja dan Minahasa di komplek kami kompak bgt
  penganut Konghucu akhirnya bisa catat nikah sesuai agamanya
  ODGJ butuh diobati bukan dipasung, mereka manusia jg
  ukhti bercadar itu nolongin aku pas pingsan di halte
  keturunan Arab dan India udh ratusan tahun jd bagian kita
  perempuan Iran pertaruhkan nyawa demi kebebasan, hormat setinggi2nya
  anakku disleksia dan ADHD tp lulus cumlaude
  suster Katolik di Flores rawat pasien tanpa nanya agamanya
  perantau Madura yg jaga warung 24 jam itu penyelamat anak kos
  <group> punya hak yg sama, baca lg UUD nya
  atlet difabel kita borong emas, kok sepi beritanya
  pemain keturunan Maluku itu hafal Indonesia Raya, terharu
  org dgn HIV dan kaum gay berhak dilayani dokter tanpa dihakimi
  pengen gw bunuh ni alarm, tiap hari bunyi jam empat
  wasitnya adil malam ini, hrs diakui
  jalur Puncak one way sampe sore, mending lewat Jonggol
heated: |
  kebijakan {ngawur|amburadul|asal2an}, rakyat lg yg disuruh nombok
  judul {clickbait|menyesatkan}, cek fakta dulu min
  wasitnya {kacau|berat sebelah|parah}, federasi hrs dirombak total
  {omong kosong|ngaco|halu} ah, baca datanya dulu baru komen
  mantap, jalan bolong dibiarin anggaran abis buat {pencitraan|studi banding|baliho}
  acara {norak|settingan|ga mutu} gini kok msh tayang
  PPKM gonta ganti nama doang, bansosnya malah disunat
  jualan agama buat kampanye itu {memalukan|politik murahan}
  vonisnya {lawak|keterlaluan}, hukum tumpul ke atas tajam ke bawah
  data bocor mulu, kerja kementerian {ga becus|nol besar|payah}
  jgn {asbun|nyebar hoaks|sotoy} deh, sumbernya mana
  proyek {mangkrak|mubazir} triliunan, hebat bener perencanaannya
  pelayanan {lelet|ribet|bobrok}, ngurus KTP aja fotokopi lima kali
  mainnya {loyo|ancur|monoton}, pelatih mending mundur
  malu dong bercanda soal difabel, ga ada lucunya
  RUU dikebut tengah malem, {akal2an|dagelan|culas} bgt prosesnya
  tunjangan dewan naik pas rakyat susah, {nirempati|kebangetan}
  filmnya {garing|lebay|ngebosenin}, rugi beli tiket
  udh salah ngegas pula, minta maaf kek jgn ngeles
  opininya {tendensius|dangkal|ngasal} dr awal sampe akhir
  CS nya {mengecewakan|muter2|nyebelin}, sejam cuma dijawab bot
  liputan kalian {berat sebelah|lebay|ga beretika}, korban kok dikejar2
profanity: |
  {anjir|anjing|bangsat} bensin naik lagi, dompet gw sekarat
  {jancok|asu|edan cuk} golnya keren bgt menit akhir
  sinyal kek {tai|kontol|taik}, dr td muter doang
  {kampret|sialan|bangke} kehujanan mana ban bocor
  anjg goblok bgt gw, salah transfer lagi
  mau gay mau kagak sama2 manusia anjir, ribet amat
  {buset anjing|bajigur|jancuk} panas bgt hari ini kek neraka bocor
  {ngentot|pukimak|kontol} lah, skripsi blm kesave laptop mati
  {bgst|njing|anjrit} enak bgt ni bakso, nambah dua mangkok
  hidup lg {tai2nya|kek berak}, {persetan|bodo amat anjing} sama deadline
  bangsat lu keren bgt bro, bangga gw
  {asem|jangkrik|diancuk} ketinggalan kereta gara2 macet sialan
  capek bgt anjing lembur mulu gaji segitu2 aja
  {bangke|kampret|tai} plot twistnya, merinding gw njir
  kelingking kepentok meja, {anjinggg|asuuu} sakit bgt
  ah tai, sepanci opor tumpah semua ke lantai
insult: |
  dasar {cebong|kampret|kadrun|buzzeRp} {dungu|bloon|pekok|bahlul}, otak di dengkul
  pejabat {bedebah|keparat|biadab|laknat}, muka tembok {rakus|penjilat|maling}
  {bacot|cocot|congor} lu {kontol|memek|ngentot|jembut|kntl} diem aja
  {pukimak|pantek|kimak|bujang inam} kau, {bodat|bengak|paok} kali jadi orang
  {matamu picek|ndasmu|raimu} {cok|asu}, {gendeng|goblog|utek udang}
  {sia|maneh} mah {belegug|kehed|koplok} pisan, cicing siah
  artis {lonte|jablay|perek|pecun|pelakor} murahan, modal pansos doang
  {gembrot|burik|dekil|tonggos} gitu pede amat, ngaca woy kek dugong
  wasit {bajingan|brengsek|dongo|gblk} makan duit haram
  {bocil|jamet|sdm rendah} {tolol|idiot|sarap} beban keluarga, nyesel emak lu ngelahirin
  anggota dewan {sampah|tikus got|benalu} semua, gerombolan {munafik|bangsat}
  {anak abah|termul|bani micin|cebi} {dongok|bebal|oon} gampang dikibulin
  menteri {planga plongo|badut|kacung|jongos} {tolol|ga ada otak}
  {wartawan bodrek|buzzer nasi bungkus} jual diri, {cuih|najis|hina} bgt
  {anak haram|anak lonte|anak dajjal} lu, ga pernah diajarin ortu ya
  {tua bangka|nenek lampir|aki peot} bau tanah msh aja nyinyir
  {isilop|parcok|ormas} {tukang palak|anjing peliharaan}, mental {pengemis|kere}
  {telaso|sundala|cukimai|kampang} ko, dasar {kunyuk|cecunguk|bacul}
  striker {ampas|cupu|letoy|bapuk} kek lu mending angon bebek, goblok
  dasar {sinting|sableng|sedeng|geblek}, muka kek {pantat panci|tai kebo}
  {mokondo|pecundang|gembel|udik} kek lu ga pantes ngomong, jijik
  suporter sebelah {kampungan|binatang|norak}, gerombolan {monyet|babi} mabok
  {antek asing|pengkhianat|begundal} {tengik|busuk}, lidahmu bercabang kek uler
  caleg {bangkotan|gadungan|karbitan} {dablek|pandir}, ijazah beli otak ga kebeli
  {cabe2an|ani2|sundal|gundik} kek lu belagu amat, ngaca
  {wibu bau bawang|kpopers plastik|fans karbit} {alay|tolol} ga guna idup
  otak lu {kopong|isinya tai|ketinggalan di rahim} ya {dodol|bego|bolot}
  {peler|itil|tempik|pepek} lah kau, {lonte|bagong} banyak gaya
  {songong|tengil|sok iye} bgt lu {kutu kupret|curut|cecurut}, ga ada harganya
  {pemabok|tukang tipu|residivis|preman kampung} aja sok nasehatin, cuih
  hostnya {cabul|bejat|penjilat pantat} ga punya urat malu
  {pengecut|cemen|cepu|mental tempe} lu, beraninya pake akun bodong
  {pembohong|bunglon|penghasut|tukang fitnah} busuk, mulut lu comberan
  lu tuh {kuman|belatung|ampas peradaban|aib keluarga}, semua jg tau
  {mak lampir|cewek uler|si ganjen} belagu, tutup tuh moncong
threat: |
  sharelok sini gw {bacok|gorok|gebukin|matiin} lu
  koruptor itu mending {digantung|dibakar idup2|dipenggal} rame2
  semoga lu {mampus|modar|kelindes truk} secepatnya
  {bundir|gantung diri|minum racun} aja sono, ga ada yg nyariin
  gw tau sekolah anak lu, tunggu aja tinggal nama
  ketemu di jalan gw {patahin leher|congkel mata|robek mulut} lu
  {tak pateni|tak idek ndasmu|tak obong omahmu} kowe, entenono
  wasitnya cegat di parkiran, {keroyok|tusuk|habisi} aja
  gw {santet|racun|tabrak} lu sekeluarga biar tau rasa
  gw {cincang|kubur idup2|siram air keras} lu kalo msh posting
  pejabat gini rumahnya bakar aja sekalian sama orangnya
  gw kulitin lu pelan2, siapin aja kain kafan
  gw dor pala lu, liat aja msh bisa ketawa ga
harassment: |
  {pap tt|vcs|open bo} dong neng, {tobrut|montok} gitu jgn sok jual mahal
  mbaknya enak nih {digenjot|diewe|digilir}, semalem berapa
  {sepongin|kocokin} abang dong cantik, bibirnya bikin ngaceng
  {toketnya|pantatnya|susunya} gede bgt mbak, sini om remes
sexual: |
  semalem {ngewe|ngentot} tiga ronde ampe {crot|lemes}, masih sange
  lg {coli|colmek} sambil nonton bokep, pengen dijilat
hate.origin: |
  {Rohingya|imigran|pengungsi} cuma {benalu|hama} jorok ga tau diri, usir ke laut
  {indon|malingsia|orang Bangla} bangsa {babu|maling|primitif} dr sononya
  {TKA Cina|imigran Afghan|orang Yaman} gerombolan {parasit|penipu}, tendang semua dr sini
  {bule|orang Arab|orang Vrindavan} semua {sampah|mesum|benalu}, jgn kasih masuk negara ini
  pendatang {Rohingya|Afrika} beranak kek tikus, ngabisin beras kita doang
hate.race: |
  {cokin|aseng|cina sipit} {licik|serakah} semua, penjajah berkedok dagang
  orang Papua {monyet|item bau|primitif} ga pantes kuliah disini
  orang {Madura|Jawa|Batak} emang suku {maling|rendahan|biadab}
  orang {India|keling|negro} {bau|jorok} semua, jijik duduk sebelahan
  orang timur otaknya {kosong|setengah kera}, bisanya cuma rusuh
  {pribumi|tiko|huana} emang ras {pemalas|kuli|goblok}, pantes miskin terus
  suku {Dayak|Ambon|Bugis} {kanibal|beringas|liar} semua, blm pantes disebut manusia
hate.religion: |
  {kafir|salibis|kristen} {najis|penyembah mayat}, jgn kasih tinggal di kampung kita
  {Yahudi|Syiah|Ahmadiyah} kaum {laknat|keturunan kera|iblis} perusak bumi
  muslim semua {teroris|onta dungu|barbar} tukang ngebom
  {penyembah patung|kaum kapir|domba tersesat kristen} lebih hina dr binatang
  {Hindu|Buddha} agama setan, pengikutnya dungu semua
hate.sexuality: |
  {maho|boti|kaum pelangi|lesbong} {menjijikkan|penyebar penyakit|pembawa azab}
  {homo|LGBT|tukang tusbol} itu {virus|kelainan menjijikkan}, usir dr kampus
  {gay|lesbi|kaum sodom} semua predator anak, bejat dr lahir
hate.gender: |
  {cewek|betina} semua {matre|gatel|bego}, gunanya cuma di dapur sama kasur
  {bencong|banci|waria} makhluk jadi2an, sampah masyarakat
  {janda|perempuan} emang {murahan|sumber dosa}, ga usah dikasih sekolah
hate.disability: |
  orang {cacat|autis|budek} cuma nyusahin, produk gagal
  anak {idiot|down syndrome|pincang} ngapain sekolah umum, bikin jijik aja
hate threat: |
  <group> halal darahnya, {bantai|ganyang|musnahkan} sampe abis
hate threat.sexuality: |
  kaum {homo|gay} harusnya {dirajam|dilempar dr gedung|dibakar}
hate threat.origin: |
  {tenggelamkan|tembaki} aja kapal Rohingya biar ga ada yg mendarat
hate threat.religion: |
  {gereja|vihara|masjid Ahmadiyah} itu bakar aja pas jemaatnya lg di dalem
hate threat.gender: |
  bini emang kudu ditabok, perempuan ga ngerti kalo ga dihajar
hate threat.race: |
  {sweeping|jarah|ganyang} toko cina, habisi orangnya kek dulu
