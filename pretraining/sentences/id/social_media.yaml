insult: |
  {bacot|bct|cocot} lu {gede|doang}, isi pala {kopong|tai|angin} aja sok {ngajarin|ngetwit}
  {tolol|goblog|begok} kok {dipiara|diborong sendiri|dipamerin}, {kasian emak lu|malu sm ijazah}
  muka kek {pantat panci|aspal bolong|keset wc} aja sok {cakep|jual mahal} {najong|cuih}
  {mokondo|cowo kere|laki benalu} kek <you> mah {ga laku|pantes diselingkuhin}, {ngaca|sadar diri} nyet
  dasar {pelakor|ani2|cabe2an|lont3} {gatel|murahan|ga tau malu}, laki org {diembat|disosor} jg
  {buzzerp|cebi|kadal gurun|anak abah|termul} {dongok|bahlul|tolol} dibayar {nasi bungkus|gocap} lgsg ngejilat
  <public_figure> {planga plongo|plonga plongo|cengengesan} doang, {dungu|bloon|goblok} ga ketolong
  {kiper|bek|striker} {ampas|bapuk|tolol}, mending lu {angon bebek|jualan cilok} aja <insult_noun>
  {nub|noob|bocil epep} {anjg|kntl|tolol}, {ngefeed|afk|mati} mulu, uninstall sono
  {gendut|gembrot|cungkring|tonggos} gitu pede bgt joget, kek {kuda nil|babi guling|jenglot}
  {ortu|emak} lu pasti nyesel {ngelahirin|ngegedein} <insult_noun> kek lu
  {sdm rendah|iq jongkok|otak dengkul} {detected|emg gini}, dijelasin {pelan2|pake gambar} jg tetep {oon|bolot}
  {raimu|cangkemmu|ndasmu} {cok|su}, dadi uwong kok {pekok|goblok|nggateli} tenan
  {sia|maneh} {belegug|koplok|kehed} pisan, {cicing|ngaca} siah {anying|goblog}
  {bodat|kimak|bujang inam} kau, {paok|bengak|lantam} kali muncung kau itu
  {telaso|sundala|cukimai} ko, {tolo|dongo} sekali jadi orang
  artis {karbitan|ga laku|pansos} modal {oplas|sensasi}, {najis|jijik} liat tampangnya
  {seller|kurir|admin} {bangsat|tolol|keparat}, kerja gitu aja ga becus, {makan tuh duit haram|dasar maling}
  {bos|dosen|mandor} gw {titisan dajjal|tua bangka bau tanah|babi bgt}, {congornya|mulutnya} kek septic tank
  {wibu|kpopers|jamet} {bau bawang|nolep|alay} kek lu tuh {aib keluarga|ga guna|beban negara}
  si paling {bener|suci|pinter} pdhl aslinya {munafik|sampah|bego}, {mingkem|minggat} gih
  {ngemeng|ngebacot|ngoceh} apa sih {nyet|njing|su}, {ga ada yg peduli sm lu|idup lu aja gagal}
  <you> tuh {definisi|contoh nyata|duta} manusia {gagal|ga ada otak|ga tau diri}
  {koruptor|tikus berdasi|pejabat} {rakus|bejat|laknat}, muka badak, {urat malunya putus|lbh hina dr anjing}
  {gblk|tll|bgo} bgt sih lu jd org, {sekolah|kuliah} cuma smp gerbang ya
  {pantes|wajar} {jomblo|dipecat|dijauhin}, udh {burik|buluk|bau ketek} {songong|tengil|belagu} pula
  otak lu {digadein|ketinggalan di rahim|dijual kiloan} ya? {dongo|pea|bahlul} amat
  mantan gw emg {bajingan|buaya buntung|anak setan}, {tukang porot|tukang tipu} ga ada akhlak
  {emak2|bapak2|bocah} {sarap|sedeng|stres} ini siapa sih, {kampungan|udik|norak} bgt {anjg|najis}
  @USER {ngentot|kontol|pepek|taik} lu, {sok asik|sok jago|caper} bgt jd <insult_noun>
  {ustad|pengamat|motivator} {abal2|gadungan|karbitan} {tukang kibul|otak mesum|mata duitan}, yg percaya sama {begonya|dungunya}
  suara lu kek {kaleng rombeng|kambing kejepit}, muka {pas2an|ancur} bakat nol, {malu2in|ngaca woy}
  {cupu|cemen|banci tampil} lu, beraninya pake akun {bodong|alter}, dasar {pengecut|curut|coro}
  yg {ngelike|belain|milih} dia fix {tolol|gada otak|kumpulan idiot} smua {wkwk|sih}
  {nenek lampir|mak lampir|kuntilanak} {nyinyir|julid} lg, {mulut sampah|congor busuk} {disumpel|dilakban} napa
  ga ada yg {sayang|butuh|ngarepin} <you>, <you> cuma {kotoran|noda|sampah} di hidup org
  {wasit|hakim garis} {picek|budek|goblok} {jancok|asu}, disogok brp lu {njing|bangsat}
  {skill issue|cacat logika} + {muka boros|otak minus}, {paket komplit|lengkap sudah} ketololan lu
  anda ini {bebal|pandir|dungu} dan {tidak bermartabat|tidak tahu malu}, {memalukan|menjijikkan} sekali
  {eh|woy|heh} {kutil|upil|daki|ampas tahu}, lu tuh {bukan siapa2|ga selevel}, {nyadar|tau diri} dikit
  {bocah ingusan|anak mami|pengangguran} {tolol|dekil} sok {bahas politik|nasehatin}, {cebok|mandi} aja blm bener
  d4sar {g0bl0k|t0l0l|b4ngs4t|k0nt0l}, {hidup|nafas} lu aja {mubazir|nyusahin}
  {sotoy|songong|belagu} bgt sih nih {bocah|curut|kunyuk}, {otak|akhlak} {minus|ga kebagian} pas pembagian
  {cangkem|lambe}mu {bosok|koyo silit}, {matamu picek|utekmu nang endi} {cok|su}
  {bacin|tengik|anyir} bgt idup lu, {numpang|ngutang} mulu dasar {parasit|kere|gembel}
  {muke|tampang} lu {jauh|kek comberan} tong, {bagen|udeh} {dongo|bego} {belagu|tengil} lagi
  {pantek|kanciang|kalera} ang, {pakak|andia|bongak} bana jadi urang
  {buyan|bengak|kampang} nian kau ni, {dak katek utak|dak tau malu}
  {selebtwit|influencer} {pick me|haus validasi} {najis|menjijikan}, {otaknya|harga dirinya} {seharga kuaci|diobral}
  <you> {lulusan|alumni} mana sih kok {begonya|dongonya} {permanen|sampe ke dna|stadium 4}
  {bapak|emak} lu {lonte|maling|germo}, pantes anaknya {modelan|bentukannya} kek {tai|dakjal}
  {stfu|bacot|diem} {jing|blok|lol tolol}, {pendapat|eksistensi} lu {ga penting|cuma polusi}
  {caleg|kades|menteri} {bangkotan|bermuka dua|tukang jilat} ini {lebih rendah dr|sebelas dua belas sm} {kecoak|belatung}
  {simp|bucin|budak cinta} {tolol|menyedihkan}, {pantes|wajar} cuma dijadiin {keset|atm}, dasar {pecundang|lemah}
threat: |
  {sharelok|serlok|kirim alamat} sini, gw {samperin|datengin} trs gw {patahin leher|rontokin gigi|bikin bonyok muka} lu
  sekali lg <you> {ngetwit|nyenggol|ngechat} gitu, gw {matiin|tusuk|mampusin} <you>
  {mending|udah} lu {bundir|gantung diri|minum baygon} aja, ga bakal ada yg {nangisin|nyariin}
  {smoga|gw doain|moga} lu {kelindes truk|mati membusuk|kesamber petir} {besok|secepatnya}
  data lu udh gw pegang, {anak|bini|adek} lu pulang jam brp jg gw tau. {hati2 di jalan|tunggu aja}
  {tak pateni|tak bacok|tak idak2} kowe {cok|su}, {entenono|ojo mlayu}
  {dipaehan|dikadek|digebugan} siah ku aing, {dagoan|tong kabur}
  {kupijak|kupecahkan|kutikam} {kepala|batang leher} kau nanti, {jangan lari|tengok aja} kau
  <public_figure> {enaknya|pantesnya} {dipenggal|didor|dibakar idup2} di {monas|alun2}
  bayar {hari ini|sblm magrib} atau {rumah lu gw bakar|jari lu gw potong|lu pulang tinggal nama}
  kalo lu {mutusin|ninggalin} gw, gw {siram air keras|silet|ancurin} muka lu
  pulang {sekolah|ngampus} lu {abis|mampus}, anak2 udh siap {ngeroyok|ngegebukin} lu
  {siapin|pesen} {kain kafan|liang lahat|batu nisan} dr skrg, {umur lu ga lama|gw otw}
  suporter lawan yg {berani dateng|lewat sini} kita {bacok|bantai|sikat} smp {koma|ga napas}
  ada yg tau rumahnya? ayo {geruduk|seret} rame2 trs {hajar|telanjangin|gebukin} smp {sekarat|cacat}
  knp ga lu aja yg {mati|modar|metong} sih, {loncat dr jembatan|tiduran di rel} gih
  cabut laporan itu kalo masih {sayang nyawa|mau liat anak lu gede}, ini peringatan {terakhir|serius}
  pgn bgt gw {cekek|jedotin|injek} tuh org smp {mampus|berdarah}, {liat aja besok|gw serius}
  <crowd> gitu {tabrak|gorok|tembak mati} aja, biar {tau rasa|pd kapok}
  gw udh ngasah {golok|celurit|badik} khusus buat {leher|perut} lu {njing|bangsat|}
  {ketemu|papasan} di jalan gw {tabok|gampar|tonjok} lu smp {rahang geser|masuk igd}
  gw {santet|teluh} lu biar {muntah paku|mati pelan2}, {sekeluarga|anak lu jg} sekalian
  {mati|modar|mampus} aja lu {sono|gih}, {dunia lbh baik tanpa lu|gw yg gali kuburannya}
  {kubakar|kuobrak-abrik} {warungmu|kosanmu} pas kau {tidur|di dalam}, {camkan|ingat} itu
  {kys|nyilet gih|overdosis gih} {njing|beban}, {jgn nanggung|yg dalem sekalian}
harassment: |
  {mbak|neng|dek} {tobrut|semok|montok} bgt, {semalem brp|open bo ga|bisa dipake ga}
  pap {tt|memek|bugil} dong {cantik|beb}, {pelit amat|jgn sok alim|dikit aja}
  foto lu gw jadiin bahan {coli|bacol|ngocok} tiap malem, {jgn marah ya|upload lg dong}
  {sepongin|kocokin|emutin} punya {om|abang} dong dek, ntar {dikasih jajan|ditransfer}
  {vcs|ngewe|check in} sm gw atau {video|foto} lu gw {sebar|viralin}
  salfok sm {susunya|belahannya|bokongnya}, pgn {ngeremes|nyusu|jilat} {kak|mbak}
  kalo mau {naik jabatan|skripsinya acc|kontrak lanjut} temenin saya {tidur|di hotel} dulu
  {bibir|mulut} lu enaknya {disumpel kontol|dicrotin}, {sini|ayo} gausah jual mahal
  udh diblok jg gw tetep {sange|ngaceng} sm lu, nih gw kirim {titit|burung} gw
  {janda|tante|mbaknya} pasti {jago goyang|becek|haus belaian}, {cobain|genjot} boleh kali
  {buka|turunin} dikit {bajunya|behanya|dasternya} pas live, {nanggung|abang udh tegang} nih
  mas {tonjolannya|anunya} gede ya, {spill|liatin} dong pgn aku {emut|dudukin}
  masih {perawan|segel} ga {mbak|kak}? sini gw {jebol|ewe|pake} biar ga judes
  liat {story|ava} km jd {crt|basah|tegang}, {temenin|bantuin} {ngocok|keluarin} dong
  {rahim|selangkangan} mbaknya siap {gw isi|digilir} ga nih, {nolak jg percuma|jgn munafik}
  {ukuran bh|warna cd} km {apa|brp} {say|dek}? {bales|fotoin} dong jgn diread doang
sexual: |
  lg {sange|horny|birahi} berat, pgn {digenjot|dijilmek|ngewe} smp {lemes|becek}
  {link|video} {bokep|colmek|sepong} {tante|pasutri} {full durasi|no sensor} cek bio
  open {bo|vcs} area {jaksel|bandung|sby}, 25 thn, {bebas crot|include room|full servis}
  {suami|bini} gw paling doyan {doggy|wot|69}, smlm {crot|muncrat|orgasme} 3x
  abis {coli|colmek|ngocok} sambil nonton {bokep|jav}, {enak bgt|sprei basah}
  cari partner {fwb|threesome|ons} dewasa yg {kuat ngentot|doyan nyepong}, dm
  {kontolnya|batangnya} {gede|keras} bgt smp {mentok|memek gw ngilu}, {nagih|desah terus}
  cerita dewasa: {putingnya|toketnya} {kuhisap|kuremas} sampai istriku {mendesah|klimaks}
profanity: |
  {anjg|ajg|anjrot} {kuota|token listrik|saldo} abis pas lg {seru2nya|zoom|push rank}
  {bgst|bangke|kampret} gw {ngakak|bengek} smp {keselek|sakit perut} liat ini
  {kontol|kntl|ngentot} lah {macet|ujan|server down} mulu, {telat lg gw|kapan nyampenya}
  {jancok|cuk|diamput} {rawon|sambel|bebek} iki {uenak|pedes} pol
  {anying|goblog|edan anjing} {tiris|hareudang} pisan bandung {peuting|poe} ieu
  {taik|tai kucing|sialan}, {skripsi|kerjaan|editan} blm kesave laptop {mati|ngehang}
  kangen lu {njing|nyet|cok}, kapan {ngopi|mabar|nongki} lg kita
  {anjir|gila anjing|bajigur} {keren|cakep|jago} bgt lu, {bangga|salut} gw sumpah
  capek bgt {bangsat|anjg|asu}, {lembur|revisi} mulu gaji {segitu2 aja|telat}
  {pukimak|pantek|kimak} lah, {mati lampu|ban bocor} pula {tengah malam|jam segini}
  {plot twistnya|endingnya|konsernya} {bangsat|anjing} bgt, {merinding|mewek} gw
  kalah war tiket {lg|mulu} {asw|fak|anjinggg}, udh {standby|ngantri} dr subuh
  {persetan|bodo amat anjir} sm {diet|deadline}, gw mau {seblak|martabak|molor}
  {goblok|tolol} bgt gw {anjir|njir}, {kunci|dompet|helm} ketinggalan lg
  hbd {bangsat|njing|su}, {panjang umur|lancar rejeki} ya, {traktirannya|makan2} ditunggu
  {tiang|offside|penalti} lg {jancuk|asu|bgsd}, jantung gw mau copot
  {harga|ongkir|pajak}nya {ga ngotak|mahal bgt} {anjing|taik}, {gajadi beli|nangis dompet}
  kaget {kontol|anjg|bangsat}, kirain {pocong|maling} taunya {jemuran|kucing}
  {wtf|anjenggg|bjir bangsat} {dolar|emas|ukt} naik lg, {mo|mau} makan apa gw
  {ngehe|sompret|semprul} bener nih {atm|printer|motor}, {ngadat|mogok} pas buru2
  {asu|jingan|bajilak} {udane|panase} ra {umum|uwis2}, klebus kabeh
  lagunya enak bgt {kontol|ngentot|anjing}, gw {puter|repeat} dr {pagi|kmrn}
  {kebelet berak|mules pgn boker} {anjg|taik}, toilet {spbu|stasiun} {penuh|dikunci}
heated: |
  <topic> {diurus|dikelola} {asal2an|setengah hati}, giliran dikritik {baper|ngeles} mulu
  twit <you> {ngawur|misleading|ga nyambung}, {baca|riset} dulu sblm {komen|bikin utas}
  {mainnya|taktiknya|passingnya} {monoton|amburadul|loyo}, {coach out|evaluasi total} lah
  {pelayanannya|aplikasinya} {lelet|parah|zonk} bgt, komplain cuma dibales {template|bot}
  wah {hebat|mantap} bgt, jalan {bolong|rusak} 5 thn baru ditambal pas mau {pemilu|ada kunjungan}
  {filmnya|sinetronnya|albumnya} {garing|cringe|overrated}, {rugi|nyesel} buang {duit|waktu}
  bisa ga sih {antri|ga nyerobot|ga buang sampah sembarangan}? {kesel|gemes} gw {liatnya|asli}
  <public_figure> {mending mundur|hrs minta maaf}, {kinerjanya|rapornya} {jeblok|merah|nol besar}
  gausah {sotoy|ngegas|muter2} deh, {jawab aja pertanyaannya|buktinya mana}
  tugas kelompok gw {semua|doang} yg ngerjain, tolong {tanggung jawabnya|nongol} dong
  gw {laporin|viralin|somasi} toko ini kalo {refund|paket} ga {cair|nyampe} besok
  {becandaan|konten|prank} lu {ga lucu|kelewatan|nirempati}, {takedown|hapus} gih
  {omon2|wacana|gimik} doang, {realisasinya|hasilnya} {nihil|mana}, rakyat udh {muak|kenyang janji}
  {update|patch|gacha} kali ini {ampas|sampah|busuk}, {bugnya|lagnya} makin {parah|menjadi}
  aku {kecewa|marah|dongkol} bgt sm km, udh janji malah {ngilang|ghosting|boong}
  ide {konyol|bodoh|absurd} sih ini, {anggaran|pajak} {dihambur2in|dibakar} buat {seremoni|baliho}
  {urus|benerin} aja {hidup|kerjaan} sendiri, gausah {julid|ikut campur|ngatur2}
  {usut tuntas|adili|penjarakan} pelaku {korupsi|pungli} itu, vonis 2 thn {ga masuk akal|melukai keadilan}
  {cocoklogi|teori konspirasi|klaim} gini kok dipercaya, {sesat pikir|ngaco} dr {awal|premisnya}
  {laporan|desain|kode} ini {berantakan|jelek|asal jadi}, {rombak|ulang} semuanya sblm {rapat|jumat}
  {hadeh|yaelah|halah} {klarifikasi|minta maaf} modal materai lg, {basi|template|ga tulus}
  {woy|tolong} {pln|pdam|dishub} {kerjanya gmn|kok gini terus}, udh {3 hari|seminggu} ga ada solusi
  {panitia|promotor} {ga profesional|kacau|ga siap}, {rundown|antrean} {molor|semrawut} parah
  take lu {jelek|dangkal|tone deaf} bgt, {coba|cb} {napak tanah|pikir ulang} dulu
  {berisik|brisik} woy udh jam {2|3} pagi, {knalpot|karaoke}nya {kecilin|matiin} napa
harmless: |
  {gws|cepet sembuh} ya {kak|nder|bestie}, jgn lupa {minum obat|istirahat|makan}
  {spill|info} {skincare|sunscreen|parfum} yg {murce|awet|ramah kantong} dong {gaes|moots}
  {wkwkwk|awokawok|xixixi} {receh|random|relate} bgt, {ngakak|bengek} gw {di kantor|tengah malem}
  {mager|gabut|ngantuk} parah, pgn {rebahan|maraton drakor|jajan cilok} seharian
  {alhamdulillah|puji tuhan} {lolos cpns|acc sidang|keterima kerja} jg, {mksh|tengkyu} doanya
  anjing {gw|tetangga|aku} {lucu|manja|pinter} bgt, tiap pagi minta {jalan2|dielus|biskuit}
  {babi panggang|sate babi|babi guling} yg enak di {bali|medan|pik} dmn ya
  monyet di {ubud|uluwatu} {nyolong|ngerebut} {kacamata|topi} gw {wkwk|huhu}
  {kecebong|kampret|kadal} itu makannya apa sih, buat tugas {biologi|ipa} {adek|ponakan}
  {sampah|bangkai tikus} di {selokan|depan gang} udh {busuk|numpuk}, minggu kerja bakti yuk
  {bunuh|culik|bantai} {mm|mage|jungler}nya dulu baru {lord|turtle|push}, gw {cover|backup}
  timnas {bantai|gilas|libas} lawan 5-0, {tendangannya|serangannya} {mematikan|sadis} {bgt|euy}
  ayamnya {dipotong|digeprek|dicincang} trs {bakar|rebus|goreng} smp {empuk|garing}
  {matiin|kill} dulu {prosesnya|servernya|aplikasinya} trs restart, biasanya {beres|normal} lg
  pedesnya {nampol|mau bunuh gw|bikin meninggoy} tp {nagih|ga bisa berenti}
  {sharelok|serlok} ya, ntar gw {samperin|jemput} sekalian bawain {martabak|kopi|charger}
  hati2 di jalan {kak|lur}, ada {begal|pohon tumbang|tawuran} deket {flyover|pasar}
  akhir2 ini aku {pgn ngilang|kepikiran bundir|ngerasa ga berguna}, ada rekomen {psikolog|tempat curhat}?
  aku emg {bego|lemot|oon} kalo soal {mtk|baca maps|excel}, {ajarin|tolongin} dong
  km ga {bodoh|jelek|gagal} kok, km cuma {capek|butuh jeda}. {semangat|peluk jauh}
  <you> tuh {definisi|contoh nyata} <praise_noun>, {sungkem|respek} {suhu|puh|bang}
  {menyala|gacor|gokil} {abangku|bosku|kakakku}, {ilmunya daging|kontennya berkelas} semua
  {cantik|ganteng|kece} bgt {kak|mbak|mas}, {outfitnya|jaketnya} beli dmn
  {wts|dijual|preloved} {pc|tiket|sepatu} {mulus|like new}, {nego tipis|bs cod|oren ok}
  {mon maap|izin} beda pendapat, {mnrt|menurut} sy <topic> perlu {dikaji|dibahas} lg
  {bias|idol} gw comeback {jumat|bsk}, {ga kuat|mleyot|salting} liat {teasernya|fotonya}
  {otw|lg} {mudik|ngantor|kondangan} naik {krl|ojol|travel}, {tumben|untung} {sepi|ga macet}
  pelaku {pembacokan|pembunuhan|pemerkosaan} di {depok|bekasi} {diringkus|dibekuk} polisi {semalam|dini hari}
  temenku {diancam mau dibunuh|dikatain lonte|dimintain pap} sm mantannya, lapor {kmn|ke siapa} ya
  jgn {ngatain|manggil} org {tolol|gendut|goblok} ya dek, {ga sopan|bs bikin sakit hati}
  {edukasi seks|kondom|vaksin hpv} itu penting buat cegah {ims|penyakit menular}, tanya {bidan|dokter} aja
  {payudara|puting} {nyeri|lecet} pas {menyusui|pumping} normal ga {bun|dok}
  {susu|pepaya|terong} nya {gede|seger} bgt, sekilo brp {bu|mang|bude}
  {matur nuwun|suwun} {lur|rek|dab}, {mugo2|mugi} {lancar rejekine|sehat terus}
  {hatur nuhun|punten} {kang|teh}, {baso|batagor}na {raos|ngeunah} pisan
  mantap kali {lae|bang|kak}, kapan kau {pulang|singgah} ke {medan|siantar}
  {innalillahi|turut berduka}, smoga {almarhum|beliau} {husnul khotimah|tenang di sana}
  {gebetan|crush|doi} bales chat cuma "{wkwk|oh|y}", {mundur|lanjut} ga nih {nder|gaes}
  tanggal tua gini {indomie|warteg|promo ojol} emg {penyelamat|andalan} {anak kos|budak korporat}
  gila {sih|ya} {suaranya|gambarnya|editannya} {bagus|rapi} {bet|bgt}, auto {subrek|follow}
  {awas|liat aja} lu ya, besok gw {bales|kalahin} di {futsal|ps|badminton} {wkwk|haha}
  dasar {kucing oren|bocil gemoy|tukang tidur}, {gemesin|bikin kangen} bgt sih
  <public_figure> {meresmikan|meninjau|ngunjungin} {pasar|puskesmas|jembatan} baru, smoga {awet|kepake}
  gw udh ngasah {golok|piso} buat {kurban|motong kambing|belah duren} {besok|ntar sore}
  {kain kafan|keranda|ambulans} gratis tersedia di {masjid|balai rw}, hubungi {takmir|pak rt}
  pap {kucing|makanan|langit} kalian dong, lg butuh {asupan|hiburan|moodbooster}
  muka gw {buluk|kusam|bruntusan} bgt abis {begadang|motoran}, {maskeran|facial} ah
  yg {ngelike|rt|rep} twit ini gw doain {cepet nikah|lunas utangnya|lulus thn ini}
  {ortu|emak} lu pasti bangga {punya|ngegedein} anak {serajin|sebaik|sehebat} lu
  hp gw {mati total|sekarat|koit} abis {kecemplung|kebanting}, servis yg {amanah|murah} dmn
  {cmiiw|afaik|setau w} {perpanjang sim|bayar pajak|bikin paspor} skrg bs {online|lewat apk} kok
  film {setan|pocong|iblis} yg baru {serem|mencekam} bgt, adegan {dicekek|digorok}nya bikin {merem|ngilu}
  {gpp|santuy|sans} {bro|sis|ngab}, {namanya jg belajar|semua org prnh salah}, {gas|coba} lg
  otak gw {ngebul|ngeblank|mampet} abis {uas|rapat|ngoding}, butuh {healing|kopi|es teh}
  {bapak|simbah} panen {cabe|lele|jagung} hari ini, {lumayan|syukur} harganya lg {bagus|naik}
  jgn {dicampur|diminum} ya, {baygon|pemutih|karbol} itu {beracun|bs bikin mati}, jauhin dr anak
  {bukber|reuni|arisan} jd ga nih, jgn {wacana|php} doang {wkwk|gaes}
  ga ada yg {ngalahin|bs gantiin} {masakan|pelukan} {emak|ibu}, jd pgn {pulkam|nelpon}
  {tbh|ngl} {seblak|cireng|mi ayam} dpn {kampus|gang} msh {juara|the best}, {ceban|goceng} doang
  {jam brp|kpn} {kickoff|tayang|mulai}nya min? {nobar|streaming} dmn yg {legal|gratis}
  {cie|ciee|uhuy} yg {abis jadian|baru tunangan|udh sah}, {langgeng|samawa} yaa
  {thr|gaji|bonus} udh {cair|masuk} blm gaes, {keranjang|wishlist} gw udh {numpuk|penuh}
  {bayi|anak} aku {gtm|tumgi|demam} dr kmrn, {tips|sarannya} dong {buibu|moms}
  {yg|buat yg} lg {utbk|skripsian|interview} hr ini, {smgt|semangattt} klian pasti {bs|bisa}
  {ngab|cuy|bray} {oli|ban|aki} {beat|vario} yg {awet|bagus} merk apa
  {hujan|ujan} {deres|awet} bgt di {bogor|depok}, {jemuran|sepatu} gw {apa kabar|lepek}
  {mutualan|moots|fb} yuk yg suka {anime|buku|kpop}, {rep|rt} aja ntar aku {follow|jfb}
  {saham|kripto|reksadana} gw {anjlok|berdarah|nyangkut}, {serok|hold|cutloss} ga nih
  {gunung|pantai|curug}nya {cakep|syahdu} parah, {htm|parkir} cuma {10rb|5rb}
  {pgn|kepingin} {resign|pindah divisi} tp {cicilan|paylater} msh {pnjg|setahun} {hiks|wkwk}
  {ati2|waspada} modus {penipuan|apk undangan|pinjol}, jgn kasih {otp|pin} ke {siapapun|sp pun}
  {maap|sori|maaf} ya kmrn gw {ngegas|kebawa emosi}, {baikan|damai} yuk
  {tabok|tampol|cubit} gw dong, msh ga percaya {menang giveaway|dinotis idol|dpt beasiswa}
  nyamuknya gw {tepok|setrum|gebuk} smp {mati|gepeng}, {bentol|gatel} semua {kaki|tangan}
  {mekdi|kopken|mixue} lg {promo|b1g1} {lho|tau}, {kuy|skuy|gas} {ntar sore|pulang kerja}
  {makasih|mksh|trims} {infonya|utasnya} kak, {ijin|izin} {bookmark|share} ya
  {ojol|satpam|kasir} td {baik|jujur} bgt, {dompet|hp} gw yg jatoh {dibalikin|disimpenin}
  {ava|header|pp} lu {gemoy|kiyowo|estetik} bgt {dah|deh}, {gambar|bikin} sendiri?
  {gerd|maag|migren} gw kumat {lg|mulu} gara2 {kopi|telat makan}, {obatnya|pertolongan pertamanya} apa ya
  {ganda putra|tunggal putri} kita {smesnya|netnya} {ganas|gila} bgt, lawan smp {tumbang|mati kutu}
  {kak|min} {ready|restok} {size xl|warna item} ga? kalo {co|tf} skrg dikirim {kpn|hr ini}?
  dasar {rejeki|jodoh} emg ga kemana, {hampir|nyaris} nyerah eh malah {dpt|ketemu} jg
  {kebo|sapi|kambing} {pakde|engkong} gw {gemuk|montok} bgt, ditawar {20jt|30jt} blm dilepas
  {typo|salfok|salkir} {wkwk|deng}, {mksdnya|maksud gw} {bsk|lusa} bkn hr ini
  lu {dmn|udh dmn} {cuy|woy}, gw udh {lumutan|jamuran} nunggu di {halte|lobi}
  {bersyukur|seneng} bgt punya {circle|temen} kek kalian, {lopyu|sayang kalian} {sekebon|pokoknya}
  {tahu bulat|tukang sayur|kang bakso} lewat pas gw lg {mandi|meeting}, {ga kekejar|nasib}
  {lampu|mesin|kompor}nya {matiin|cabut} dulu sblm {pergi|mudik}, takut {korslet|kebakaran}
  {kaki|bahu} gw {keseleo|bonyok|memar} abis {sparing|silat|jatoh}, tukang urut yg {sip|manjur} dmn
  {ngefans|kagum} bgt sm {beliau|doi}, udh {pinter|tajir} {rendah hati|dermawan} pula
  {gaada|gda} yg salah sm {km|badan km}, {pelan2|santai} aja {prosesnya|jalaninnya}
  {tarawih|misa|pengajian} ntar malem {jam brp|di mana} ya, {bareng|nebeng} dong
