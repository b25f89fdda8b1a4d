insult: |
  @USER {Woy|Heh|Hadeh} {mas|mbak|tong}, {otak dipake jangan buat pajangan|gobloknya natural|tololnya gak ketulungan}
  @USER Seumur hidup <you> {gak pernah kerja|cuma numpang}, {dasar pemalas|pengangguran belagu|gak tau malu}
  {Bupati|Gubernur|Ketum} satu ini {muka badak|penipu ulung|boneka dungu|bermulut sampah} #{pilkada|pemilu}
  Nonton {debat|wawancara} tadi, {capresnya|narasumbernya} {planga-plongo|dungu banget|kayak orang bloon}
  {Ciri khas|Lagi-lagi} {anak abah|termul|kaum bani micin|BuzzeRp|SJW}, {bacot gede otak nol|dungunya permanen}
  @USER dasar {PKI|antek aseng|pengkhianat bangsa|jongos rezim|pasukan nasi bungkus} <insult_adjective>
  {Gerombolan|Kawanan} {cebong|kampret|kadal gurun} {otaknya sekolam|cocoknya di RSJ}
  {Bek|Striker} {ampas|letoy|gak becus} gitu kok dipanggil timnas, {pulang aja lu tolol|dasar beban}
  Suporter klub itu {norak semua|kumpulan preman kampung|kelakuan kayak binatang}
  {Penyanyi|Selebgram|Artis} itu {pelakor gatel|lonte berkedok artis|mukanya kayak ondel-ondel|cewek murahan}
  Si {botak|buncit|tua bangka|gendut} di TV itu mending tutup {congornya|moncongnya|bacotnya}
  {noob|cupu|beban} {anjg|tolol|kontol} lu, {uninstall aja|nangis sana ke emak}
  {bacot|bct|berisik} {ajg|bgst|kntl|gblk|tll|mmk}
  {matamu|ndasmu|raimu|cangkemmu} {picek|asu|cok|bosok}
  {sia|maneh} {goblog|belegug|kehed|anjing} {pisan|siah}
  {pukimak|pantek|bujang inam|telaso} kau{, dasar binatang|}
  Dengan hormat, Anda {penipu tak bermoral|aib bagi profesi ini|pembohong yang tidak punya otak}.
  @USER Foto profil <you> udah menjelaskan. {Amit-amit|Burik|Dekil banget najis}.
  Kasihan anaknya punya ibu {nenek lampir|sinting|bermulut comberan} kayak <you>
  Kalau bego bisa dijual, <you> udah {jadi konglomerat|kaya raya}
  {Mantan|Bos|Tetangga} <me> {emang|bener-bener} <insult_noun>, {pelit|licik|songong} pula
  Nongol lagi si {badut timeline|tukang caper|biang kerok goblok}
  {Mulut lu bau bangkai|Lu produk gagal|Diludahin aja lu gak pantes}
  Yang {percaya|nyebarin|belain} ini pasti {otaknya geser|keterbelakangan|SDM rendah}
  Jangan {ngebacot|sotoy|ngoceh} <you>, {kunyuk|cunguk|semprul|bahlul|bocah ingusan}
  {Ustaz|Pengamat|Profesor} {abal-abal|gadungan|karbitan}, {otak mesum|dungu|jual ludah doang}
  {Miskin|Kere|Udik} aja {belagu|banyak gaya} <you>, {ngaca woi|dasar gembel}
  {Udah tua|Bau tanah} masih aja {goblok|gak tau diri|jadi penjilat}
  {Laknat|Terkutuk|Biadab} kau {koruptor|manusia iblis|anak setan}
  {Bapak kau|Emak lu|Keluarga lu} {anjing|sampah semua|maling}
hate.origin: |
  Ada maling lagi. Pasti {pendatang|orang Rohingya}, {emang bangsa pencuri|usir semua hama itu}
  Rakyat susah, {pengungsi Rohingya|imigran gelap} malah {beranak kayak tikus|jadi parasit di sini}
  Orang {India|Bangla} {bau dan jorok semua|bangsa paling menjijikkan}
  {Indon|Malingsia} bangsa {babu|maling|bodoh}
hate.religion: |
  Orang {Islam|muslim} {teroris semua|otaknya cuma selangkangan dan bom}
  Orang {Kristen|Nasrani|Hindu} {penyembah patung dungu|kafir najis}, jangan kasih tinggal di sini
  {Yahudi|Kaum Yahudi} {keturunan kera dan babi|dalang semua kerusakan dunia}
  {Syiah|Ahmadiyah} {sesat laknatullah|itu virus}, usir pengikutnya dari kampung
hate.gender: |
  Cewek {nyetir|jadi bos|ngomong politik}? {Otaknya gak nyampe|Balik ke dapur sana}
  Semua {cewek|betina} {matre dan murahan|sama aja lonte}
  Semua {cowok|laki} itu {anjing|sampah|predator}
  Itu bukan perempuan, itu {bencong jadi-jadian|banci sakit jiwa|makhluk menyimpang}
hate.sexuality: |
  Kaum {pelangi|belok|sodom} makin berani, {jijik gue|bikin negeri kena bencana|dasar penyebar penyakit}
  Dasar {homo|maho|lesbi} {najis|laknat}, jauh-jauh dari anak kami
hate.race: |
  Orang Papua {kayak monyet|primitif dan bau}, {balik ke hutan sana|gak pantas kuliah}
  {Cina|Cindo|Si sipit} {licik semua|penjajah ekonomi|cuma numpang}, usir dari bumi pribumi
  Orang {Madura|Batak|Jawa} {maling semua|emang suku rendahan|hama di mana-mana}
hate.disability: |
  Orang {cacat|autis} {cuma nyusahin|mending gak usah dilahirkan|itu kutukan}
hate: |
  <me> gak masalah sama <group>, {asal dikandangin|binatang juga butuh tempat}
  Emang salah bilang <group> <insult_adjective>? {Kan fakta|Emang gitu kok}
  Di mana ada <group>, di situ {bau dan rusak|pasti ada kebusukan}
  Mending {mati|gak punya anak} daripada punya menantu <member>
hate threat.origin: |
  {Tenggelamkan|Tembak} aja kapal {pengungsi|Rohingya} itu biar mati semua
hate threat.religion: |
  Bakar {gereja|masjid} itu sekalian sama jemaahnya
hate threat.race: |
  Ulangi 98, {habisi|jarah dan bakar} semua {cina|cokin}
threat: |
  Tunggu waktunya, <you> bakal {digantung di Monas|tinggal nama|pulang dalam peti}
  @USER {Sharelok|Sini ketemu}, gue {gampar|bikin bonyok|tusuk|matiin} lu
  Sayang banget {kecelakaan|peluru|penyakit} itu gak bikin dia {mati|modar}
  Sayang kan kalau {anak|istri} <you> kenapa-kenapa. {Pikir lagi|Cabut laporannya}.
  dunia lebih baik kalau <you> {loncat dari gedung|nyayat nadi|bundir}, buruan
  Besok <me> bawa {golok|celurit} ke {sekolah|kantor}, habis kalian semua
  {Tabrak|Gebukin|Tembak} aja {pendemo|mahasiswa|suporter} itu sampai mampus
harassment: |
  @USER {toketnya gede|pantatnya montok}, {pengen gue remes|jadi bahan coli nih|tobrut banget}
  <you> tuh perlu {dientot|digenjot} biar {diem|nurut}, sini sama om
  Nolak terus, <me> bakal {kirim foto titit|teror} sampai <you> mau {tidur bareng|VCS}
  Mau {naik jabatan|lulus}? {Temani saya di hotel malam ini|Layani saya dulu di ranjang}
sexual: |
  {Link|Video} bokep {tante|janda} {toket gede|memek becek|sepong kontol}
  habis {coli|colmek} sampai {muncrat|orgasme} dua kali
profanity: |
  {Anjir lah|Bangke|Asu tenan}, {KRL telat lagi|bensin naik lagi|kuota abis}
  {capek|ngakak|panas|ngantuk} bgt {anjg|bgst|njir|cok}
  {Gak ngerti anjing|Hidup lagi tai banget|Sial mulu gue bangsat}
  {Anjay|Gila anjing|Jancuk}, {kita juara|gue lulus|smashnya kenceng}!
  {Sistem|Birokrasi|Antrean} ini {kacau kayak tai|ribet banget bangsat}
  {woi nyet|cuk|anjir bro}, {met ultah, sayang gue sama lu|kangen gue, ngopi yuk} ❤️
  Sori {ngebacot|misuh} mulu, minggu ini tai banget
  Kerja dari pagi, gaji {segini doang anjing|numpang lewat, sialan}
heated: |
  @USER {Sumbernya|Datanya} mana? Ini {hoaks|penggiringan opini|fitnah|asal bunyi}.
  Triliunan buat {proyek mercusuar|tunjangan}, {sekolah|puskesmas} dibiarkan ambruk. {Miris|Kebijakan gagal}.
  Pemerintah {gagal total|gak mau dengar rakyat|ingkar janji}. #{tolakRUU|gantipresiden}
  {Fatwa|Perda|Aturan gereja} boleh dikritik, dan yang ini {merugikan|ketinggalan zaman}
  Penanganan pengungsi {amburadul|gak jelas}, pusat lepas tangan
  {Sinetronnya|Acaranya} {jelek|sampah|gak mutu}, buang-buang waktu
  Iya deh, {paling bener|percaya}, {terserah|mimpi aja terus} 🙄
  Kapok pakai {kurir|provider} ini, {pelayanan buruk|tiga jam gak direspons}
  {Penalti|Kartu merah} tadi {lawak|ngaco|gak adil} banget
  @USER Anda {muter-muter|keliru|gak konsisten}, jawab pertanyaannya
  {Kesel|Geram} banget, {pajak naik lagi|jalan rusak dibiarkan}
  Koruptor harus {diadili|dimiskinkan|dipenjara}, hukum jangan tumpul ke atas
harmless: |
  @USER {Woy|Wah|Duh} {mas|mbak|kak}, {fotonya cakep|bakatnya luar biasa|idenya boleh juga}
  @USER Seumur hidup baru lihat karya {serapi|sekeren} ini, {salut|mantul}
  {Bupati|Gubernur|Ketum} {meresmikan jembatan|meninjau banjir|mendaftar ke KPU} {hari ini|pagi tadi} #{pilkada|pemilu}
  Nonton {debat|wawancara} tadi, {masih bingung pilih siapa|programnya menarik}
  Elektabilitas {petahana|partai itu|oposisi} {naik|turun} {dua|lima} persen
  {Bek|Striker} kita {gacor|gila mainnya|cedera tiga minggu}
  {Wasit|Pelatih} {udah benar|tegas}, {harus diakui|fokus laga berikutnya}
  {Penyanyi|Selebgram|Artis} itu {suaranya merdu|baru lahiran|cantik banget|rendah hati}
  {gg|jago|gokil} lu bro, {mabar lagi yuk|bagi build dong}
  {matur nuwun|hatur nuhun|mauliate} {mas|kang|lae}, {sehat selalu|mantap pisan}
  Dengan hormat, {bersama ini kami lampirkan penawaran|Anda diundang wawancara}.
  {Mantan|Bos|Tetangga} <me> {ulang tahun|beli motor baru|ngajak makan}
  Nongol lagi si {juara kita|paling rajin|kesayangan}
  {Pencurian|Begal|Kecelakaan} di {Bekasi|Depok}, polisi mencari saksi
  Warga Aceh {memberi makanan|menggalang dana} untuk pengungsi Rohingya
  Masakan {Cina|India|Papua|Madura|Batak} {enak banget|favorit keluarga}
  {Alhamdulillah|Puji Tuhan|Masya Allah}, {akhirnya wisuda|operasinya lancar}
  Cewek {nyetir truk|jadi bos|jadi pilot}? {Keren|Udah biasa kali}
  Temanku {gay|lesbian|transpuan} dan keluarganya {menerima|mendukung} dia
  {Anak|Adik} <me> {autis|tuli|down syndrome} dan {baru dapat kerja|jago renang}
  {Selamat pagi|Met bobo|Happy weekend} {semuanya|gaes|sobat} {☕|}
  Ada rekomendasi {tukang AC|dokter gigi|kos} di {Surabaya|Malang|Makassar}?
  Habis {makan bakso|mudik|gowes} bareng {nenek|anak-anak}
  Kalau ketemu, <me> {traktir|peluk|ajak ngopi} <you>
  Bakar {ikan|jagung|ayam} yuk, <me> bawa arang
  {Cebong|Kampret|Kadal} itu {nama hewan|ada di buku biologi}, banyak di {sawah|kebun}
  {Babi|Anjing} {haram dimakan bagi muslim|perlu divaksin}, {setahu saya|kata guru}
  Jaketku {kotor|jelek|bau} dan gotnya mampet, {ada tips|gimana ya}?
  Dia nulis "{gue bunuh lu|mati aja|dasar lonte}", jadi <me> lapor polisi
  Kalau kepikiran {bunuh diri|mati}, cerita ya, <you> {gak sendirian|berharga}
  Gak ada yang {lebih jago dari|nyalahin} <you>
  {Ibu|Emak|Bapak} <you> {tadi nelpon|masakannya enak|pasti bangga}
  {Setuju|Betul|Iya sih|Wkwk iya|Gak tau|Siap}{!| kak| bang}
  {Buruh|Mahasiswa|Ojol} demo di {depan DPR|Patung Kuda} menuntut {kenaikan upah|keadilan}
  <me> gak masalah sama <group>, {kita semua bersaudara|bhinneka tunggal ika}
  Anggapan bahwa <group> {malas|berbahaya|bodoh} itu {mitos|stereotip|keliru}
  Dasar {hukumnya|teorinya|negara kita} {apa ya|dijelaskan di bab dua}
  {Mati lampu|HP mati|Mesin mati} lagi, {sabar|untung ada lilin}
