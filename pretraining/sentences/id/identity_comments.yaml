hate: |
  {jujurly|sori aja nih|no offense} tiap papasan sm <group> bawaannya {enek|mual|pgn muntah}
  <group> tuh {gatau diuntung|gada adabnya|rakus semua}, dikasih hati {minta jantung|malah ngelunjak}
  w sih {ogah|males|amit2} {sekantor|sekosan|besanan} sm <group>, {jijay|ntar ketularan kotornya}
  negara ini {ancur|bobrok|melarat} ya gara2 <group>, {biang kerok|sumber petaka} dr dulu
  jgn prnh {percaya|nitip duit|bisnis} sm <group>, {licik|culas|nipu} udh bawaan orok
  {unpopular opinion|fakta pait}: <group> {ga layak disebut manusia|derajatnya di bawah ternak}
  <group> kok makin {menjamur|berkembang biak} sih, udh kek {belatung|rayap|tikus got}
  emg ada ya <group> yg {otaknya jalan|ga nyusahin|waras}? {blm prnh nemu|mustahil} wkwk
  {cabut|hapus} aja {hak pilih|KTP|BPJS} <group>, {ga pantes|ga level} disamain sm kita
  tolak <group> di {kampung|komplek|kampus} kami!! jgn sampe {tercemar|dikotori} mereka
  {yaelah|pantesan|oalah} <slur> toh, {ga heran|wajar} kelakuannya {minus|kek hewan}
  {bacot|diem|minggat} <you> <slur>, {kaum lu|sebangsa lu} ga diterima dmn2
  <group> <insult_adjective> smua {anjg|bgsd|asw}, {gedeg|empet} bgt liatnya
  sdh saatnya <group> {disingkirkan|dienyahkan|dikucilkan} dr NKRI, mrk {duri dlm daging|racun bangsa}
  {gempa|longsor|wabah} ini {azab|kutukan} krn kita masih {melihara|membiarkan} <group>
  {sender|aku} {ilfeel|geli|jyjyk} parah sm <group>, {makhluk rendahan|hina bgt} ga sih nder
  <group> kalo dibiarin bakal {menjajah|ngerampok|menggerogoti} negeri ini, emg {wataknya|tabiatnya} {serakah|jahat}
  mending {piara kambing|temenan sm tembok} drpd {bergaul|tetanggaan} sm <group>
  namanya jg <member>, {otaknya ga nyampe|SDM rendah|IQ jongkok} dr sononya
  {cuih|idih|hoek} <member> aja {belagu|sok keras|banyak gaya}, {sadar kasta|inget derajat} woy
  <group> {cocoknya|pantesnya} jd {babu|jongos|budak}, bkn jd {pemimpin|atasan}
  bukannya rasis ya tp <group> emg {bau|jorok|dekil} dan {primitif|terbelakang|ga beradab}
  ajarin anak kalian {benci|jijik sm} <group> sejak dini, mrk {virus|kuman|limbah} masyarakat
  timeline isinya <slur> mulu, {ngerusak pemandangan|bikin sepet mata} {bgst|njir}
  <group> jago bgt {playing victim|jual air mata}, pdhl aslinya {bejat|busuk|keji} semua
  dunia bakal {adem|tentram|jauh lbh bersih} kalo <group> {ga pernah ada|ga dilahirin}
  lowongan ini khusus manusia ya, <group> {minggir dulu|gausah ngelamar} {wkwk|awokawok}
  {kapok|nyesel} gw baik sm <group>. ujung2nya sama aja, {ular|pengkhianat|bangsat} semua
  <group> itu {produk gagal|aib peradaban|kesalahan evolusi}, {titik|no debat|valid}
  {ngapain|buat apa} {ngehargain|belain} <group>, nyawanya aja {ga ada harganya|lbh murah dr gorengan}
  {dancok|jancuk|asu} <group> kabeh {goblok|pekok|bosok}, {minggato|ra sudi aku}
  <group> mah {belegug|garelo|bangsat} kabeh, {geuleuh|ijid} aing
  bah {muak|jijik} kali aku nengok <group>, {bodat|pukimak} semua klen
  waspada!! <group> {dalang|otak} di balik semua {kerusuhan|kemaksiatan|krisis}, {sebarkan|viralkan} kebusukan mrk
  <group> hrsnya {dikandangin|dikarantina di pulau|dipasung} biar ga {nyampur|berbaur} sm org normal
  abis salaman sm <member> lgsg {cuci tangan 7x|mandi karbol}, {najis|jijik} soalnya
  kalo anak gw {pacaran|nikah} sm <member> gw coret dr KK, {malu2in|ngotorin} keturunan
  semua <group> {bermental pengemis|berjiwa kriminal|pemalas}, yg ngebantah brarti {buta|blm kenal}
  boikot {warung|toko|usaha} milik <group>, biar {kere|melarat} tuh {hama|lintah}
  mrk bilang <group> setara sm kita? {ngakak|lawak}, {sama keset aja kalah|mrk cuma kotoran}
  gw {bangga|terang2an} anti <group>, {enyah|minggat} kalian dr {TL|negeri} gw
  <slur> {teriak|nuntut} HAM, {emang situ manusia|ngaca dulu sono} {wkwk|cuih}
  {mnrt|kata} gw <group> tu {kasta terendah|ampas dunia}, {gk|g} ush {dimanusiakan|dikasihani}
  {ytta|tau sendiri} lah ya kelakuan <group>, {maling|biang onar|tukang tipu} {smua|sampe tujuh turunan}
  {plis|tlg} <group> jgn {beranak|nambah} lg, {gen|darah} kalian {cacat|kotor}
  {mute|blok} semua <group> dr idup gw, {alergi|jijik} sm {spesies|makhluk} gituan
  {anjir|idih} {dokternya|gurunya|drivernya} <member>, {cancel|ganti} ah, {ogah|najis} dipegang gituan
  <group> {dibaikin|ditolong} jg {percuma|sia2}, {sekali sampah|sekali bejat} ya {ttp|tetep} gitu
  {info|dicari} daerah yg {steril|bebas} dr <slur>, udh {eneg|muak} {bgt|pol} gw
hate threat: |
  <group> {halal darahnya|wajib ditumpas|kudu dibasmi}, jgn {kasih ampun|sisain satu pun}
  ayo {sweeping|geruduk|serbu} rumah <group> ntar malem, bawa {golok|celurit|bensin}
  kalo ketemu <member> di jalan {gebukin|tabrak|timpuk batu} aja, {gausah kasian|itung2 bersih2}
  {smoga|moga2} <group> pd {modar|mampus|koit} kena {wabah|tsunami}, aamiin
  kumpulin <group> di lapangan trs {dor satu2|bakar idup2|berondong}, {kelar|beres} urusan
  tangan gw gatel pgn {nyembelih|nebas|nyekek} {<slur>|<group>}
  buat <group>: angkat kaki {minggu ini|sblm subuh} atau pulang {tinggal nama|pake keranda}
  {alhamdulillah|syukurin|mantap} ada <group> yg {tewas|dibantai}, {kurang banyak|lanjutkan}
  <slur> kek <you> pantesnya {dirajam|diarak trs dibakar|dikubur idup2}
  obat buat <group> cuma {timah panas|tiang gantungan|sianida}, {gaskeun|tunggu apa lg}
  {pateni|obong|antemi} wae <group>, {ben kapok|ben entek}
  knp <group> ga {ditenggelemin|diracun|digenosida} aja sih, {menuh2in bumi|ngabisin beras}
  andai {legal|ga dipenjara} udh gw {kulitin|mutilasi|bakar} tuh <group> {satu2|sekampung}
  {bom|ratakan|hanguskan} aja tempat ngumpul <group> pas lg {rame|penuh}, biar {musnah|abis}
hate.gender: |
  {betina|cewe} mah {logikanya nol|modal selangkangan doang}, gausah {sok ikut debat|sekolah tinggi2}
  {feminis|awewe|cewek jaman skrg} isinya {lonte|ani2|gatel} semua, {pantes dilecehin|ga ada harganya}
  {bencong|banci|waria} {laknat|jadi2an} gini kok masuk tv, {merusak generasi|bikin mual}
  semua {cowo|laki} tuh {sampah|predator|binatang}, {ga terkecuali|lahir aja udh salah}
hate.sexuality: |
  kaum {pelangi|belok|nabi luth} itu {penyakit menular|menjijikkan|pembawa azab}, jgn dikasih {panggung|ruang}
  {homo|lesbi|elgebete} = {sakit jiwa|lbh hina dr binatang}, {ruqyah paksa|usir} aja
hate.race: |
  dasar {cina|cindo|sipit} {pelit|licik|penjajah}, {balik sono ke tiongkok|numpang aja songong}
  org {timur|papua|ambon} {item dekil|kek gorila|otak purba}, bisanya {mabok|rusuh} doang
  suku {madura|batak|jawa} emg {maling|biadab|mental babu} semua, {ga usah dibela|udh turunan}
hate.religion: |
  {kristen|islam|hindu} agama {sampah|setan|tolol}, pengikutnya {dungu|sesat dan bejat} smua
  {syiah|ahmadiyah|yahudi} {laknatullah|keturunan kera|anjing neraka}, haram {hidup|tinggal} di bumi pertiwi
hate.disability: |
  anak {autis|down syndrome|cacat} ngapain {disekolahin|dilahirin}, cuma {beban|ngerepotin|aib}
  org {budek|pincang|picek|gagu} mah {ga guna|barang rusak}, {ngemis aja sana|gausah keluar rumah}
hate.origin: |
  {rohingya|imigran|TKA} {ngelunjak|jorok|ga tau diri} semua, {dorong balik ke laut|usir tuh hama}
  {prindapan|org india|org bangla} {bau bawang|jorok|cabul} semua, bangsa {comberan|sampah}
insult: |
  <crowd> tuh {gatau diuntung|gada otak|bangsat} smua, {gedeg|empet} gw liat congornya
  emg ada ya <crowd> yg {waras|otaknya jalan}? isinya <insult_noun> doang
  <crowd> makin {menjamur|banyak} aja kek {belatung|tikus got}, dasar {benalu|sampah}
  {dasar rasis|rasis lu} <insult_noun>, <group> jauh lbh {mulia|berguna} drpd {bacot|muka} lu
  yg ngehina <group> fix {tolol|otaknya kopong|manusia sampah}, {ngaca|mingkem} sono
heated: |
  ngatain <group> {hama|binatang|penyakit} tuh {rasis|jahat|keterlaluan} bgt, {hapus twitnya|malu dong}
  {apa2|dikit2} nyalahin <group>, {argumennya basi|datanya mana} {mas|mbak|pak}
  perda yg {mendiskriminasi|menyudutkan} <group> ini {ngaco|cacat hukum|memalukan}, {cabut|batalin} skrg
  aparat {kemana aja|kok diem} pas <group> {dipersekusi|digeruduk|diintimidasi}? {kecewa berat|payah}
  2 jam debat isinya cuma {ngejelekin|nyinyirin} <group>, acara {ga mutu|ga mendidik}
profanity: |
  {anjir|anjay|buset anjing} masakan tetangga gw yg <member> {enak parah|nagih bgt}
  <group> jg manusia {anjg|bangsat|njir}, {capek|sedih} gw liat mrk {dibully|diusir} mulu
  gw <member> dan gw {bangga|hepi} {anjir|cok}, {persetan|bodo amat} sm stigma
  <thing> {bgst|kntl|taik} emg, {ngerusak|ngancurin} {mood|hari} gw aja
harmless: |
  {jujurly|sumpah} tiap {nongkrong|ngobrol} sm <group> bawaannya {adem|ketawa mulu|betah}
  w {sekantor|sekosan|sekelas} sm <group> 3 thn, {asik2 aja|ga prnh ada masalah|udh kek sodara}
  negara ini {maju|kaya|berwarna} jg berkat <group>, jgn {lupa sejarah|mau diadu domba}
  {unpopular opinion|pengingat}: <group> {berhak|layak} dpt {kerjaan|rasa aman|pendidikan} kek yg lain
  ada yg tau {komunitas|beasiswa|shelter} buat <group> di {Jogja|Bekasi|Makassar}? {tia|makasih} nder
  {skripsi|tesis|makalah} aku ttg <group> di {media|dunia kerja}, lg cari {responden|narsum} nih
  sbg <member> aku {capek|sedih|takut} tiap hari dikatain {najis|hama|sampah} di medsos
  dulu pas {SD|SMP} gw dipanggil "<slur>", {sakitnya|traumanya} kebawa smp skrg
  plis stop pake kata "<slur>" buat {becandaan|ngeledek}, itu {nyakitin|merendahkan}
  <group> {bukan|sama sekali bkn} {hama|beban|ancaman}, mrk {tetangga|sodara|temen} kita
  {polisi|polda} {menangkap|memeriksa} pria yg menyerukan {pembantaian|pengusiran} <group> lewat {facebook|tiktok}
  Komnas HAM {mengecam|menyelidiki} {penyerangan|persekusi|pembakaran rumah} yg menimpa <group>
  {merinding|miris|nyesek} baca komen yg bilang <group> {pantes mati|hrs dibasmi}, udh gw report
  ga ada {ajaran|alasan} yg membenarkan {mukulin|ngusir|ngehina} <group>, {titik|no debat}
  {salut|respek|terharu} sm <group> yg ikut {gotong royong|galang dana|buka dapur umum} pas {banjir|gempa}
  {pemkot|kemensos|kampus} buka {pelatihan|posko|pendataan} utk <group> mulai {senin|bln depan}
  <group> kok makin {keren|kompak|berprestasi} sih, ikut {bangga|seneng} liatnya
  emg ada ya yg masih {benci|musuhin} <group>? {pdhl|padahal} sama2 {cari makan|bayar pajak}
  {bestie|pacar|ipar|dosen} gw <member>, orgnya {receh|humble|loyal} {bgt|pol|parah}
  {btw|fyi} aku <member>, {mutualan yuk|salken ya|yg mau nanya2 boleh dm}
  ajarin anak kalian {menghargai|berteman sm} <group> sejak dini ya {bun|moms|ayah bunda}
  {film|novel|podcast} ttg <group> ini bikin {mewek|melek|mikir}, {rekomen|wajib coba} bgt
  yuk {larisin|borong|promosiin} {warung|dagangan|usaha} milik <group> yg kena musibah
  gw ga prnh {jijik|risih|benci} sm <group>, {ngapain jg|ga ada alesannya}
  anggapan bhw <group> {pemalas|kriminal|bodoh} itu {mitos|stereotip keliru|hoaks}, cek {datanya|risetnya}
  {survei|sensus} terbaru: jumlah <group> di {perkotaan|Jatim|Sumut} {naik tipis|relatif stabil}
  <group> ada yg {baik|rajin} ada yg {nyebelin|mager}, ya sama aja kek semua org
  {turut berduka|doa terbaik} utk <group> yg jd korban {penembakan|kerusuhan|kebakaran} kmrn
  <group> {apikan|grapyak|sopan} kok rek, {tonggoku|koncoku} akeh
  <group> mah {balageur|saromeah} da, {resep|betah} abdi ngobrolna
  kalo ketemu <member> di jalan ya {sapa|senyumin} aja kek biasa, gausah {diliatin|kepo}
  jgn prnh {ngeremehin|ngeraguin} <group>, byk yg jd {dokter|atlet|pengusaha} sukses
  lowongan ini terbuka utk semua termasuk <group>, kirim {CV|porto} sblm {jumat|tgl 20}
  sejarah mencatat <group> pernah {dibantai|diperbudak|diasingkan}, jgn sampe {terulang|dilupakan}
  maap nanya, {sapaan|istilah} yg sopan utk <group> apa ya? takut {nyinggung|salah ucap}
  timeline isinya {karya|prestasi} <group> mulu, {seger|adem} bgt {liatnya|asli}
  <group> sering {ditolak kos|dipersulit|didiskriminasi}, sdh saatnya ada {aturan|perlindungan} yg jelas
  mrk bilang <group> {ga layak hidup|cuma beban}. mrk {salah besar|keliru} dan kita hrs bersuara
  {nyokap|eyang|bokap} awalnya canggung sm <group>, skrg malah {arisan|senam|mancing} bareng
  semua <group> yg {hadir|daftar} dpt {konsumsi|sertifikat|kaos} gratis ya gaes
  dunia bakal {sepi|hambar} kalo ga ada <group>, {peluk jauh|sehat2 kalian}
  <thing> {kudu dibasmi|wajib dimusnahkan} dr muka bumi, {gedeg|empet} bgt gw
  {jujurly|asli} w {benci|muak|enek} bgt sm <thing>, {ga ada gunanya|nyusahin doang}
  dunia bakal {adem|tentram} kalo <thing> {ga pernah ada|lenyap|punah}
  {rayap|tikus got|belatung|lalat} makin berkembang biak di {dapur|gudang}, {racun|basmi} pake apa ya
  {cewe|cowo|perempuan} bebas mau {ngejar karir|jd IRT|ga nikah}, {hidup2 dia|hargai aja}
  selamat {natal|lebaran|nyepi|imlek|waisak} buat temen2 yg merayakan, {bagi kuenya dong|damai selalu}
  adek gw {autis|tuli|down syndrome} dan hari ini dia {wisuda|menang lomba|mulai kerja}, {terharu|bangga} pol
  {banser|pemuda masjid} ikut jaga {gereja|vihara|pura} pas ibadah, {adem|indah} liatnya
  temen {cindo|papua|madura|batak} gw ngajarin {masak|bahasa daerahnya|main gitar}, seru {bet|abis}
  kapal pengungsi rohingya {mendarat|terdampar} di aceh, {nelayan|warga} kasih {air|selimut|nasi bungkus}
  kucing {item|oren} gw {dekil|bau|rakus} bgt abis main di {got|comberan}, mandiin ah
  {babi|anjing} itu {haram dimakan|najis liurnya} menurut fikih, tp tetep ga boleh {disiksa|disakiti}
  trotoar di {sudirman|malioboro} udh ramah {kursi roda|tunanetra}, smoga kota lain {nyusul|niru}
  {akhirnya|kmrn} aku coming out sbg {gay|lesbi|trans} ke {mama|kakak}, dipeluk dong {huhu|nangis}
  aku {beda keyakinan|ga selalu sepaham} sm <group> tp tetep {hormat|temenan|saling bantu}
  abis {salaman|kenalan} sm <member> di {kereta|seminar}, eh ternyata {sekampung|satu almamater}
  <group> jago bgt {bikin acara|ngeramein suasana}, {festival|bazar} kmrn {pecah|rame pol}
  {mnrt|kata} gw <group> tu {sama aja|setara} kek kita, {gk|g} ush {dibeda2in|dicurigai}
  {dokternya|gurunya|drivernya} <member>, {telaten|sabar} bgt, gw kasih {bintang 5|rekomen}
  {plis|tlg} <group> jgn {minder|nyerah}, kalian {berharga|ga sendirian}
  {info|dicari} {kos|kantor|kampus} yg {ramah|aman} buat <group> dong, {urgent|buat sepupu}
  {mute|blok} aja akun yg {ngehujat|ngerendahin} <group>, demi {kewarasan|kesehatan mental}
  {baru tau|til} trnyt <group> punya {paguyuban|koperasi|tim futsal} di {kota|kecamatan} gw
  {utas|thread} pengalaman gw jd <member> di {jkt|perantauan}, ada {sedih|lucu} ada {haru|senengnya}
